// Outcomes that are not all 0 or 1: whether a few are mistyped, and whether the forecasts are of the same quantity.
import { counted, formatInterval } from "../../text/numbers";
import { type Finding, MOST_FINDINGS } from "../problem";
import type { Expert } from "./roles";
import { areMistypedBits } from "./slips";
import type { Source } from "./source";
import type { Table } from "./table";

/** A regression's forecast of a 0 or 1 may stray this far outside [0, 1]. */
export const SLACK = 0.5;
export const LARGEST_CHANCE = 1 + SLACK;
/** Over fewer days, outcomes that are nearly all 0 or 1 may be so by chance. */
const TELLING_DAYS = 10;
/** Above this, a forecast of what turns out 1 is more likely a percentage than an amount. */
const TELLING_PERCENTAGE = 10;

export function isOther(outcome: number): boolean {
  return outcome !== 0 && outcome !== 1;
}

/** Undefined unless the outcomes are 0 and 1 but for slips. `first` is the first slip, and `most` the greatest forecast. */
export function checkStrayOutcomes(
  source: Source,
  table: Table,
  first: [line: number, column: number],
  most: number,
): Finding[] | undefined {
  const { key, scale } = source.request;
  const { outcomes } = table;
  let [zeros, ones] = [0, 0];
  for (let day = 0; day < outcomes.length; day++) {
    if (outcomes[day] === 0) zeros++;
    else if (outcomes[day] === 1) ones++;
  }
  if (!areMistypedBits(zeros, ones, outcomes.length)) return undefined;
  const strays = outcomes.length - zeros - ones;
  const rest = `is ${strays === 1 ? "the only outcome that is" : `the first of only ${counted(strays, "outcome")} that are`} not 0 or 1`;
  const mayBePercentages = scale === undefined && most > TELLING_PERCENTAGE;
  if (mayBePercentages && areLargeOnOnes(table)) {
    const mend = 'Correct it and add "scale": 0.01 or, if all are amounts, add "scale": 1.';
    source.rejectCell(...first, `${rest}, and the forecasts look like percentages. ${mend}`, [key, "outcome"]);
  }
  const isOutOfReach = most <= LARGEST_CHANCE && outcomes.some((value) => value > LARGEST_CHANCE || value < -SLACK);
  if (outcomes.length < TELLING_DAYS && !isOutOfReach && !mayBePercentages) return undefined;
  return [source.aboutCell(...first, `${rest}. Check that it is meant.`, [key, "outcome"])];
}

/** Whether most forecasts of the days that turn out 1 are large. Among amounts, one may be a false alarm. */
function areLargeOnOnes({ values, outcomes, experts }: Table): boolean {
  let lead = 0;
  for (let at = 0; at < values.length; at++) {
    const counts = outcomes[Math.floor(at / experts.length)] === 1 && !Number.isNaN(values[at]);
    if (counts) lead += values[at] > TELLING_PERCENTAGE ? 1 : -1;
  }
  return lead > 0;
}

/** A column that the scenario does not list, and that is mostly far from every outcome, may be dates or another quantity. */
export function noteFarExperts(source: Source, { values, outcomes }: Table, experts: readonly Expert[]): Finding[] {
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
