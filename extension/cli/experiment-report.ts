// The output of `run` for an experiment. Scripts depend on the names in its JSON.
import type { Figure, Summary } from "../../core/analysis/experiment/contract";
import type { Plan } from "../../core/analysis/experiment/plan";
import {
  leastAt,
  MARKS,
  rulingsOf,
  tellDesign,
  tellMean,
  tellRuling,
  tellValue,
} from "../../core/analysis/experiment/wording";
import { capital } from "../../core/text/capital";
import { overviewOf } from "../../core/trace/overview";
import { columns, wrap } from "./terminal";

/** Those that a table has room for. The JSON and the CSV have all. */
const TABLED: readonly Figure[] = [
  "trainingError",
  "regret",
  "expectedRegret",
  "pseudoRegret",
  "trackingRegret",
  "gap",
  "distance",
  "reward",
  "cost",
];
const MOST_FIGURES = 4;

export function experimentText({ first }: Plan, summary: Summary): string {
  const { title, description, setting } = overviewOf(first, []);
  const { sweep, repeats, points } = summary;
  const figures = TABLED.flatMap((name) => summary.figures.filter((figure) => figure.name === name)).slice(
    0,
    MOST_FIGURES,
  );
  const spread = repeats > 1 ? "means on the last day ± 95% margins" : "figures on the last day";
  const where = sweep ? `With ${tellValue(summary, points[0].value)}: ` : "";
  const heading = [title, description, where + setting, `${tellDesign(summary)}: ${spread}`].flatMap((text) =>
    wrap(text ?? ""),
  );

  const row = (lead: string, point: number, learner: number): string[] => {
    const { final, failure } = points[point].learners[learner];
    return [lead, ...figures.map(({ name }) => (final[name] ? tellMean(final[name]) : failure ? "failed" : "–"))];
  };
  const table = (corner: string, rows: string[][], indent = ""): string[] =>
    figures.length > 0 ? columns([[corner, ...figures.map(({ label }) => capital(label))], ...rows], indent) : [];

  const sections = summary.learners.map((name, learner) => {
    const least = leastAt(summary, learner)?.value;
    const values = sweep?.values.map((value, point) => row(`${value}${value === least ? " *" : ""}`, point, learner));
    const checks = rulingsOf(summary, learner).flatMap((ruling) =>
      wrap(tellRuling(ruling), "    ").map((line, i) =>
        i === 0 ? `  ${MARKS[ruling.status]} ${line.trimStart()}` : line,
      ),
    );
    const lines = [...(sweep && values ? table(sweep.label, values, "  ") : []), ...checks];
    return lines.length > 0 ? [...wrap(name), ...lines] : [];
  });
  const overall = sweep
    ? []
    : table(
        "Learner",
        summary.learners.map((name, learner) => row(name, 0, learner)),
      );
  const foot = [
    ...(sweep && figures.length > 0 ? [`* marks the least ${summary.figures[0].label}.`] : []),
    `For one run, add --seed ${summary.seed}${sweep ? ` --value ${sweep.values[0]}` : ""}.`,
  ];
  return [heading, overall, ...sections, [foot.join(" ")]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function experimentJson({ first }: Plan, { seed, repeats, sweep, learners, points }: Summary): string {
  const listed = points.map(({ value, days, learners: outcomes }) => ({
    value,
    days: days[days.length - 1],
    sampledDays: days,
    learners: outcomes.map((outcome, index) => ({ name: learners[index], ...outcome })),
  }));
  const parameter = first.spec.sweep?.parameter;
  // A list of numbers goes on one line, which would otherwise take hundreds.
  return JSON.stringify(
    { seed, repeats, sweep: sweep && { parameter, values: sweep.values }, points: listed },
    null,
    2,
  ).replace(/\[\n[-+\d.e,\s]+\]/g, (list) => list.replace(/\s+/g, ""));
}
