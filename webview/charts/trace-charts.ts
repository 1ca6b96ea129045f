// Which charts a trace gets, and which lines go on each.
import { formatCount } from "../../core/text/numbers";
import type { DayRecord, Series } from "../../core/trace/source";
import type { Frame, Run } from "../state/frames";
import { expertTone, learnerTone } from "../tones";
import { claimName, shortName, totalHeading } from "../words";
import { type ChartSpec, type Line, lastBucket } from "./chart-spec";

/** The part of a frame that stays the same from day to day. */
type Scene = Pick<Frame, "overview" | "runs" | "bound" | "reference">;

export function traceCharts(scene: Scene): ChartSpec[] {
  const charts = [
    totalChart(scene, "cost"),
    totalChart(scene, "regret"),
    weightsChart(scene),
    potentialChart(scene),
    ...heatChart(scene),
    ...claimCharts(scene),
  ];
  return charts
    .map((chart) => ({
      ...chart,
      days: scene.overview.days,
      lines: chart.lines.filter((line) => lastBucket(line) >= 0),
    }))
    .filter((chart) => chart.lines.length > 0 || chart.heat);
}

type Draft = Omit<ChartSpec, "days">;

function totalChart(scene: Scene, total: "cost" | "regret"): Draft {
  const { overview, runs } = scene;
  const [run] = runs;
  const { learner, window } = run;
  const [own, ...overlaid] = runs.map(
    (each): Line => ({
      ...follow(each, each.window[total], (record) => record[total]),
      ...(each !== run && { on: undefined }),
      name: shortName(overview, each.index),
      quantity: total === "cost" ? learner.unit : total,
      tone: learnerTone(each.index, run.index),
      stroke: each === run ? "bold" : "solid",
    }),
  );
  const best: Line = {
    ...follow(run, window.best, ({ bestCost }) => bestCost),
    name: "best",
    tone: "--orange",
    stroke: "solid",
  };
  const bounds = shownBounds(scene).map((index): Line => {
    const { limit, allowance } = window.bounds[index];
    const line =
      total === "cost"
        ? follow(run, limit, ({ bounds }) => bounds[index].limit)
        : follow(run, allowance, ({ bounds, bestCost }) =>
            bounds[index].limit === null ? null : bounds[index].limit - bestCost,
          );
    return {
      ...line,
      ...UPPER_BOUND,
      followsPick: true,
      ...boundNames(scene, index, total === "cost" ? "bound" : "allowed"),
    };
  });
  const claims = claimsOn(run, total);
  return {
    title: total === "cost" ? totalHeading(learner) : "Regret against the best expert",
    axis: runs.every((each) => each.learner.unit === "mistakes") ? "count" : "number",
    lines: [
      own,
      ...(total === "cost" ? [best] : []),
      ...bounds,
      ...claims.map((index) => claimLine(run, index, "right")),
      ...overlaid,
    ],
    failures: [
      ...shownBounds(scene).map((index) => learner.bounds[index]),
      ...claims.map((index) => learner.claims[index]),
    ].flatMap(({ firstViolation }) => firstViolation ?? []),
  };
}

const UPPER_BOUND = { tone: "--purple", stroke: "dashed", rounding: "up" } as const;

/** The bound that was picked; otherwise the main one, and those before it for as long as they applied. */
function shownBounds({ runs: [{ learner }], bound }: Scene): number[] {
  if (bound !== undefined) return [bound];
  return learner.bounds.map((_, index) => index).slice(0, (learner.mainBound ?? Infinity) + 1);
}

/** A bound that lapsed goes by its own name, to tell it from the one that took over. */
function boundNames({ runs: [{ learner }] }: Scene, index: number, quantity: string): Pick<Line, "name" | "quantity"> {
  const { name, reason } = learner.bounds[index];
  return { name: reason === null ? quantity : name, quantity };
}

