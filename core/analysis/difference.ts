// Compares a program with the built-in learner that it is `like`.

import type { Difference } from "../programs/outcome";
import type { Run } from "../trace/run";
import { finite } from "../trace/tolerance";
import { inNotation } from "../worlds/notation";
import { arithmeticOf } from "./arithmetic";

/** Between `commit` and `settle`. Null if they agree today. */
export function differenceToday(run: Run): Difference | null {
  const { playback, round, learner, setting, entrant } = run;
  if (!playback || !entrant.builtIn) return null;
  const { expectedForecast, expectedWeights, weights } = playback;
  const { tolerance } = entrant;

  let expert: number | undefined;
  let widest = tolerance;
  // The shares of one that pulls an arm by rule say no more than its choice does.
  for (let i = 0; i < setting.experts && !(learner.draws && learner.commits); i++) {
    const gap = Math.abs(weights.relative[i] - expectedWeights.share(i));
    if (gap > widest) [expert, widest] = [i, gap];
  }
  // A drawn expert's forecast says nothing against a mixed one.
  const comparable = learner.commits === true || !(playback.samples || learner.draws);
  const scale = Math.max(1, Math.abs(expectedForecast));
  const forecastsDiffer = comparable && Math.abs(round.forecast - expectedForecast) > tolerance * scale;
  const choicesDiffer =
    playback.samples &&
    learner.commits &&
    !learner.vote &&
    expectedWeights.share(round.chosen) === 0 &&
    !learner.ties?.(round.chosen);
  if (expert === undefined && !forecastsDiffer && !choicesDiffer) return null;

  const choice = choicesDiffer ? { expert: round.chosen, expected: expectedWeights.relative.indexOf(1) } : null;
  const weight =
    expert === undefined || choice
      ? null
      : { expert, expected: expectedWeights.share(expert), actual: weights.relative[expert] };
  return {
    day: round.day,
    expected: finite(inNotation(expectedForecast, setting)),
    actual: finite(inNotation(round.forecast, setting)),
    forecastsDiffer,
    weight,
    choice,
    arithmetic: arithmeticOf(run, expectedWeights, expectedForecast, (weight ?? choice)?.expert),
  };
}
