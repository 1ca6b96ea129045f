// Whether the numbers are of a size that makes sense.
import { formatNumber } from "../../text/numbers";
import { inNotation } from "../../worlds/notation";
import { MAX_MAGNITUDE } from "../limits";
import type { Finding } from "../problem";
import { Form } from "./cell-reader";
import type { Column } from "./column";
import { checkStrayOutcomes, isOther, LARGEST_CHANCE, noteFarExperts, SLACK } from "./outcomes";
import type { Expert } from "./roles";
import type { Source } from "./source";
import type { Table } from "./table";

export const TOO_LARGE = `is too large: the limit is ±${formatNumber(MAX_MAGNITUDE)}. Use a larger unit.`;

export function isHuge(value: number): boolean {
  return Math.abs(value) > MAX_MAGNITUDE;
}

/** Throws for what cannot be right, and returns notes on what is only odd. */
export function checkSizes(source: Source, table: Table, experts: readonly Expert[], outcome?: Column): Finding[] {
  const { key, scale, signs } = source.request;
  const { values, outcomes, lines, pending } = table;
  const findValue = (test: (value: number, column: Column) => boolean): [line: number, column: number] | undefined => {
    for (let day = 0, at = 0; day < lines.length; day++) {
      for (const { column } of experts) if (test(values[at++], column)) return [lines[day], column.index];
    }
    for (const { forecasts, line } of pending) {
      const found = experts.find(({ column }, at) => test(forecasts[at] ?? Number.NaN, column));
      if (found) return [line, found.column.index];
    }
    return undefined;
  };
  const findOutcome = (test: (value: number) => boolean): [line: number, column: number] | undefined => {
    const day = outcomes.findIndex(test);
    return outcome && day >= 0 ? [lines[day], outcome.index] : undefined;
  };
  let [least, most] = [0, 0];
  for (const list of [values, Float64Array.from(pending.flatMap(({ forecasts }) => forecasts.map(Number)))]) {
    for (let at = 0; at < list.length; at++) {
      if (list[at] < least) least = list[at];
      if (list[at] > most) most = list[at];
    }
  }

  const huge = isHuge(least) || isHuge(most) ? findValue(isHuge) : findOutcome(isHuge);
  if (huge) source.rejectCell(...huge, TOO_LARGE);

  const isLarge = (value: number): boolean => value > LARGEST_CHANCE;
  const other = findOutcome(isOther);
  if (outcome && !other) {
    const every = `every outcome is ${signs ? "+1 or −1" : "0 or 1"}`;
    const large = isLarge(most) && findValue(isLarge);
    if (large) {
      const orList = source.request.experts ? "" : ' If the column is no expert, list the "experts".';
      const mend =
        scale === undefined
          ? `If the forecasts are percentages, add "scale": 0.01; otherwise correct the cell.${orList}`
          : `That is with "scale": ${scale}; change the scale or correct the cell.${orList}`;
      const path = scale === undefined ? undefined : [key, "scale"];
      source.rejectCell(
        ...large,
        `is a forecast above ${inNotation(LARGEST_CHANCE, { signs })}, but ${every}. ${mend}`,
        path,
      );
    }
    const low = least < -SLACK && findValue((value) => value < -SLACK);
    const rest = `counts as a forecast, though ${every}. If it stands for no forecast, leave it empty.`;
    return low ? [source.aboutCell(...low, rest)] : [];
  }

  if (other && outcome?.has(Form.word)) {
    const rest = `is not 0 or 1, but the outcome on line ${outcome.firstLine(Form.word)} is a word for one of them.`;
    source.rejectCell(...other, `${rest} Correct it, or leave it empty.`, [key, "outcome"]);
  }
  if (scale === undefined && (outcome?.has(Form.percent) || experts.some(({ column }) => column.has(Form.percent)))) {
    const forecast = findValue((value, column) => isLarge(value) && !column.has(Form.percent));
    const bare = forecast ?? (outcome?.has(Form.percent) ? undefined : findOutcome(isLarge));
    const rest = "has no percent sign, but other columns do, and 50% is read as 0.5. Write all columns one way";
    if (bare) source.rejectCell(...bare, `${rest}${outcome ? `, or add "scale": ${forecast ? 0.01 : 100}` : ""}.`);
  }
  if (!other) return [];
  return checkStrayOutcomes(source, table, other, most) ?? noteFarExperts(source, table, experts);
}
