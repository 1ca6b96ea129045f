// Which charts a trace gets.
import { claimTitle, nounsOf } from "../words";
import { type ChartSpec, lastBucket } from "./chart-spec";
import {
  averageRegretChart,
  costChart,
  pseudoRegretChart,
  regretChart,
  rewardChart,
  totalsChart,
  trackingChart,
} from "./cost-charts";
import { type Charted, claimLine, claimsOn, type Draft, failuresOf } from "./lines";
import { violationsOf } from "./violations";
import { actionsChart, heatChart, potentialChart, weightsChart } from "./weight-charts";
import { gameCharts, trainingErrorChart } from "./world-charts";

export function traceCharts(charted: Charted): ChartSpec[] {
  const { overview, runs } = charted;
  const { days, experts } = overview;
  const violations = violationsOf(runs[0].window);
  return [...chartsOfWorld(charted), ...heatChart(charted), ...claimCharts(charted)]
    .map((chart) => ({
      ...chart,
      days,
      dayNoun: nounsOf(overview, runs[0].index).day,
      experts,
      lines: chart.lines.filter((line) => lastBucket(line) >= 0),
    }))
    .filter((chart) => chart.lines.length > 0 || chart.heat)
    .map((chart, place) => (place === 0 || chart.failures?.length ? { ...chart, violations } : chart));
}

function chartsOfWorld(charted: Charted): Draft[] {
  const { overview, runs } = charted;
  // A bandit that chooses by rule has all of its share on that arm, which the actions show better.
  const byRule = runs[0].learner.bandit && !runs[0].learner.draws;
  const weights = [actionsChart(charted), ...(byRule ? [] : [weightsChart(charted)]), potentialChart(charted)];
  // Where cost and regret say little, they are drawn only for a claim about them.
  const claimed = (total: "cost" | "regret"): Draft[] =>
    claimsOn(runs[0], total).length === 0 ? [] : [(total === "cost" ? costChart : regretChart)(charted)];
  if (overview.boosting) return [trainingErrorChart(charted), ...claimed("cost"), ...claimed("regret"), ...weights];
  if (overview.game)
    return [...gameCharts(charted), ...claimed("cost"), regretChart(charted), ...weights, averageRegretChart(charted)];
  return [
    rewardChart(charted),
    costChart(charted),
    ...trackingChart(charted),
    regretChart(charted),
    averageRegretChart(charted),
    ...totalsChart(charted),
    pseudoRegretChart(charted),
    ...weights,
  ];
}

function claimCharts(charted: Charted): Draft[] {
  const [run] = charted.runs;
  return claimsOn(run, "own").map((index) => ({
    name: `claim-${index + 1}`,
    title: claimTitle(run.learner, index, charted.graded),
    measure: run.learner.claims[index].claim,
    axis: "number",
    lines: [
      { ...claimLine(charted, index, "left"), name: "left side", fullName: undefined, tone: "--text", stroke: "bold" },
      { ...claimLine(charted, index, "right"), name: "right side", fullName: undefined },
    ],
    failures: failuresOf(run, [], [index]),
  }));
}
