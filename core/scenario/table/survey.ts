// What the columns of a file hold, before any scenario says which is which.
import { Form } from "./cell-reader";
import type { Column } from "./column";
import { isForecast, type Kind, kindOf } from "./column-kind";
import { findHeader } from "./find-header";
import { readAll } from "./plain-numbers";
import { Sheet } from "./sheet";
import { Source } from "./source";

/** A named column with values in it, which could be the outcome or an expert. */
export interface Series {
  readonly name: string;
  readonly kind: Kind;
  /** `bits` are 0 and 1 or words for them; `signs` are −1 and +1. */
  readonly holds: "bits" | "signs" | "numbers";
  readonly filled: number;
  readonly low: number;
  readonly high: number;
  readonly hasPercentSigns: boolean;
  /** From the mean of its row, on average. */
  readonly distance: number;
}

/** In the file's order. Throws a `Rejection` unless there is an outcome and a forecast to be had. */
export function surveyTable(text: string, file: string): Series[] {
  const sheet = new Sheet(text, file, []);
  const header = findHeader(sheet, undefined, false);
  const { line } = header.row;
  if (!header.written)
    sheet.rejectLine(
      line,
      `Line ${line} of ${file} holds values where the columns' names should be. Add a row of names.`,
    );
  const { values, columns, lines } = readAll(new Source({ key: "table", file }, sheet, header));
  const kindIn = (column: Column): Kind => kindOf(column, header.names[column.index]);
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
    let [low, high, away, bits, signs] = [Infinity, -Infinity, 0, true, true];
    eachValue(column, (value, row) => {
      low = Math.min(low, value);
      high = Math.max(high, value);
      away += Math.abs(value - sums[row] / counts[row]);
      bits &&= value === 0 || value === 1;
      signs &&= Math.abs(value) === 1;
    });
    const filled = column.numbers + column.words;
    return {
      name: header.names[column.index],
      kind: kindIn(column),
      holds: bits ? "bits" : signs ? "signs" : "numbers",
      filled,
      low,
      high,
      hasPercentSigns: column.has(Form.percent),
      distance: away / filled,
    };
  });
}
