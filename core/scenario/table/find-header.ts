// Which row names the columns, if any does.
import { type Finding, reject } from "../problem";
import { Form, formOf, isNumber, looksMistyped } from "./cell-reader";
import { cleanName, fold, Header, namesDays } from "./header";
import { extent, type Row, type Sheet } from "./sheet";
import { listLines, quote } from "./wording";

const WEATHER = /^\s*(rain|dry)\s*$/i;

/** `wanted` is a name that the header should hold. */
export function findHeader(sheet: Sheet, wanted: string | undefined, required: boolean): Header {
  const rows = sheet.sample;
  const byShape = firstRowOf(sheet);
  const columnOf = ({ cells }: Row): number => (wanted === undefined ? -1 : cells.map(fold).indexOf(fold(wanted)));
  const at = wanted === undefined || columnOf(rows[byShape]) >= 0 ? byShape : (rowByName(rows, wanted) ?? byShape);
  const [row, next] = [rows[at], rows.at(at + 1)];
  const column = columnOf(row);
  const written = column < 0 ? holdsNames(sheet, row, next) : !isRainyDay(row, next, column);
  if (!written && required) {
    const message = `Line ${row.line} of ${sheet.file} holds values where the columns' names should be.`;
    sheet.rejectLine(row.line, `${message} Add a row of names above it, with ${quote(wanted ?? "")} among them.`);
  }

  const above = rows.slice(0, at);
  const inPairs = (): boolean => rows.slice(at).every(({ cells }) => /^-?\d+,\d+$/.test(cells.join()));
  if (!written && above.at(-1)?.cells.length === 1 && sheet.delimiter === "," && inPairs()) {
    const message = `Line ${row.line}, ${quote(row.cells.join())}, could be two numbers or one with a decimal comma.`;
    sheet.rejectLine(row.line, `${message} Name both columns in the row above, or write a decimal point.`);
  }

  const notes: Finding[] = [];
  // A plain title needs no note; anything that might be names or data does.
  if (above.some(({ cells }) => !written || extent(cells) >= extent(row.cells) || cells.some(isNumber))) {
    const lines = listLines(above.map(({ line }) => line));
    notes.push(sheet.aboutLine(above[0].line, `Skipped ${lines}: the table starts on line ${row.line}.`));
  }
  if (!written && row.cells.length > 2 && countsUp(row.cells)) {
    const message = `Line ${row.line} holds only numbers, so it is day 1. If they name the experts, put a letter in each.`;
    notes.push(sheet.aboutLine(row.line, message));
  }
  const isShort = written && skipsRowNumbers(sheet, row, rows.slice(at + 1));
  return new Header(sheet, isShort ? sheet.indent(row) : row, written, notes);
}

/** The widest row that holds `wanted` and no values. */
function rowByName(rows: readonly Row[], wanted: string): number | undefined {
  const name = fold(wanted);
  let best: number | undefined;
  let widest = usualExtent(rows) - 1;
  rows.forEach(({ cells }, at) => {
    const others = cells.filter((cell) => fold(cell) !== name);
    if (others.length !== cells.length - 1 || extent(others) === 0 || others.some(isValue)) return;
    if (extent(cells) > widest) [best, widest] = [at, extent(cells)];
  });
  return best;
}

/** Into the sample: the header or, where there is none, the first row of values. Titles are narrower than the table. */
export function firstRowOf({ sample: rows, path, file, rowIs }: Sheet): number {
  if (rows.length === 0) reject(path, `${file} is empty. It needs a row of names, then a row for each ${rowIs}.`);
  const usual = usualExtent(rows);
  const isWide = (at: number): boolean => extent(rows[at].cells) >= usual;
  const isText = (at: number): boolean =>
    rows[at].cells.every((cell) => formOf(cell) === Form.text || cell.trim() === "");
  let at = rows.findIndex((_, candidate) => isWide(candidate));
  const repeats = (at: number): boolean => {
    const filled = rows[at].cells.filter((cell) => cell.trim() !== "");
    return new Set(filled).size < filled.length;
  };
  // A title with commas in it can be as wide as the header below. Units under a header repeat, as names do not.
  const isUnits = (at: number): boolean => repeats(at) && !repeats(at - 1) && extent(rows[at - 1].cells) === usual;
  while (at + 2 < rows.length && isText(at) && isText(at + 1) && isWide(at + 1) && !isUnits(at + 1)) at++;
  // Above values, a narrow row may be a short day or a short header, and must not pass for a title.
  const isTitle = ({ cells }: Row): boolean => extent(cells) === 1 && !isNumber(cells[0]);
  while (at > 0 && rows[at].cells.some(isNumber) && !isTitle(rows[at - 1])) at--;
  return at;
}