function weightsChart(scene: Scene): Draft {
  const { overview } = scene;
  const [{ learner, window, last }] = scene.runs;
  const { featured } = learner;
  const lines = featured.map((expert, place): Line => {
    const entry = ({ panel }: DayRecord) => panel.find((each) => each.expert === expert);
    return {
      name: overview.experts[expert],
      tone: expertTone(featured, expert),
      stroke: "solid",
      buckets: window,
      series:
        learner.weighted && entry(last)?.logBefore === null ? untilZero(window.shares[place]) : window.shares[place],
      on: (record) => entry(record)?.share ?? null,
    };
  });
  const closing = ({ series }: Line): number => series.high.at(-1) ?? -1;
  const all = featured.length === overview.experts.length;
  const whose = all
    ? "Each expert's share of the vote"
    : `Shares of ${featured.length} of the ${formatCount(overview.experts.length)} experts`;
  const compared = referenceShares(scene);
  return {
    title: "Weights",
    caption: compared.length > 0 ? `${whose}; the reference's are dashed` : whose,
    axis: "share",
    lines: [...lines.toSorted((a, b) => closing(b) - closing(a)), ...compared],
  };
}

/** For the experts that both learners feature. */
function referenceShares({ overview, runs, reference }: Scene): Line[] {
  const { featured } = runs[0].learner;
  const run = runs.find(({ index }) => index === reference);
  return (run?.learner.featured ?? []).flatMap((expert, place): Line[] =>
    run && featured.includes(expert)
      ? [
          {
            name: `${overview.experts[expert]}, reference`,
            tone: expertTone(featured, expert),
            stroke: "dashed",
            buckets: run.window,
            series: run.window.shares[place],
            echo: lastBucket({ series: runs[0].window.shares[featured.indexOf(expert)] }) >= 0,
          },
        ]
      : [],
  );
}

/** An eliminated expert's line ends with the last day on which it had a say. */
function untilZero({ low, high }: Series): Series {
  const last = high.findLastIndex((share) => share !== null && share > 0);
  const cut = (values: Series["low"]): Series["low"] => values.map((value, bucket) => (bucket > last ? null : value));
  return { low: cut(low), high: cut(high) };
}

function potentialChart(scene: Scene): Draft {
  const [{ window }] = scene.runs;
  const ceilings = shownBounds(scene).map(
    (index): Line => ({
      ...UPPER_BOUND,
      ...boundNames(scene, index, "ceiling"),
      buckets: window,
      series: window.bounds[index].ceiling,
      on: ({ potential, provenBound }) => (provenBound === index ? (potential?.ceiling ?? null) : null),
    }),
  );
  return {
    title: "Potential: total weight, log scale",
    axis: "weight",
    lines: [
      {
        name: "W",
        tone: "--text",
        stroke: "bold",
        buckets: window,
        series: window.potential,
        on: ({ potential }) => potential?.log ?? null,
      },
      {
        name: "floor",
        tone: "--orange",
        stroke: "dashed",
        rounding: "down",
        buckets: window,
        series: window.floor,
        on: ({ potential }) => potential?.floor ?? null,
      },
      ...ceilings,
    ],
  };
}

function heatChart({ overview: { experts }, runs: [{ window }] }: Scene): Draft[] {
  if (!window.heat) return [];
  const heat = { ...window.heat, buckets: window, experts };
  const caption = "Stronger is heavier, on a log scale";
  return [
    { title: `Weights of all ${formatCount(experts.length)} experts`, caption, axis: "experts", lines: [], heat },
  ];
}

function claimCharts({ runs: [run] }: Scene): Draft[] {
  return claimsOn(run, "own").map((index) => {
    const { firstViolation } = run.learner.claims[index];
    return {
      title: `Your ${claimName(run.learner, index)}`,
      axis: "number",
      lines: [
        { ...claimLine(run, index, "left"), name: "left side", tone: "--text", stroke: "bold" },
        { ...claimLine(run, index, "right"), name: "right side" },
      ],
      failures: firstViolation === null ? [] : [firstViolation],
    };
  });
}

function claimsOn({ learner }: Run, chart: "cost" | "regret" | "own"): number[] {
  return learner.claims.flatMap((claim, index) => (claim.chart === chart ? [index] : []));
}

function claimLine(run: Run, index: number, side: "left" | "right"): Line {
  const line = follow(run, run.window.claims[index][side], ({ claims }) => claims[index][side]);
  return { ...line, name: claimName(run.learner, index), tone: "--red", stroke: "dotted" };
}

/** A figure that is both summarised in the run's window and given exactly in each day's record. */
function follow(
  run: Run,
  series: Series,
  on: NonNullable<Line["on"]>,
): Pick<Line, "buckets" | "series" | "on" | "final"> {
  return { buckets: run.window, series, on, final: on(run.last) };
}
