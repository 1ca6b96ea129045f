// What the columns of a file hold, before any scenario says which is which.
import { Form } from "./cell-reader";
import type { Column } from "./column";
import { isForecast, type Kind, kindOf } from "./column-kind";
import { findHeader } from "./find-header";
import { fold } from "./header";
import { LARGEST_CHANCE } from "./outcomes";
import { readAll } from "./plain-numbers";
import { checkWidth } from "./roles";
import { Sheet } from "./sheet";
import { areFew, areMistypedBits } from "./slips";
import { Source } from "./source";
import { checkCells } from "./spelling";

/** A named column with values in it, which could be the outcome or an expert. */
export interface Series {
  readonly name: string;
  readonly kind: Kind;
  /** `bits` are 0 and 1 or words for them; `signs` are −1 and +1. */
  readonly holds: "bits" | "signs" | "numbers";
  readonly filled: number;
  readonly low: number;
  readonly high: number;
  /** Whether it holds 0 and 1 and a few cells that are neither. */
  readonly hasMistypedBits: boolean;
  /** Whether it fits each scale of chances, but for a few slips. A column may fit both. */
  readonly upToOne: boolean;
  readonly upToHundred: boolean;
  readonly hasPercentSigns: boolean;
  /** From the mean of its row, on average. */
  readonly distance: number;
}

/**
 * In the file's order. Throws a `Rejection` unless there is an outcome and a forecast to be had, or if the column
 * named `outcome` holds a cell that is no outcome.
 */
export function surveyTable(text: string, file: string, outcome?: string): Series[] {
  const sheet = new Sheet(text, file, []);
  const header = findHeader(sheet, outcome, false);
  const { line } = header.row;
  if (!header.written)
    sheet.rejectLine(
      line,
      `Line ${line} of ${file} holds values where the columns' names should be. Add a row of names.`,
    );
  const source = new Source({ key: "table", file }, sheet, header);
  checkWidth(source, [], 1);
  const { values, columns, lines } = readAll(source);
  const asked = outcome ? columns.find(({ index }) => fold(header.names[index]) === fold(outcome)) : undefined;
  checkCells(source, { outcome: asked, experts: [], notes: [] });
  const kindIn = (column: Column): Kind => kindOf(column, header);
  const usable = columns.filter((column) => isForecast(kindIn(column)) && column.numbers + column.words > 0);
  if (usable.length < 2) {
    const need = "It needs a column of outcomes and at least one of forecasts";
    sheet.rejectLine(line, `${file} has fewer than two named columns of numbers. ${need}.`);
  }

  const eachValue = ({ index }: Column, visit: (value: number, row: number) => void): void => {
    for (let row = 0; row < lines.length; row++) {
      const value = values[row * columns.length + index];
      if (!Number.isNaN(value)) visit(value, row);
    }
  };
  const [sums, counts] = [new Float64Array(lines.length), new Int32Array(lines.length)];
  for (const column of usable) {
    eachValue(column, (value, row) => {
      sums[row] += value;
      counts[row]++;
    });
  }
  return usable.map((column) => {
    let [low, high, away, signs] = [Infinity, -Infinity, 0, true];
    let [zeros, ones, overOne, overHundred] = [0, 0, 0, 0];
    eachValue(column, (value, row) => {
      low = Math.min(low, value);
      high = Math.max(high, value);
      away += Math.abs(value - sums[row] / counts[row]);
      if (value === 0) zeros++;
      if (value === 1) ones++;
      if (value > LARGEST_CHANCE) overOne++;
      if (value > 100) overHundred++;
      signs &&= Math.abs(value) === 1;
    });
    const filled = column.numbers + column.words;
    return {
      name: header.names[column.index],
      kind: kindIn(column),
      holds: zeros + ones === filled ? "bits" : signs ? "signs" : "numbers",
      filled,
      low,
      high,
      hasMistypedBits: areMistypedBits(zeros, ones, filled + column.texts),
      // Zeros fit any scale, so they do not outvote the large numbers.
      upToOne: areFew(overOne, filled) && overOne <= filled - zeros - overOne,
      upToHundred: areFew(overHundred, filled),
      hasPercentSigns: column.has(Form.percent),
      distance: away / filled,
    };
  });
}
