// A first scenario for a table: which column is likely the outcome, and the text that goes with the choice.
import { counted, formatInterval } from "../text/numbers";
import { LARGEST_CHANCE } from "./table/outcomes";
import type { Series } from "./table/survey";

const OUTCOME_NAME =
  /(^|[^a-z])(outcome|actual|obs|observed|observation|truth|result|label|target|reali[sz]ed|reali[sz]ation|rlz|rain|rained|weather|y)s?($|[^a-z])/i;

/**
 * The likeliest first. Outcomes are often 0 or 1, and often say so in their name. Failing that, forecasts scatter
 * around the outcome, so it lies nearest to their mean.
 */
export function likelyOutcomes(columns: readonly Series[]): Series[] {
  const score = ({ name, kind, holds, low, high, hasMistypedBits }: Series): number =>
    2 * Number(OUTCOME_NAME.test(name)) +
    (holds !== "numbers" && low < high ? 2 : Number(hasMistypedBits && (holds === "bits" || low < 0 || high > 1))) -
    3 * Number(kind === "rising");
  return [...columns].sort((a, b) => score(b) - score(a) || a.distance - b.distance);
}

export function describeSeries({ kind, holds, low, high, filled }: Series): string {
  const two = kind === "words" ? "yes or no" : holds === "bits" ? "0 or 1" : "−1 or +1";
  return `${holds === "numbers" ? `numbers in ${formatInterval(low, high)}` : two}, on ${counted(filled, "row")}`;
}

/** `file` is the table's path from the scenario. */
export function draftScenario(file: string, columns: readonly Series[], outcome: Series): string {
  const others = columns.filter((column) => column !== outcome && column.kind !== "words");
  const event = outcome.holds !== "numbers";
  const { experts, percentages } = event ? chancesAmong(others) : { experts: others, percentages: false };
  const leftOut = others.filter((column) => !experts.includes(column) && !isCounter(column));
  const table = [
    `"file": ${JSON.stringify(file)},`,
    `"outcome": ${JSON.stringify(outcome.name)},`,
    ...(percentages ? ['"scale": 0.01, // The forecasts run from 0 to 100.'] : []),
    ...(experts.length < others.length
      ? [
          ...(leftOut.length > 0 ? [`// On another scale, so left out: ${namesOf(leftOut)}`] : []),
          `"experts": [${namesOf(experts)}],`,
        ]
      : []),
  ];
  const loss =
    event && experts.some(({ holds }) => holds === "numbers")
      ? '"loss": "square", // The Brier score, which rewards honest chances.'
      : '"loss": "absolute",';
  const lines = [
    `"title": ${JSON.stringify(`Forecasts of ${outcome.name}`)},`,
    '"table": {',
    ...table.map((line) => `  ${line}`),
    "},",
    ...(outcome.holds === "signs" ? ['"signs": true,'] : []),
    loss,
    '"learners": [',
    ...["hedge", "ml-poly", "average"].map((type) => `  { "type": "${type}" },`),
    "],",
  ];
  return `{\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

/**
 * One `scale` serves all columns, so where they disagree the larger party is kept. A column with a slip in it
 * stays in its party, so that reading the table names the cell.
 */
function chancesAmong(columns: readonly Series[]): { experts: readonly Series[]; percentages: boolean } {
  const chances = columns.filter(({ upToOne }) => upToOne);
  const inPercent = (column: Series): boolean =>
    !isCounter(column) && column.high > LARGEST_CHANCE && column.upToHundred;
  // Zeros and cells with a percent sign mean the same on both scales.
  const percents = columns.filter((column) => inPercent(column) || column.hasPercentSigns || column.high === 0);
  if (percents.length > chances.length) return { experts: percents, percentages: true };
  if (chances.length > 0) return { experts: chances, percentages: false };
  return { experts: columns, percentages: columns.length > 0 && columns.every(({ upToHundred }) => upToHundred) };
}

function isCounter({ kind, low, high, filled }: Series): boolean {
  return kind === "rising" && high - low + 1 === filled;
}

function namesOf(columns: readonly Series[]): string {
  return columns.map(({ name }) => JSON.stringify(name)).join(", ");
}
