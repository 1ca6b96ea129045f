// Which row names the columns, and which column a name means.

import { suggest } from "../near-miss";
import { type Finding, type Path, reject } from "../problem";
import { cleanCell, Form, formOf, looksMistyped } from "./cell-reader";
import { extent, type Row, type Sheet } from "./sheet";
import { listLines, quote } from "./wording";

/** Names that say that a column tells the time. */
const TIME_NAME = /^(date|datum|fecha|time|datetime|timestamp|year|month)$/i;
/** Names that say that a column numbers the rows, if its cells agree. */
const COUNTER_NAME = /^(day|week|round|step|period|trial|row|index|id|t|n|no\.?|#)$/i;
/** What pandas calls a column with no name. */
const NO_NAME = /^Unnamed: \d+$/;

export class Header {
  /** Empty for a column with no name. */
  readonly names: readonly string[];
  private readonly columnsByName = new Map<string, number[]>();

  /** Where the file has no header, `row` is its first day, `written` is false and the names are made up. */
  constructor(
    private readonly sheet: Sheet,
    readonly row: Row,
    readonly written: boolean,
    readonly notes: readonly Finding[],
  ) {
    let experts = 0;
    const width = extent(row.cells);
    this.names = row.cells.map((cell, column) => {
      if (written) return NO_NAME.test(cell) ? "" : cleanName(cell);
      const unnamed = column >= width || (column === 0 && formOf(cell) === Form.text && !looksMistyped(cell));
      return unnamed ? "" : `Expert ${++experts}`;
    });
    this.names.forEach((name, column) => {
      const namesakes = this.columnsByName.get(fold(name));
      if (namesakes) namesakes.push(column);
      else if (name !== "") this.columnsByName.set(fold(name), [column]);
    });
  }

  /** The column, from 0, that the scenario names at `path`. Case and spaces count only where they tell columns apart. */
  find(name: string, path: Path): number {
    const alike = this.columnsByName.get(fold(name)) ?? this.rejectUnknown(name, path);
    const same = alike.filter((column) => this.names[column] === cleanName(name));
    const [column, repeat] = same.length > 0 ? same : alike;
    if (repeat === undefined) return column;
    const message = `Columns ${column + 1} and ${repeat + 1} on line ${this.row.line} are both named ${quote(name)}.`;
    reject(path, `${message} Give each its own name.`, { cause: this.sheet.cell(this.row.line, repeat).cause });
  }

  /** Such as `column "Ben"` or `column 3`. */
  describe(column: number): string {
    return `column ${this.written && this.names[column] ? quote(this.names[column]) : column + 1}`;
  }

  private rejectUnknown(name: string, path: Path): never {
    const known = this.names.filter((other) => other !== "");
    const { advice, meant } = suggest(name, known);
    const { file } = this.sheet;
    if (known.length > 1 || meant !== undefined) {
      const { cause } = this.sheet.aboutLine(this.row.line, "");
      reject(path, `${file} has no column ${quote(name)} on line ${this.row.line}. ${advice}`, { cause, meant });
    }
    const message = `Line ${this.row.line} of ${file} is one cell, ${quote(known.join(""))}, with no column ${quote(name)}.`;
    this.sheet.rejectLine(this.row.line, `${message} Separate the columns with commas, semicolons or tabs.`);
  }
}

export function tellsTime(name: string): boolean {
  return TIME_NAME.test(name);
}

export function countsRows(name: string): boolean {
  return COUNTER_NAME.test(name);
}

/** `wanted` is a name that the header should hold. */
export function findHeader(sheet: Sheet, wanted: string | undefined, required: boolean): Header {
  const rows = sheet.sample;
  if (rows.length === 0)
    reject(sheet.path, `${sheet.file} is empty. It needs a row of names, then a row for each day.`);
  const at = rowByName(rows, wanted) ?? rowByShape(rows);
  const row = rows[at];
  const written = row.cells.some((cell) => fold(cell) === fold(wanted ?? "\0")) || holdsNames(sheet, row, rows[at + 1]);
  if (!written && required) {
    const message = `Line ${row.line} of ${sheet.file} holds values where the columns' names should be.`;
    sheet.rejectLine(row.line, `${message} Add a row of names above it, with ${quote(wanted ?? "")} among them.`);
  }

  const notes: Finding[] = [];
  // A plain title needs no note; anything that might be names or data does.
  const above = rows.slice(0, at);
  if (above.some(({ cells }) => !written || extent(cells) >= extent(row.cells) || cells.some(isNumber))) {
    const lines = listLines(above.map(({ line }) => line));
    notes.push(sheet.aboutLine(above[0].line, `Skipped ${lines}: the table starts on line ${row.line}.`));
  }
  if (!written && row.cells.length > 2 && countsUp(row.cells)) {
    const message = `Line ${row.line} holds only numbers, so it is day 1. If they name the experts, put a letter in each.`;
    notes.push(sheet.aboutLine(row.line, message));
  }
  return new Header(sheet, row, written, notes);
}

/** The widest row that holds `wanted` and no values. */
function rowByName(rows: readonly Row[], wanted: string | undefined): number | undefined {
  if (wanted === undefined) return undefined;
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

/** The header or, where there is none, the first day. Titles are narrower than the table. */
function rowByShape(rows: readonly Row[]): number {
  const usual = usualExtent(rows);
  const isWide = (at: number): boolean => extent(rows[at].cells) >= usual;
  const isText = (at: number): boolean =>
    rows[at].cells.every((cell) => formOf(cell) === Form.text || cell.trim() === "");
  let at = rows.findIndex((_, candidate) => isWide(candidate));
  // A title with commas in it can be as wide as the header below.
  while (at + 2 < rows.length && isText(at) && isText(at + 1) && isWide(at + 1)) at++;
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
  if (tellsTime(first) || countsRows(first)) return true;
  const namesOverNumbers = cells.filter((cell, column) => isName(cell) && isNumber(next?.cells[column] ?? ""));
  if (namesOverNumbers.length >= numbers.length) return true;
  if (isNumber(first) || numbers.length < 2 || !countsUp(numbers)) return false;
  if (first === "") return true;
  if (!isName(first)) return false;
  const message = `Line ${line} of ${sheet.file} could be the experts' names or the first day.`;
  sheet.rejectLine(line, `${message} Start the file with a row of names that have letters in them.`);
}

function countsUp(cells: readonly string[]): boolean {
  return cells.every((cell, at) => Number(cell) === Number(cells[0]) + at);
}

function isNumber(cell: string): boolean {
  return (formOf(cell) & Form.number) > 0;
}

/** A single letter is more likely an expert's name than a yes or a no. */
function isValue(cell: string): boolean {
  return isNumber(cell) || (formOf(cell) === Form.word && cell.trim().length > 1);
}

function cleanName(cell: string): string {
  return cleanCell(cell).replace(/\s+/g, " ").normalize();
}

function fold(name: string): string {
  return cleanName(name).toLowerCase();
}
