// Rows at either end of a table that sum up its days, told by their labels and their numbers.
import type { Finding } from "../problem";
import type { Grid } from "./grid";
import type { Labels } from "./labels";
import type { Row, Sheet } from "./sheet";
import { listLines } from "./wording";

/** This many closing rows are looked at. */
export const CLOSING_ROWS = 16;
const SUMMARY = /^\s*(grand total|totals?|sum|mean|average|avg):?\s*$/i;
/** A day may be the sum of fewer days than this by chance. */
const TELLING_DAYS = 5;
/** Of adding doubles, relative. */
const ROUNDING = 1e-9;

export function namesSummary(cell: string): boolean {
  return SUMMARY.test(cell);
}

interface Summaries {
  /** Lines of the file. */
  readonly skipped: readonly number[];
  /** These stay days, though they may be none. */
  readonly doubtful: readonly Row[];
}

/**
 * A row is a summary if it is labelled as one, or if it stands apart from the days and its numbers are their sums,
 * means or deviations. Either sign alone leaves it a day, in doubt. `closing` are the grid's last rows.
 */
export function findSummaries(grid: Grid, labels: Labels, first: Row, closing: readonly Row[]): Summaries {
  const { lines } = grid;
  const offset = lines.length - closing.length;
  const isNamed = ({ cells }: Row): boolean => labels.columns.some((at) => namesSummary(cells[at]));
  const fitOf = (row: number, from: number, to: number): Fit =>
    findFit(grid, labels, (row === 0 ? first : closing[row - offset]).cells, row, from, to);
  const isOdd = ({ cells }: Row): boolean => labels.areBrokenBy(cells) || labels.areVariedBy(cells);
  // A day may well lie at the mean, so a row whose label could be a day's must hold the sums.
  const proves = ({ cells }: Row, fit: Fit): boolean => (labels.areBrokenBy(cells) ? isTelling(fit) : fit === "sums");
  const isInDoubt = ({ cells }: Row, fit: Fit): boolean =>
    labels.areBrokenBy(cells) || (labels.areVariedBy(cells) ? fit !== "none" : isTelling(fit));

  // The closing rows with odd labels or, where labels have no pattern, the last row.
  const lastUsual = closing.findLastIndex((row) => !isOdd(row));
  const odd = labels.patterned ? offset + (lastUsual < 0 ? closing.length : lastUsual + 1) : lines.length - 1;
  const opensOddly = lines.length > 1 && (isOdd(first) || isNamed(first));
  const opening = opensOddly ? fitOf(0, 1, odd) : "none";
  const start = Number(opensOddly && (isNamed(first) || proves(first, opening)));
  const doubtful = opensOddly && start === 0 && isInDoubt(first, opening) ? [first] : [];

  let end = Math.max(odd, start + 1);
  for (; end < lines.length; end++) {
    const rest = closing.slice(end - offset);
    const fits = rest.map((_, at) => fitOf(end + at, start, end));
    // Among names such as Mon and Tue no label stands out, so the numbers must be past coincidence.
    const standsApart =
      labels.patterned || followsOnlyGap(lines, closing) || (labels.columns.length > 0 && end - start >= TELLING_DAYS);
    const isProved = rest.some((row, at) => isNamed(row) || (standsApart && proves(row, fits[at])));
    if (isProved && (isNamed(rest[0]) || fits[0] !== "none")) break;
    if (isInDoubt(rest[0], fits[0])) doubtful.push(rest[0]);
  }
  return { skipped: [...lines.subarray(0, start), ...lines.subarray(end)], doubtful };
}

export function noteSummaries(sheet: Sheet, labels: Labels, { skipped, doubtful }: Summaries): Finding[] {
  const notes: Finding[] = [];
  if (skipped.length > 0)
    notes.push(sheet.aboutLine(skipped[0], `Skipped ${listLines(skipped)}: a total or other summary is not a day.`));
  if (doubtful.length > 0) {
    const sign = labels.areBrokenBy(doubtful[0].cells)
      ? "the label is not like the other days'"
      : "the numbers may sum up the other rows";
    const message = `On ${listLines(doubtful.map(({ line }) => line))} ${sign}. Such a row is read like any other: if it is a total, remove it.`;
    notes.push(sheet.aboutLine(doubtful[0].line, message));
  }
  return notes;
}

/** Whether an empty row lies above the last row, and none between the others, as it might between weeks. */
function followsOnlyGap(lines: Int32Array, closing: readonly Row[]): boolean {
  const above = lines.length - 2;
  const height = closing[closing.length - 2].cells.join().split("\n").length;
  return lines[above] - lines[0] === above && lines[above + 1] > lines[above] + height;
}

/**
 * `possible` is a statistic that a day could well equal, as it could hold the greatest number of each column.
 * `sums` needs two columns whose sum no day has, since a column of zeros with one amount in it sums to that amount.
 */
type Fit = "none" | "possible" | "statistic" | "sums";

function isTelling(fit: Fit): boolean {
  return fit === "sums" || fit === "statistic";
}

/** Whether the numbers in `row` are all one statistic of their columns, over the rows `from` up to `to`. */
function findFit(grid: Grid, labels: Labels, cells: readonly string[], row: number, from: number, to: number): Fit {
  if (to - from < 2) return "none";
  let matching: Statistic[] = ["sum", "mean", "deviation", "sampleDeviation", "low", "high"];
  let [fitted, unseen] = [0, 0];
  for (const [at, { index }] of grid.columns.entries()) {
    const value = grid.values[row * grid.columns.length + at];
    if (Number.isNaN(value) || labels.columns.includes(index)) continue;
    const tally = tallyColumn(grid, at, from, to, value);
    const slack = Math.abs(value) * (roundingOf(cells[index]) + ROUNDING);
    matching = matching.filter((statistic) => Math.abs(tally[statistic] - value) <= slack);
    if (matching.length === 0) return "none";
    fitted++;
    if (!tally.seen && value !== 0) unseen++;
  }
  if (fitted < 2 || unseen === 0) return fitted === 0 ? "none" : "possible";
  return matching[0] === "sum" && unseen > 1 ? "sums" : "statistic";
}

type Statistic = "sum" | "mean" | "deviation" | "sampleDeviation" | "low" | "high";

/** `seen` is whether `value` is among the numbers. */
function tallyColumn(
  { columns, values }: Grid,
  at: number,
  from: number,
  to: number,
  value: number,
): Record<Statistic, number> & { seen: boolean } {
  let [count, sum, squares, low, high, seen] = [0, 0, 0, Infinity, -Infinity, false];
  for (let row = from; row < to; row++) {
    const each = values[row * columns.length + at];
    if (Number.isNaN(each)) continue;
    count++;
    sum += each;
    squares += each * each;
    if (each < low) low = each;
    if (each > high) high = each;
    seen ||= each === value;
  }
  const scatter = Math.max(squares - (sum * sum) / count, 0);
  const [deviation, sampleDeviation] = [Math.sqrt(scatter / count), Math.sqrt(scatter / (count - 1))];
  return { sum, mean: sum / count, deviation, sampleDeviation, low, high, seen };
}

/** Half a unit of the last digit, relative to the number. An integer is taken as exact, or any 1 would be a mean. */
function roundingOf(cell: string): number {
  const digits = Number(cell.replace(/e.*|\D/gi, ""));
  return digits > 0 && /[.,%]/.test(cell) ? 0.5 / digits : 0;
}
