// Whether the numbers are of a size that makes sense.
import { counted, formatInterval, formatNumber } from "../../text/numbers";
import { inNotation } from "../../worlds/notation";
import { MAX_MAGNITUDE } from "../limits";
import { type Finding, MOST_FINDINGS } from "../problem";
import { Form } from "./cell-reader";
import type { Column } from "./column";
import type { Expert } from "./roles";
import { areMistypedBits } from "./slips";
import type { Source } from "./source";
import type { Table } from "./table";

/** A regression's forecast of a 0 or 1 may stray this far outside [0, 1]. */
const SLACK = 0.5;
export const LARGEST_CHANCE = 1 + SLACK;
/** Over fewer days, outcomes that are nearly all 0 or 1 may be so by chance. */
const TELLING_DAYS = 10;
/** Above this, a forecast of what turns out 0 or 1 is more likely a percentage than an amount. */
const TELLING_PERCENTAGE = 10;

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

function isOther(outcome: number): boolean {
  return outcome !== 0 && outcome !== 1;
}

/** Undefined unless the outcomes are 0 and 1 but for slips. `first` is the first slip, and `most` the greatest forecast. */
function checkStrayOutcomes(
  source: Source,
  { values, outcomes, experts }: Table,
  first: [line: number, column: number],
  most: number,
): Finding[] | undefined {
  const { key, scale } = source.request;
  let [zeros, ones] = [0, 0];
  for (let day = 0; day < outcomes.length; day++) {
    if (outcomes[day] === 0) zeros++;
    else if (outcomes[day] === 1) ones++;
  }
  if (!areMistypedBits(zeros, ones, outcomes.length)) return undefined;
  const strays = outcomes.length - zeros - ones;
  const rest = `is ${strays === 1 ? "the only outcome that is" : `the first of only ${counted(strays, "outcome")} that are`} not 0 or 1`;
  const isPercentage = (value: number, at: number): boolean =>
    value > TELLING_PERCENTAGE && !isOther(outcomes[Math.floor(at / experts.length)]);
  if (scale === undefined && values.some(isPercentage)) {
    const mend = 'Correct it and add "scale": 0.01 or, if all are amounts, add "scale": 1.';
    source.rejectCell(...first, `${rest}, and the forecasts look like percentages. ${mend}`, [key, "outcome"]);
  }
  const isOutOfReach = most <= LARGEST_CHANCE && outcomes.some((value) => value > LARGEST_CHANCE || value < -SLACK);
  if (outcomes.length < TELLING_DAYS && !isOutOfReach) return undefined;
  return [source.aboutCell(...first, `${rest}. Check that it is meant.`, [key, "outcome"])];
}

/** A column that the scenario does not list, and that is mostly far from every outcome, may be dates or another quantity. */
function noteFarExperts(source: Source, { values, outcomes }: Table, experts: readonly Expert[]): Finding[] {
  const { request, header, sheet } = source;
  let [low, high] = [Infinity, -Infinity];
  for (let day = 0; day < outcomes.length; day++) {
    if (outcomes[day] < low) low = outcomes[day];
    if (outcomes[day] > high) high = outcomes[day];
  }
  if (request.experts || low === high) return [];
  // A few outcomes may lie close together by chance, so their size counts as well as their spread.
  const margin = Math.max(2 * (high - low), -low / 2, high / 2);
  const isMostlyFar = (_: Expert, expert: number): boolean => {
    let lead = 0;
    // Stops once the days that are left cannot change the answer.
    for (let day = 0; day < outcomes.length - Math.abs(lead); day++) {
      const value = values[day * experts.length + expert];
      if (!Number.isNaN(value)) lead += value < low - margin || value > high + margin ? 1 : -1;
    }
    return lead > 0;
  };
  return experts
    .filter(isMostlyFar)
    .slice(0, MOST_FINDINGS)
    .map(({ column: { index }, path }) => {
      const message = `Most numbers in ${header.describe(index)} lie far outside the outcomes' range, ${formatInterval(low, high)}.`;
      const { cause } = sheet.cell(header.row.line, index);
      return { path, message: `${message} If the column is no expert, list the "experts".`, cause };
    });
}
