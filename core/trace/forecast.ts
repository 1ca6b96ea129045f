// From a built-in learner's weights to its forecast.
import type { Learner } from "../learners/learner";
import { type Weights, weightedMean } from "../learners/weights";
import type { Round } from "../worlds/world";

/** From the logs, since next to a heavy sleeper the weights of all who are awake may have underflowed. */
export function weighAwake(learner: Learner, { advice }: Round, awake: Weights): Weights {
  for (let i = 0; i < advice.length; i++)
    awake.relative[i] = Number.isNaN(advice[i]) ? -Infinity : learner.logWeight(i);
  awake.exponentiate();
  return awake;
}

/** Before any draw. `lead` is the result of its vote, if it takes one. */
export function forecastFrom(learner: Learner, { advice }: Round, weights: Weights, lead: number): number {
  if (!learner.vote) return weightedMean(advice, weights);
  return lead > 0 || (lead === 0 && !learner.tiesDry) ? 1 : 0;
}