/** The commonest, and the greatest of those. */
function usualExtent(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  const extents = rows.map(({ cells }) => extent(cells));
  // However many lines of title there are, they do not outvote the rows of numbers.
  const withNumbers = extents.filter((_, at) => rows[at].cells.some(isNumber));
  for (const width of withNumbers.length > 0 ? withNumbers : extents) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

/** Whether a row is a header and not the first day. Names may be numbers, as in `date,GFS,538` or `,0,1,2`. */
function holdsNames(sheet: Sheet, { cells, line }: Row, next: Row | undefined): boolean {
  const numbers = cells.filter(isNumber);
  if (numbers.length === 0) return !cells.every(looksMistyped);
  if (!numbers.every((cell) => formOf(cell) & Form.integer)) return false;
  const isName = (cell: string): boolean => /\p{L}{2}/u.test(cell) && formOf(cell) === Form.text;
  const first = cleanName(cells[0]);
  if (namesDays(first)) return true;
  const namesOverNumbers = cells.filter((cell, column) => isName(cell) && isNumber(next?.cells[column] ?? ""));
  if (namesOverNumbers.length >= numbers.length) return true;
  if (isNumber(first) || numbers.length < 2 || !countsUp(numbers)) return false;
  if (first === "") return true;
  if (!isName(first)) return false;
  const message = `Line ${line} of ${sheet.file} could be the experts' names or the first day.`;
  sheet.rejectLine(line, `${message} Start the file with a row of names that have letters in them.`);
}

/** Whether the "rain" that was looked for in `column` is an outcome, in a file with no header. */
function isRainyDay({ cells }: Row, next: Row | undefined, column: number): boolean {
  const isWeather = WEATHER.test(cells[column]) && WEATHER.test(next?.cells[column] ?? "");
  return isWeather && cells.some((cell, at) => at !== column && isValue(cell)) && !namesDays(cleanName(cells[0]));
}

/**
 * Whether the rows start with numbers that the header has no cell for, as R writes them. Bare decimal commas also
 * make rows longer, so between commas only quotes show it.
 */
function skipsRowNumbers(sheet: Sheet, { cells: names }: Row, below: readonly Row[]): boolean {
  const isLonger = below.every(({ cells }) => cells.length === names.length + 1);
  if (!isLonger || !below.some(({ cells }) => extent(cells) > names.length)) return false;
  const numbers = below.map(({ cells }) => cells[0]);
  if (!numbers.every((cell, at) => /^\d+$/.test(cell) && Number(cell) > Number(numbers[at - 1] ?? 0))) return false;
  // Under "day" they are the days, and another name is missing, unless days follow them.
  const second = below.map(({ cells }) => cells[1]);
  if (namesDays(cleanName(names[0])) && !second.every((cell) => !isNumber(cell) || /^[1-9]\d*$/.test(cell)))
    return false;
  return sheet.startsWithQuote(below[0].line) || (sheet.delimiter !== "," && countsUp(["0", ...numbers]));
}

export function countsUp(cells: readonly string[]): boolean {
  return cells.every((cell, at) => Number(cell) === Number(cells[0]) + at);
}

/** A single letter is more likely an expert's name than a yes or a no. */
function isValue(cell: string): boolean {
  return isNumber(cell) || (formOf(cell) === Form.word && cell.trim().length > 1);
}
