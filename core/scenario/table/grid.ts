// The rows under the header as numbers, without totals and remarks. It takes no view on what a column is.
import { counted } from "../../text/numbers";
import { MAX_DAYS } from "../limits";
import type { Finding } from "../problem";
import { cleanCell, Form, formOf, isNumber, looksMistyped } from "./cell-reader";
import type { Column } from "./column";
import { fold, type Header } from "./header";
import { Labels } from "./labels";
import { extent, type Row, type Sheet } from "./sheet";
import { CLOSING_ROWS, findSummaries, namesSummary, noteSummaries } from "./summaries";
import { listLines, quote } from "./wording";

export interface Grid {
  readonly columns: readonly Column[];
  /** `values[row * columns.length + column]`. NaN for a blank or text. */
  readonly values: Float64Array;
  /** Each row's line. */
  readonly lines: Int32Array;
  /** Each row's cell in the column that was asked for as text. */
  readonly texts: string[];
  readonly notes: readonly Finding[];
}

const OTHER_DELIMITER = /[,;\t|]-?\d/;

/** The grid's columns may be fresh copies of `columns`. */
export function readGrid(sheet: Sheet, header: Header, columns: readonly Column[], textColumn?: number): Grid {
  const { firstDay } = header;
  if (!firstDay)
    sheet.rejectLine(header.row.line, `${sheet.file} has no rows under its header. Add a row for each ${sheet.rowIs}.`);
  const above = sheet.sample.filter(({ line }) => line < firstDay.line).length;
  if (sheet.rowIs === "day" && sheet.mostRows - above > MAX_DAYS) sheet.rejectLength();
  checkUnits(sheet, header, firstDay);
  const labels = new Labels(sheet, header);
  const whole = readRows(sheet, header, labels, firstDay, columns, textColumn);
  if (sheet.rowIs !== "day") return whole;

  const summaries = findSummaries(whole, labels, firstDay, whole.closing);
  const { skipped } = summaries;
  // The columns have tallied those rows too, so they start again.
  const fresh = (): Column[] => columns.map((column) => column.afresh());
  const grid = skipped.length === 0 ? whole : readRows(sheet, header, labels, firstDay, fresh(), textColumn, skipped);
  return { ...grid, notes: [...grid.notes, ...noteSummaries(sheet, labels, summaries)] };
}

/** In one pass, without the rows at the lines `skipped`. `closing` are the last that were read. */
function readRows(
  sheet: Sheet,
  header: Header,
  labels: Labels,
  firstDay: Row,
  columns: readonly Column[],
  textColumn?: number,
  skipped?: readonly number[],
): Grid & { closing: Row[] } {
  const width = header.names.length;
  const mostFilled = header.written ? header.row.cells.length : width;
  // Some programs end every row but the header with a delimiter. On one row alone it may mean that cells have moved.
  const mostCells = Math.max(header.row.cells.length, firstDay.cells.length);
  // A row has a character for each of its cells, so a file of short lines cannot make this large.
  const capacity = Math.min(sheet.mostRows, Math.ceil(sheet.text.length / width) + 1);
  const values = new Float64Array(capacity * columns.length);
  const lines = new Int32Array(capacity);
  const texts: string[] = [];
  const footer: number[] = [];
  const overhanging: number[] = [];
  let footerStart: Row | undefined;
  const recent: (readonly string[])[] = [];
  let rows = 0;

  sheet.eachRow(firstDay.line, (cells, line) => {
    if (skipped?.includes(line)) return;
    if (header.written && repeats(header, cells)) {
      sheet.rejectLine(line, `Line ${line} repeats the header on line ${header.row.line}. Remove it.`);
    }
    const followsTotal = sheet.rowIs === "day" && footerStart && continuesSummary(footerStart, cells, labels);
    if (followsTotal || (rows > 0 && isFooter(cells, columns))) {
      footerStart ??= { cells, line };
      footer.push(line);
      return;
    }
    if (footerStart) rejectInterruption(sheet, footerStart, line);
    if (cells.length !== width) {
      const filled = extent(cells);
      if (cells.length < width || cells.length > mostCells || filled > mostFilled) {
        rejectRagged(sheet, header, { cells, line });
      }
      if (filled > width) overhanging.push(line);
    }
    for (let at = 0, to = rows * columns.length; at < columns.length; at++) {
      const column = columns[at];
      values[to + at] = column.read(cells[column.index], line);
    }
    if (textColumn !== undefined) texts.push(cleanCell(cells[textColumn]));
    recent[rows % CLOSING_ROWS] = cells;
    lines[rows++] = line;
  });

  const notes: Finding[] = [];
  if (overhanging.length > 0) {
    const message = `Left out the cells to the right of the last named column, on ${listLines(overhanging)}.`;
    notes.push(sheet.aboutLine(overhanging[0], message));
  }
  if (footerStart) {
    const message = `Skipped ${listLines(footer)}, from ${quote(footerStart.cells[0])}`;
    notes.push(sheet.aboutLine(footer[0], `${message}: a total or remark under the table is not ${aRow(sheet)}.`));
  }
  const closing = recent.map((_, at) => {
    const row = rows - recent.length + at;
    return { cells: recent[row % CLOSING_ROWS], line: lines[row] };
  });
  return { columns, values, lines: lines.subarray(0, rows), texts, notes, closing };
}

