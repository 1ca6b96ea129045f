/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import { Form, formOf } from "./cell-reader";

/** The first wins a tie, since commas also stand inside numbers. */
export const DELIMITERS = ["\t", ";", ",", "|"];

/**
 * The delimiter that cuts the most values out of the start of a file. Papaparse's own guess goes by even row lengths,
 * which decimal commas and titles mislead.
 */
export function chooseDelimiter(start: string): string {
  let best = { delimiter: DELIMITERS[0], values: 0, splitRows: 0 };
  for (const delimiter of DELIMITERS.filter((candidate) => start.includes(candidate))) {
    const rows = Papa.parse(start, { delimiter, newline: "\n" }).data.filter((cells) => cells.length > 1);
    let values = 0;
    for (const cells of rows) for (const cell of cells) if (formOf(cell) & (Form.number | Form.word)) values++;
    if ((values - best.values || rows.length - best.splitRows) > 0)
      best = { delimiter, values, splitRows: rows.length };
  }
  return best.delimiter;
}
