// The charts that only games and boosting have.
import type { Series } from "../../core/trace/source";
import type { Line } from "./chart-spec";
import {
  type Charted,
  type Draft,
  failuresOf,
  followGauge,
  gaugeLine,
  learnerLines,
  limitLine,
  shownBounds,
} from "./lines";

/** A smaller gap is rounding noise, which a log scale would blow up. */
const LEAST_LOGGED = 1e-12;

export function gameCharts(charted: Charted): Draft[] {
  const [run] = charted.runs;
  const value = charted.overview.game?.value ?? null;
  const flat = run.window.ends.map(() => value);
  const valueLine: Line = {
    name: "value",
    fullName: "The game's value",
    tone: "--text",
    stroke: "dotted",
    buckets: run.window,
    series: { low: flat, high: flat },
    on: () => value,
    final: value,
  };
  const distance = run.window.gauges.distance ? "distance" : "exploitability";
  return [
    {
      name: "bracket",
      title: "The bracket on the game's value",
      measure: "Payoff to the row player",
      axis: "span",
      lines: [
        ...gaugeLine(run, "upper", {
          fullName: "Upper: the most that any row earns against the column player's average",
          tone: "--orange",
          stroke: "solid",
          rounding: "up",
        }),
        valueLine,
        ...gaugeLine(run, "lower", {
          fullName: "Lower: the least that the row player's average earns",
          tone: "--blue",
          stroke: "solid",
          rounding: "down",
        }),
      ],
    },
    logged({ name: "gap", title: "Gap: upper − lower", measure: "Gap", ...underItsBound(charted, "gap", "gap") }),
    logged({
      name: distance,
      ...(distance === "distance"
        ? { title: "Distance from equilibrium", measure: "Euclidean distance of the averaged strategy" }
        : { title: "Exploitability: value − lower", measure: "Exploitability of the averaged strategy" }),
      axis: "number",
      lines: learnerLines(charted, distance, (each) => followGauge(each, distance)),
    }),
  ];
}

export function trainingErrorChart(charted: Charted): Draft {
  const title = "Training error";
  return { name: "training-error", title, measure: title, ...underItsBound(charted, "trainingError", "error") };
}

function underItsBound(
  charted: Charted,
  gauge: "gap" | "trainingError",
  quantity: string,
): Pick<Draft, "axis" | "lines" | "failures"> {
  const [run] = charted.runs;
  const [own, ...overlaid] = learnerLines(charted, quantity, (each) => followGauge(each, gauge));
  const bounds = shownBounds(charted, ({ on }) => on === gauge);
  return {
    axis: "number",
    lines: [
      charted.overview.learners.length === 1 ? { ...own, name: quantity } : own,
      ...bounds.map((index) => limitLine(charted, index)),
      ...overlaid,
    ],
    failures: failuresOf(run, bounds),
  };
}

/** On a log scale, unless a line touches 0, which that could not show. */
function logged(chart: Draft): Draft {
  if (chart.lines.some(({ series }) => series.low.some((value) => value !== null && value < LEAST_LOGGED)))
    return chart;
  const log = (value: number | null | undefined): number | null => (typeof value === "number" ? Math.log(value) : null);
  const logs = ({ low, high }: Series): Series => ({ low: low.map(log), high: high.map(log) });
  return {
    ...chart,
    title: `${chart.title}, log scale`,
    measure: `${chart.measure} (log scale)`,
    axis: "log",
    lines: chart.lines.map(({ on, ...line }) => ({
      ...line,
      series: logs(line.series),
      final: log(line.final),
      on: on && ((record) => log(on(record))),
    })),
  };
}
