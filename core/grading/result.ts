// The contract between the grader and whatever shows a grade. Everything here survives JSON.

import type { Difference } from "../programs/outcome";
import type { Place } from "../programs/protocol";
import type { Span } from "../scenario/problem";

/**
 * `failed`: the requirement was missed. `errored`: nothing could be judged, as after a crash or a time-out.
 * `unchecked`: a well-formed answer to a question whose right answer this copy of the assignment does not hold.
 */
export type TestStatus = "passed" | "failed" | "errored" | "unchecked";

export interface Outcome {
  readonly status: TestStatus;
  /** What happened. */
  readonly message: string;
  /** For counting: the diagnosis's short name or else, if it errored, the kind of error, such as `timeout`. */
  readonly fault?: string;
  /** A known fault that gives the very same answers, and its mend. */
  readonly diagnosis?: string;
  /** In the student's files: the faulty line, the method that answers, or the answer. */
  readonly place?: Place;
  readonly traceback?: string;
  /** By the program, on `day`. */
  readonly printed?: string;
  /** The day to look at: of the crash, of the first difference, or on which the requirement is first broken. */
  readonly day?: number;
  readonly difference?: Difference;
  /** The run that decided the test; of several that pass, or for a mean, the worst. */
  readonly run?: TestRun;
}

export interface TestRun {
  /** A whole scenario, with the seed and the student's part in it. Its one learner is the one that was judged. */
  readonly text: string;
  /** The file that it was made from, relative to the assignment. Paths in `text` are relative to that file. */
  readonly scenario: string;
}

export interface TestResult extends Outcome {
  /** The test's place in the assignment, from 1. */
  readonly number: number;
  readonly name: string;
  readonly span: Span;
  readonly points: number;
  readonly score: number;
  /** What was required, or asked. */
  readonly required?: string;
  readonly hint?: string;
  /** What a student may not see: the whole test, or the runs that decided it. */
  readonly hidden?: "test" | "seeds";
}

export interface Grade {
  readonly title: string;
  /** The name of the program that was run. */
  readonly submission: string | null;
  /** About the submission as a whole. */
  readonly notes: readonly string[];
  readonly score: number;
  readonly points: number;
  readonly tests: readonly TestResult[];
}

export function isMiss({ status }: Outcome): boolean {
  return status === "failed" || status === "errored";
}

/** Without the noise of adding tenths. */
export function total(amounts: readonly number[]): number {
  return Number(amounts.reduce((sum, amount) => sum + amount, 0).toPrecision(12));
}

/**
 * As a student may see it. A submission chooses its own errors, lines, days and figures, and could spell out what
 * it was shown with any of them, so one bit is all that is kept.
 */
export function concealed(result: TestResult): TestResult {
  const { number, name, span, points, score, required, hint, hidden } = result;
  if (!hidden) return result;
  const status = result.status === "errored" ? "failed" : result.status;
  const kept = { number, span, points, score, status, hidden };
  return hidden === "test"
    ? { ...kept, name: `Hidden test ${number}`, message: "This test's details are hidden." }
    : { ...kept, name, required, hint, message: "It passes on the seeds that you have, but not on the hidden ones." };
}
