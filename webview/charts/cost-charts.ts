// How the learners stand: their cost, and each kind of regret against its own comparator.
import { capital } from "../../core/text/capital";
import type { BoundInfo, DayRecord } from "../../core/trace/source";
import { expertTone } from "../tones";
import { nounsOf, scoreNoun, shortName, totalHeading, totalScoreOf } from "../words";
import type { ChartSpec, Line } from "./chart-spec";
import {
  boundLine,
  type Charted,
  claimLine,
  claimsOn,
  type Draft,
  failuresOf,
  follow,
  followGauge,
  gaugeLine,
  learnerLines,
  limitLine,
  shownBounds,
} from "./lines";

export function costChart(charted: Charted): Draft {
  const [run] = charted.runs;
  const { learner, window } = run;
  const [own, ...overlaid] = costLines(charted);
  const bounds = shownBounds(charted, limitsCost);
  const claims = claimsOn(run, "cost");
  const best = follow(run, window.best, ({ bestCost }) => bestCost);
  return {
    name: "cost",
    title: totalHeading(learner),
    measure: totalHeading(learner),
    axis: axisOf(charted),
    extra: charted.overview.rewards !== null && claims.length === 0,
    lines: [
      own,
      ...expectedLine(charted, "expectedCost"),
      {
        ...best,
        name: learner.comparator ? "best expert" : "best",
        fullName: capital(bestExpert(charted)),
        tone: "--orange",
        stroke: "solid",
      },
      ...gaugeLine(run, "sequenceCost", {
        fullName: capital(learner.comparator?.name ?? ""),
        tone: "--orange",
        stroke: "dashed",
      }),
      ...bounds.map((index) => limitLine(charted, index)),
      ...claims.map((index) => claimLine(charted, index, "right")),
      ...overlaid,
    ],
    failures: failuresOf(run, bounds, claims),
  };
}

/** It has no lines where the scenario gives costs. */
export function rewardChart(charted: Charted): Draft {
  const best = { name: "best", fullName: capital(bestExpert(charted)), tone: "--orange", stroke: "solid" } as const;
  const [own, ...overlaid] = rewardLines(charted);
  const lines = own ? [own, ...gaugeLine(charted.runs[0], "bestReward", best), ...overlaid] : [];
  return { name: "reward", title: "Total reward", measure: "Total reward", axis: "number", lines };
}

export function regretChart(charted: Charted): Draft {
  const [run] = charted.runs;
  const [own, ...overlaid] = learnerLines(
    charted,
    "regret",
    (each) => follow(each, each.window.regret, ({ regret }) => regret),
    true,
  );
  // What a bandit is sure of on every run compares with its estimates, and is no bound on regret.
  const onEstimates = ({ on }: BoundInfo): boolean => run.learner.bandit && on === "cost";
  const bounds = shownBounds(charted, (bound) => limitsCost(bound) && bound.against === null && !onEstimates(bound));
  const claims = claimsOn(run, "regret");
  return {
    name: "regret",
    title: `Regret against ${bestExpert(charted)}`,
    measure: "Regret",
    axis: axisOf(charted),
    lines: [
      own,
      ...expectedLine(charted, "expectedRegret"),
      ...bounds.map((index) => allowanceLine(charted, index, ({ bestCost }) => bestCost)),
      ...claims.map((index) => claimLine(charted, index, "right")),
      ...overlaid,
    ],
    failures: failuresOf(run, bounds, claims),
  };
}

/** Other learners may be allowed another number of switches, so none is overlaid. */
export function trackingChart(charted: Charted): Draft[] {
  const [run] = charted.runs;
  const { comparator } = run.learner;
  if (!comparator) return [];
  const bounds = shownBounds(charted, limitsCost);
  return [
    {
      name: "tracking-regret",
      title: `Regret against ${comparator.name}`,
      measure: "Regret",
      axis: "number",
      lines: [
        ...learnerLines({ ...charted, runs: [run] }, "regret", (each) => followGauge(each, "trackingRegret"), true),
        ...bounds.map((index) => allowanceLine(charted, index, ({ gauges }) => gauges.sequenceCost as number)),
      ],
      failures: failuresOf(run, bounds),
    },
  ];
}

