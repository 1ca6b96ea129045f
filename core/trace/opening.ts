import type { Run } from "./run";

/** The weights as they stood when the learner committed, which its update then overwrites. */
export interface Opening {
  readonly shares: Float64Array;
  readonly logBefore: Float64Array;
}

/** Plays the next day. */
export function playKeepingOpening(run: Run): Opening {
  run.commit();
  const { relative, sum } = run.used;
  const shares = relative.map((weight) => weight / sum);
  const logBefore = relative.map((_, expert) => run.learner.logWeight(expert));
  run.settle();
  return { shares, logBefore };
}
