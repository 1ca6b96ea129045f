// CSV that a spreadsheet reads as it was meant.
/// <reference path="../scenario/table/papaparse.d.ts" />
import Papa from "papaparse";

/** Without the byte-order mark, Excel garbles names that are not ASCII. */
export const CSV_START = "\uFEFF";
/** What a spreadsheet would take for a formula. */
export const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** The same, or for a number, a date or a truth value. */
const NO_NAME = new RegExp(`${FORMULA.source}|^[\\s.]*\\d[\\d\\s.,:/%e+-]*$|^(true|false)$`, "i");

export function csvCell(text: string): string {
  return Papa.unparse([[text]], { escapeFormulae: FORMULA });
}

/** A name such as 007 or 1-2 stays as it is spelt. */
export function csvName(name: string): string {
  return Papa.unparse([[name]], { escapeFormulae: NO_NAME });
}