/** As where two files were joined. Names that are all values, such as 0 and 1, could be a day as well. */
function repeats({ row: { cells: names } }: Header, cells: readonly string[]): boolean {
  if (cells[0] !== names[0] || cells[1] !== names[1]) return false;
  const isSame = names.every((name, at) => fold(name) === fold(cells[at] ?? ""));
  return isSame && names.some((name) => formOf(name) === Form.text);
}

/** A first row with no date and no value, and with text over several numbers. */
function checkUnits(sheet: Sheet, header: Header, { cells, line }: Row): void {
  if (cells.some((cell) => formOf(cell) & (Form.number | Form.word) || looksMistyped(cell))) return;
  const below = sheet.sample.find((row) => row.line > line)?.cells ?? [];
  const units = cells.filter((cell, at) => formOf(cell) === Form.text && isNumber(below[at] ?? ""));
  if (units.length < 2 || /\d/.test(cells[0]) || repeats(header, cells)) return;
  const message = `Line ${line}, ${quote(cells.join(sheet.delimiter))}, looks like units or a second row of names`;
  sheet.rejectLine(line, `${message}, not ${aRow(sheet)}. Remove it: a table has one row of names.`);
}

/** A row of totals, or a remark such as "Source: …". Neither may have days below it. */
function isFooter(cells: readonly string[], columns: readonly Column[]): boolean {
  const [first] = cells;
  if (first[0] <= "9" && first[0] >= "0") return false;
  if (namesSummary(first)) return true;
  if (extent(cells) > 1 || columns.length === 1) return false;
  if (formOf(first) !== Form.text || looksMistyped(first) || OTHER_DELIMITER.test(first)) return false;
  // In a column of text, it is the label of a day with no numbers.
  return cells.length === 1 || columns[0].texts === 0;
}

/** As "SD" does under "Mean". A label with digits may be a date in another spelling. */
function continuesSummary(start: Row, cells: readonly string[], labels: Labels): boolean {
  return namesSummary(start.cells[0]) && labels.areBrokenBy(cells) && !/\d/.test(cells[0]);
}

function aRow({ rowIs }: Sheet): string {
  return `${rowIs === "day" ? "a" : "an"} ${rowIs}`;
}

function rejectInterruption(sheet: Sheet, { cells, line }: Row, next: number): never {
  const message = `Line ${line}, ${quote(cells[0])}, is not ${aRow(sheet)}, yet more ${sheet.rowIs}s follow it from line ${next}.`;
  sheet.rejectLine(line, `${message} Remove it, or give it a cell for each column and another label.`);
}

function rejectRagged(sheet: Sheet, header: Header, { cells, line }: Row): never {
  const mend =
    cells.length < header.names.length
      ? `Give it a cell for each column${sheet.rowIs === "day" ? "; a missing forecast is an empty cell" : ""}.`
      : sheet.delimiter === ","
        ? "Remove the extra cells, or put quotes around any cell with a comma in it, such as a decimal comma."
        : "Remove the extra cells, or name their columns.";
  const found = `Line ${line}, ${quote(cells.join(sheet.delimiter))}, has ${counted(cells.length, "cell")}`;
  const expected = `${header.written ? "the header on " : ""}line ${header.row.line} has ${header.names.length}`;
  sheet.rejectLine(line, `${found}, but ${expected}. ${mend}`);
}
