// One learner's trace as CSV, a row for each day.
import { CSV_START, csvCell, csvName } from "../text/csv";
import { GAUGE_LABELS, type NamedGauge } from "../text/gauges";
import { inNotation, mirror, totalReward } from "../worlds/notation";
import type { CsvPiece } from "./csv-source";
import { drawsByChance, shownGauges } from "./gauges";
import { subjectOf } from "./proof";
import type { Run } from "./run";

/** A larger panel gets columns for its featured experts alone. */
const MOST_EXPERTS = 100;
/** The work of one piece, in cells and in expert-days. */
const PIECE = { cells: 50_000, expertDays: 2_000_000 };

type Column = readonly [heading: string, read: () => number | string];

/** Plays `run` on from where it stands, at most through day `to`. */
export function csvPiece(run: Run, to: number, featured: readonly number[]): CsvPiece {
  const { experts } = run.setting;
  const shown = experts <= MOST_EXPERTS ? [...run.world.names.keys()] : featured;
  const shares = new Float64Array(experts);
  const columns = [...dayColumns(run), ...shown.flatMap((expert) => expertColumns(run, expert, shares))];
  const rows = run.ledger.day === 0 ? [CSV_START + columns.map(([heading]) => csvCell(heading)).join(",")] : [];
  const days = Math.ceil(Math.min(PIECE.cells / columns.length, PIECE.expertDays / experts));
  const through = Math.min(to, run.ledger.day + days);
  while (run.ledger.day < through) {
    run.commit();
    for (const expert of shown) shares[expert] = run.used.relative[expert] / run.used.sum;
    run.settle();
    run.learner.catchUp?.();
    rows.push(columns.map(([, read]) => written(read())).join(","));
  }
  return { text: `${rows.join("\r\n")}\r\n`, through };
}

/** Text is a cell already. What does not exist is left empty. */
function written(value: number | string): number | string {
  return typeof value === "string" || Number.isFinite(value) ? value : "";
}

function dayColumns(run: Run): Column[] {
  const { round, ledger, world, setting, learner, recording } = run;
  const { labels, boosting } = world;
  const names = new Map<number, string>();
  const nameOf = (expert: number): string => {
    if (!names.has(expert)) names.set(expert, csvName(world.names[expert] ?? ""));
    return names.get(expert) as string;
  };
  const realised = drawsByChance(run) ? "realised " : "";
  const when = (wanted: unknown, ...columns: Column[]): Column[] => (wanted ? columns : []);
  return [
    [boosting ? "round" : "day", () => round.day],
    ...when(labels, ["label", () => csvCell(labels?.[(round.day - 1) % labels.length] ?? "")]),
    ...when(
      setting.kind !== "costs",
      ["outcome", () => inNotation(round.outcome, setting)],
      ["forecast", () => inNotation(round.forecast, setting)],
    ),
    ...when(
      run.playback ? recording?.answers === "expert" : learner.draws,
      ["chosen", () => nameOf(round.chosen)],
      ["chosen number", () => round.chosen + 1],
    ),
    ...when(
      !boosting,
      ...when(setting.rewards, ["earned", () => mirror(round.paid, setting)]),
      ["paid", () => round.paid],
      [`${realised}cost`, () => ledger.cost],
      ["best expert", () => nameOf(ledger.leader)],
      ["best cost", () => ledger.best],
      [`${realised}regret`, () => ledger.regret],
      [`average ${realised}regret`, () => ledger.regret / ledger.day],
    ),
    ...shownGauges(run).flatMap(({ name, read }) =>
      when(name in GAUGE_LABELS, [GAUGE_LABELS[name as NamedGauge], read]),
    ),
    ...when(learner.potential, ["ln of total weight", () => learner.potential?.log() ?? Number.NaN]),
    ...run.bounds.map(
      (watch): Column => [`limit on ${subjectOf(watch.on, run)}: ${watch.bound.name}`, () => watch.limit],
    ),
    ...run.claims.flatMap((claim, index): Column[] => [
      [`claim ${index + 1}: left`, () => claim.left],
      [`claim ${index + 1}: right`, () => claim.right],
    ]),
  ];
}

function expertColumns(
  { round, ledger, world, setting, learner }: Run,
  expert: number,
  shares: Float64Array,
): Column[] {
  const forecast: Column[] =
    setting.kind === "costs" ? [] : [["forecast", () => inNotation(round.advice[expert], setting)]];
  const costs: Column[] = world.boosting
    ? [["stump right", () => round.costs[expert]]]
    : setting.rewards
      ? [
          ["reward", () => mirror(round.costs[expert], setting)],
          ["total reward", () => totalReward(ledger.totals[expert], ledger.day, setting)],
        ]
      : [
          ["cost", () => round.costs[expert]],
          ["total", () => ledger.totals[expert]],
        ];
  const own = (learner.columns ?? []).map(({ heading, value }): Column => [heading, () => value(expert)]);
  const columns: Column[] = [...forecast, ["share", () => shares[expert]], ...costs, ...own];
  return columns.map(([heading, read]) => [`${heading}: ${world.names[expert]}`, read]);
}
