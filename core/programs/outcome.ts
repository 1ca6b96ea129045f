// What is told of a user's program: why it waits, where it differs, why it does, and how it failed.
// These cross to the page within a trace, and so survive JSON. Days count from 1 and experts from 0.
import type { Place, ProgramFault, Role } from "./protocol";

/** Users' programs that have not been started. The learners that need them have played no day. */
export interface Hold {
  /**
   * `no-folder`: the scenario is not a file on disk. `unapproved`: they wait for a click on Run.
   * `unsaved`: the text has changed what they would meet.
   */
  readonly reason: "untrusted" | "no-folder" | "unapproved" | "unsaved";
  /** Files and commands, as the scenario spells them. */
  readonly programs: readonly string[];
}

/** The first day on which a user's learner parts from its reference. */
export interface Difference {
  readonly day: number;
  /** That day's forecasts, in the program's own notation; null against cost vectors. */
  readonly expected: number | null;
  readonly actual: number | null;
  readonly forecastsDiffer: boolean;
  /** The share that differs most, if any does. */
  readonly weight: { readonly expert: number; readonly expected: number; readonly actual: number } | null;
  /** The experts that the two chose, where the reference chooses by rule and they differ. `weight` is then null. */
  readonly choice: { readonly expert: number; readonly expected: number } | null;
  /** What the reference worked out that day, as lines of plain text. */
  readonly arithmetic: readonly string[];
}

/** A known fault that reproduces the learner's answers. */
export interface Diagnosis {
  /** A short name that stays the same from run to run, for counting. */
  readonly fault: string;
  /** What the learner does, and what it should do. */
  readonly message: string;
}

export interface Failure {
  readonly day: number;
  readonly code: ProgramFault["about"]["code"];
  /** It happened in `update` or `observe`. */
  readonly learning?: true;
  /** It is an exception at which a debugger can stop. */
  readonly thrown?: true;
  /** The cause, without the day or the place. */
  readonly message: string;
  /** Its file or command, as the scenario spells it. */
  readonly program: string;
  readonly role: Role;
  readonly place: Place | null;
  readonly traceback: string | null;
  /** The number that was refused, as text since it may be NaN. */
  readonly answer: string | null;
  /** On that day. */
  readonly printed: string | null;
}
