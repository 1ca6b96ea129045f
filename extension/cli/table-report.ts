// A table's ranking and outlook, for people and for scripts.
import { counted, formatCount, formatNumber } from "../../core/text/numbers";
import type { Result } from "../../core/trace/result";
import { MAX_OUTLOOK_ROWS, type Standing } from "../../core/trace/source";
import { tableFindings } from "../../core/trace/table-findings";
import { inNotation } from "../../core/worlds/notation";
import type { World } from "../../core/worlds/world";
import { columns, wrap } from "./terminal";

/** Of the experts. Every learner is shown. */
const MOST_RANKED = 30;

function findingsOf(world: World, results: readonly Result[], mostRows: number): ReturnType<typeof tableFindings> {
  const tallies = results.map(({ tally }) => tally);
  return tableFindings(world, tallies, Math.max(...tallies.map(({ through }) => through)), mostRows);
}

function nameOf({ kind, index }: Standing, world: World, results: readonly Result[]): string {
  return kind === "expert" ? world.names[index] : results[index].overview.name;
}

export function tableJson(world: World, results: readonly Result[]): object {
  const { ranking, outlook } = findingsOf(world, results, Infinity);
  if (!ranking) return {};
  return {
    ranking: ranking.map((standing) => ({ name: nameOf(standing, world, results), ...standing })),
    outlook: (outlook?.rows ?? []).map((row) => ({
      ...row,
      forecasts: row.forecasts.map((each) => (each === null ? null : inNotation(each, world.setting))),
    })),
  };
}

export function tableSections(world: World, results: readonly Result[]): string[][] {
  const { ranking, outlook } = findingsOf(world, results, MAX_OUTLOOK_ROWS);
  const sections = ranking?.length ? [rankingLines(ranking, world, results)] : [];
  const builtIn = [...results.keys()].filter((index) => !results[index].overview.program);
  if (!outlook || builtIn.length === 0) return sections;
  const rows = outlook.rows.map(({ label, line, after, forecasts }) => [
    label || `line ${line}`,
    formatCount(after),
    ...builtIn
      .map((index) => forecasts[index])
      .map((each) => (each === null ? "–" : formatNumber(inNotation(each, world.setting)))),
  ]);
  return [
    ...sections,
    [
      "Forecasts for rows with no outcome yet",
      ...columns([["Row", "After day", ...builtIn.map((index) => results[index].overview.name)], ...rows], "  "),
      ...(outlook.omitted > 0 ? [`  --json also has the ${counted(outlook.omitted, "earlier row")}.`] : []),
    ],
  ];
}

function rankingLines(ranking: readonly Standing[], world: World, results: readonly Result[]): string[] {
  const shown = ranking.filter(({ kind }, place) => kind === "learner" || place < MOST_RANKED);
  const dayOf = (day: number): string => world.labels?.[day - 1] || `day ${formatCount(day)}`;
  const rows = shown.map((standing) => [
    String(standing.rank),
    nameOf(standing, world, results),
    standing.kind,
    formatNumber(standing.meanCost),
    `${standing.excess > 0 ? "+" : ""}${formatNumber(standing.excess)}`,
    `${formatCount(standing.days)}, ${dayOf(standing.from)} to ${dayOf(standing.to)}`,
  ]);
  const hidden = ranking.length - shown.length;
  return [
    ...wrap("Ranking, by mean cost less that of the plain average of the forecasts on the same days"),
    ...columns([["", "Name", "", "Mean cost", "Less average", "Days scored"], ...rows], "  "),
    ...(hidden > 0 ? [`  --json also has the ${counted(hidden, "other expert")}.`] : []),
  ];
}
