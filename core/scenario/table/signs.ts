// A table whose outcomes are written as +1 and −1.
import { fromSign, SIGNS_UNSTATED } from "../../worlds/notation";
import { Form } from "./cell-reader";
import type { Roles } from "./roles";
import type { Source } from "./source";
import type { Table } from "./table";

/** The table in 1 and 0. It takes over the arrays. */
export function withoutSigns(source: Source, table: Table, { outcome, experts }: Roles): Table {
  const { signs } = source.request;
  const { values, outcomes, lines, pending } = table;
  if (!outcome || signs === false) return table;
  const stray = outcomes.findIndex((value) => Math.abs(value) !== 1);
  if (!signs) {
    const minus = stray < 0 ? outcomes.indexOf(-1) : -1;
    if (minus >= 0)
      source.rejectCell(lines[minus], outcome.index, `is neither rain (1) nor dry (0). ${SIGNS_UNSTATED}`);
    return table;
  }
  if (stray >= 0)
    source.rejectCell(
      lines[stray],
      outcome.index,
      'is not +1 or −1, as an outcome is with "signs". Write each value as its sign, or set "signs": false for plain numbers.',
    );
  // "No" is read as 0, which here is a forecast of ½.
  const worded = experts.find(({ column }) => column.has(Form.word))?.column;
  if (worded) source.rejectCell(worded.firstLine(Form.word), worded.index, 'is a word. With "signs", write +1 or −1.');
  for (const list of [values, outcomes]) for (let at = 0; at < list.length; at++) list[at] = fromSign(list[at]);
  return {
    ...table,
    pending: pending.map((row) => ({
      ...row,
      forecasts: row.forecasts.map((each) => (each === null ? null : fromSign(each))),
    })),
  };
}
