// The rows under the header as numbers, in one pass. It keeps every row, and takes no view on what a row or column is.
import { counted } from "../../text/numbers";
import { MAX_DAYS, MAX_EXPERTS } from "../limits";
import type { Finding } from "../problem";
import { cleanCell, Form, formOf, looksMistyped } from "./cell-reader";
import type { Column } from "./column";
import type { Header } from "./header";
import { extent, type Row, type Sheet } from "./sheet";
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

const SUMMARY = /^\s*(grand total|totals?|sum|mean|average):?\s*$/i;
const OTHER_DELIMITER = /[,;\t|]-?\d/;

export function readGrid(sheet: Sheet, header: Header, columns: readonly Column[], textColumn?: number): Grid {
  const { firstDay } = header;
  if (!firstDay)
    sheet.rejectLine(header.row.line, `${sheet.file} has no rows under its header. Add a row for each ${sheet.rowIs}.`);
  const above = sheet.sample.filter(({ line }) => line < firstDay.line).length;
  if (sheet.rowIs === "day" && sheet.mostRows - above > MAX_DAYS) sheet.rejectLength();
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
  let rows = 0;

  sheet.eachRow(firstDay.line, (cells, line) => {
    if (rows > 0 && isFooter(cells, columns)) {
      footerStart ??= { cells, line };
      footer.push(line);
      return;
    }
    if (footerStart) rejectInterruption(sheet, footerStart);
    if (rows === MAX_EXPERTS && sheet.rowIs !== "day") rejectCrowd(sheet, line);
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
  return { columns, values, lines: lines.subarray(0, rows), texts, notes };
}

/** A row of totals, or a remark such as "Source: …". Neither may have days below it. */
function isFooter(cells: readonly string[], columns: readonly Column[]): boolean {
  const [first] = cells;
  if (first[0] <= "9" && first[0] >= "0") return false;
  if (SUMMARY.test(first)) return true;
  if (extent(cells) > 1 || columns.length === 1) return false;
  if (formOf(first) !== Form.text || looksMistyped(first) || OTHER_DELIMITER.test(first)) return false;
  // In a column of text, it is the label of a day with no numbers.
  return cells.length === 1 || columns[0].texts === 0;
}

function aRow({ rowIs }: Sheet): string {
  return `${rowIs === "day" ? "a" : "an"} ${rowIs}`;
}

function rejectCrowd(sheet: Sheet, line: number): never {
  const limit = counted(MAX_EXPERTS, sheet.rowIs);
  sheet.rejectLine(line, `${sheet.file} has more rows than the limit of ${limit}. Use a part of it.`);
}

function rejectInterruption(sheet: Sheet, { cells, line }: Row): never {
  const message = `Line ${line}, ${quote(cells[0])}, is not ${aRow(sheet)}, yet more ${sheet.rowIs}s follow it.`;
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
