import type { ProgramSpec } from "../../../core/scenario/program-schema";

export interface Limits {
  /** Seconds, or null for no limit. */
  readonly toStart: number | null;
  readonly toAnswer: number | null;
  /** Characters printed between a request and its reply. */
  readonly printed: number;
}

/** Starting an interpreter and importing libraries may fairly take longer than a tight limit on answers. */
const LEAST_TO_START = 10;

/** Seconds that a runner gets, past a limit, to say which line it is stuck on. */
export const GRACE = 1.5;

/** In characters. The widest panel's weights take a tenth of this. */
export const LONGEST_LINE = 32_000_000;

export function limitsOf({ timeLimit }: ProgramSpec): Limits {
  return { toStart: Math.max(LEAST_TO_START, timeLimit), toAnswer: timeLimit, printed: 4_000_000 };
}
