import type { Run } from "./run";

/** The weights as they stood when the learner committed, which its update then overwrites. */
export interface Opening {
  readonly shares: Float64Array;
  readonly logBefore: Float64Array;
  /** Of the built-in learner that a program is `like`. */
  readonly referenceShares: Float64Array | undefined;
}

/** Plays the next day. */
export function playKeepingOpening(run: Run): Opening {
  // A proof compares the day with the one before.
  run.learner.catchUp?.();
  run.commit();
  const { relative, sum } = run.used;
  const shares = new Float64Array(relative.length);
  const logBefore = new Float64Array(relative.length);
  for (let expert = 0; expert < relative.length; expert++) {
    shares[expert] = relative[expert] / sum;
    logBefore[expert] = run.learner.logWeight(expert);
  }
  const reference = run.entrant.builtIn && run.playback?.expectedWeights;
  const referenceShares = reference?.relative.map((_, expert) => reference.share(expert));
  run.settle();
  run.learner.catchUp?.();
  return { shares, logBefore, referenceShares };
}