export function pseudoRegretChart(charted: Charted): Draft {
  const { overview, runs } = charted;
  return {
    name: "pseudo-regret",
    title: `Pseudo-regret against the ${nounsOf(overview, runs[0].index).expert} with the best mean`,
    measure: "Pseudo-regret",
    axis: "number",
    extra: !runs[0].learner.bandit,
    lines: learnerLines(charted, "pseudo-regret", (run) => followGauge(run, "pseudoRegret")),
  };
}

export function averageRegretChart(charted: Charted): Draft {
  return {
    name: "average-regret",
    title: `Average regret against ${bestExpert(charted)}`,
    measure: "Regret per day",
    axis: "number",
    extra: true,
    lines: learnerLines(
      charted,
      "regret per day",
      (run) => follow(run, run.window.averageRegret, ({ regret, day }) => regret / day),
      true,
    ),
  };
}

export function totalsChart(charted: Charted): Draft[] {
  const { overview, runs } = charted;
  const [{ learner, window, last }] = runs;
  const { days, totals } = window.samples;
  const experts = totals.map((costs, expert): Line => {
    const values = costs.map((cost, sample) => totalScoreOf(overview, cost, days[sample]));
    const on = ({ panel, day }: DayRecord): number => totalScoreOf(overview, panel[expert].total, day);
    return {
      name: overview.experts[expert],
      tone: expertTone(learner.featured, expert),
      stroke: "dashed",
      buckets: { from: 1, ends: days, sampled: true },
      series: { low: values, high: values },
      on,
      final: on(last),
    };
  });
  if (experts.length === 0) return [];
  const measure = totalHeading(learner, scoreNoun(overview));
  const all = overview.rewards ? rewardLines(charted) : costLines(charted);
  // Against adaptive weather the others met other days, so these experts' totals say nothing about them.
  const learners = overview.adaptive ? all.slice(0, 1) : all;
  const title = `Everyone's ${measure.toLowerCase()}`;
  return [{ name: "totals", title, measure, axis: axisOf(charted), extra: true, lines: [...learners, ...experts] }];
}

function costLines(charted: Charted): Line[] {
  const { unit } = charted.runs[0].learner;
  return learnerLines(charted, unit, (run) => follow(run, run.window.cost, ({ cost }) => cost), true);
}

function rewardLines(charted: Charted): Line[] {
  return learnerLines(charted, "reward", (run) => followGauge(run, "reward"), true);
}

function expectedLine({ overview, runs: [run] }: Charted, gauge: "expectedCost" | "expectedRegret"): Line[] {
  return gaugeLine(run, gauge, {
    name: overview.learners.length === 1 ? "expected" : `${shortName(overview, run.index)}, expected`,
    fullName: `${run.learner.name}, expected`,
    quantity: "expected",
    tone: "--text",
    stroke: "dashed",
  });
}

function allowanceLine(charted: Charted, index: number, comparator: (record: DayRecord) => number): Line {
  const [run] = charted.runs;
  const course = follow(run, run.window.bounds[index].allowance, (record) => {
    const { limit } = record.bounds[index];
    return limit === null ? null : limit - comparator(record);
  });
  return boundLine(charted, index, "allowed", course);
}

function limitsCost({ on }: BoundInfo): boolean {
  return on === "cost" || on === "expectedCost" || on === "meanCost";
}

function bestExpert({ overview, runs }: Charted): string {
  return `the best ${nounsOf(overview, runs[0].index).expert}`;
}

function axisOf({ runs }: Charted): ChartSpec["axis"] {
  return runs.every(({ learner }) => learner.unit === "mistakes") ? "count" : "number";
}
