// Whom the learner trusts, and whom it chooses.
import { capital } from "../../core/text/capital";
import { formatCount } from "../../core/text/numbers";
import type { DayRecord, LearnerOverview, Series } from "../../core/trace/source";
import { expertTone } from "../tones";
import { nounsOf } from "../words";
import { LINEAR_HEAT, type Line, lastBucket } from "./chart-spec";
import { type Charted, type Draft, learnerLines, shownBounds, UPPER_BOUND } from "./lines";

export function weightsChart(charted: Charted): Draft {
  const { overview } = charted;
  const [{ learner, window, last }] = charted.runs;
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
  const nouns = nounsOf(overview, charted.runs[0].index);
  const all = featured.length === overview.experts.length;
  const whose = all
    ? `Each ${nouns.expert}'s share of ${nouns.whole}`
    : `Shares of ${featured.length} of the ${formatCount(overview.experts.length)} ${nouns.expert}s`;
  const compared = referenceShares(charted);
  return {
    name: "weights",
    title: "Weights",
    measure: `Share of ${nouns.whole}`,
    caption: compared.length > 0 ? `${whose}; the reference's are dashed` : whose,
    axis: "share",
    lines: [...lines.toSorted((a, b) => closing(b) - closing(a)), ...compared],
  };
}

/** For the experts that both learners feature. */
function referenceShares({ overview, runs, reference }: Charted): Line[] {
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

export function potentialChart(charted: Charted): Draft {
  const [{ window, learner }] = charted.runs;
  const hasCeiling = (index: number): boolean => lastBucket({ series: window.bounds[index].ceiling }) >= 0;
  const shown = shownBounds(charted, (bound) => hasCeiling(learner.bounds.indexOf(bound)));
  // A bound on the mean shares its ceiling with the one on every run.
  const ceilings = shown
    .filter((index, place) => place === 0 || learner.bounds[index].on !== "meanCost")
    .map(
      (index): Line => ({
        ...UPPER_BOUND,
        name: learner.bounds[index].limit === null ? learner.bounds[index].name : "ceiling",
        quantity: "ceiling",
        buckets: window,
        series: window.bounds[index].ceiling,
        on: ({ potential, provenBound }) => (provenBound === index ? (potential?.ceiling ?? null) : null),
      }),
    );
  return {
    name: "potential",
    title: "Potential: total weight, log scale",
    measure: "Total weight W (log scale)",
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

export function heatChart({ overview, runs: [{ index, learner, window, last }] }: Charted): Draft[] {
  if (!window.heat) return [];
  const { length } = overview.experts;
  const { expert } = nounsOf(overview, index);
  return [
    {
      name: "heat-map",
      title: learner.comparator ? "Weights and the best sequence" : `Weights of all ${formatCount(length)} ${expert}s`,
      caption: `Stronger is heavier${length > LINEAR_HEAT ? ", on a log scale" : ""}`,
      measure: capital(expert),
      axis: "experts",
      lines: sequenceLine(learner, last.day),
      heat: { ...window.heat, buckets: window },
    },
  ];
}

function sequenceLine({ comparator }: LearnerOverview, through: number): Line[] {
  if (!comparator) return [];
  const path = comparator.path.filter(({ from }) => from <= through);
  const experts = path.map(({ expert }) => expert + 1);
  return [
    {
      name: `${capital(comparator.name)}, over the whole run`,
      tone: "--text",
      stroke: "bold",
      buckets: { from: 1, ends: path.map((_, stint) => (path[stint + 1]?.from ?? through + 1) - 1) },
      series: { low: experts, high: experts },
    },
  ];
}

export function actionsChart(charted: Charted): Draft {
  const { overview, runs } = charted;
  const { expert } = nounsOf(overview, runs[0].index);
  const lines = learnerLines(charted, expert, ({ window: { samples } }) => {
    const chosen = samples.chosen.map((each) => each + 1);
    if (chosen.length === 0) return undefined;
    return {
      buckets: { from: 1, ends: samples.days, sampled: true },
      series: { low: chosen, high: chosen },
      on: (record) => (record.chosen === null ? null : record.chosen + 1),
    };
  });
  const [{ window, last }] = runs;
  const { length } = window.samples.days;
  const covered = Math.min(last.day, window.ends.at(-1) ?? 0) - window.from + 1;
  const spread = covered < last.day ? "On a sample of the days" : `On ${formatCount(length)} days, spread over the run`;
  const days = length < covered ? spread : "One mark a day";
  return {
    name: "actions",
    title: `The ${expert} chosen each day`,
    caption: lines.length > 1 ? `${days}; learners keep the legend's order within a row` : days,
    measure: capital(expert),
    axis: "experts",
    extra: last.chosen === null,
    lines: lines.map((line) => ({ ...line, stroke: "marks" })),
  };
}
