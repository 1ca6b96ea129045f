// Rows at either end of a table that sum up its days, told by their labels and their numbers.
import { Form, formOf, isNumber } from "./cell-reader";
import type { Grid } from "./grid";
import { type Header, namesDays } from "./header";
import type { Row, Sheet } from "./sheet";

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

/** The columns that date or number the days, going by the first rows. */
export class Labels {
  /** Places in a row. */
  readonly columns: readonly number[];
  /** Whether they hold digits, and so have a pattern that a row can break. Names of weekdays do not. */
  readonly patterned: boolean;
  /** The second row, since the first may be a total. */
  private readonly model: readonly string[];

  constructor(sheet: Sheet, { names, firstDay }: Header) {
    const rows = sheet.sample.filter(({ line }) => line >= (firstDay?.line ?? 0));
    const [before, model, after] = [0, 1, 2].map((at) => rows[at]?.cells ?? []);
    const isText = (at: number): boolean => formOf(model[at] ?? "") === Form.text;
    const places = names.map((_, at) => at);
    const dates = places.find(
      (at) =>
        isText(at) && /\d/.test(model[at]) && [before, after].some((row) => shapeOf(row[at]) === shapeOf(model[at])),
    );
    const numbersDays = (at: number): boolean =>
      (namesDays(names[at]) ||
        (at === 0 && (names[0] === "" || (Number(before[0]) === 1 && Number(model[0]) === 2)))) &&
      isNumber(model[at] ?? "");
    const patterned = places.filter((at) => at === dates || numbersDays(at));
    this.model = model;
    this.patterned = patterned.length > 0;
    this.columns = this.patterned ? patterned : places.filter(isText).slice(0, 1);
  }

  areBrokenBy(cells: readonly string[]): boolean {
    return this.patterned && this.columns.some((at) => shapeOf(cells[at]) !== shapeOf(this.model[at]));
  }
}

/** Coarse, so that dates may be spelled in several ways. */
function shapeOf(label = ""): "no digit" | "digit first" | "digit later" {
  const at = label.trim().search(/\d/);
  return at < 0 ? "no digit" : at === 0 ? "digit first" : "digit later";
}

export interface Summaries {
  /** The days are the grid's rows from this one up to `end`, which is not included. */
  readonly start: number;
  readonly end: number;
  /** The lines of rows that stay days, though they may be none. */
  readonly doubtful: readonly number[];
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

  // The closing rows whose labels break the pattern or, where there is none, the last row.
  const lastUsual = closing.findLastIndex(({ cells }) => !labels.areBrokenBy(cells));
  const odd = labels.patterned ? offset + (lastUsual < 0 ? closing.length : lastUsual + 1) : lines.length - 1;
  const opensOddly = lines.length > 1 && (labels.areBrokenBy(first.cells) || isNamed(first));
  const start = Number(opensOddly && (isNamed(first) || isTelling(fitOf(0, 1, odd))));
  const doubtful = opensOddly && start === 0 ? [first.line] : [];

  for (let end = Math.max(odd, start + 1); end < lines.length; end++) {
    const rest = closing.slice(end - offset);
    const fits = rest.map((_, at) => fitOf(end + at, start, end));
    const followsGap = lines[end] - lines[end - 1] > lines[end - 1] - lines[end - 2];
    // Among names such as Mon and Tue no label stands out, so the numbers must be past coincidence.
    const isLongSum = labels.columns.length > 0 && fits[0] === "sum" && end - start >= TELLING_DAYS;
    const isProved = rest.some(isNamed) || isLongSum || ((labels.patterned || followsGap) && fits.some(isTelling));
    if (isProved && (isNamed(rest[0]) || fits[0] !== "none")) return { start, end, doubtful };
    if (labels.patterned || isTelling(fits[0])) doubtful.push(lines[end]);
  }
  return { start, end: lines.length, doubtful };
}

/** `possible` is a statistic that a day could well equal, as it could hold the greatest number of each column. */
type Fit = "none" | "possible" | "sum" | "statistic";

function isTelling(fit: Fit): boolean {
  return fit === "sum" || fit === "statistic";
}

/** Whether the numbers in `row` are all one statistic of their columns, over the rows `from` up to `to`. */
function findFit(grid: Grid, labels: Labels, cells: readonly string[], row: number, from: number, to: number): Fit {
  if (to - from < 2) return "none";
  let matching: Statistic[] = ["sum", "mean", "deviation", "sampleDeviation", "low", "high"];
  let [fitted, isNew] = [0, false];
  for (const [at, { index }] of grid.columns.entries()) {
    const value = grid.values[row * grid.columns.length + at];
    if (Number.isNaN(value) || labels.columns.includes(index)) continue;
    const tally = tallyColumn(grid, at, from, to, value);
    const slack = Math.abs(value) * (roundingOf(cells[index]) + ROUNDING);
    matching = matching.filter((statistic) => Math.abs(tally[statistic] - value) <= slack);
    if (matching.length === 0) return "none";
    fitted++;
    isNew ||= !tally.seen && value !== 0;
  }
  if (fitted < 2 || !isNew) return fitted === 0 ? "none" : "possible";
  return matching[0] === "sum" ? "sum" : "statistic";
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
