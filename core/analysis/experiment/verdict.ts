// Judges a bound on the mean from the runs' cost − limit on each sampled day.
import type { Check, Curve } from "./contract";
import { studentQuantile } from "./student";

/** The chance, over a whole experiment, of calling a true bound violated. */
const FALSE_ALARM = 1e-6;
/** With fewer, a mean is too far from normal for so small a chance to be believed. */
export const FEWEST_TO_CONVICT = 10;

export interface Jury {
  readonly runs: number;
  /** Standard errors in a 95% interval, and in the evidence that a violation needs. */
  readonly t: number;
  readonly strict: number;
}

/** `looks` counts every day, value and learner at which a violation could be called. */
export function juryOf(runs: number, looks: number): Jury {
  return {
    runs,
    t: runs > 1 ? studentQuantile(0.025, runs - 1) : 0,
    strict: runs >= FEWEST_TO_CONVICT ? studentQuantile(FALSE_ALARM / looks, runs - 1) : Infinity,
  };
}

/** `width` is the range of one day's cost. */
export function judgeMean(
  { mean, sd, margin }: Curve,
  days: readonly number[],
  width: number,
  { runs, strict }: Jury,
): Pick<Check, "status" | "excess"> {
  const on = (index: number): Check["excess"] => ({ day: days[index], mean: mean[index], margin: margin[index] });
  // Costs of 0 or 1 can agree in every run by luck, so the spread is never taken for less than a coin's.
  const scores = mean.map((each, i) => (each * Math.sqrt(runs)) / Math.max(sd[i], width / 2));
  const strongest = scores.indexOf(Math.max(...scores));
  if (scores[strongest] > strict) return { status: "violated", excess: on(strongest) };
  // Every day must pass, so looking at many makes this no easier and needs no correction.
  const doubtful = mean.findLastIndex((each, i) => runs === 1 || each + margin[i] > 0);
  return doubtful < 0
    ? { status: "holds", excess: on(days.length - 1) }
    : { status: "undecided", excess: on(doubtful) };
}
