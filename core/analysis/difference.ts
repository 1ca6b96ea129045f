// Compares a program with the built-in learner that it is `like`.

import type { Run } from "../trace/run";
import type { Difference } from "../trace/source";
import { finite } from "../trace/tolerance";
import { arithmeticOf } from "./arithmetic";

/** Between `commit` and `settle`. Null if they agree today. */
export function differenceToday(run: Run): Difference | null {
  const { playback, round, learner, setting, entrant } = run;
  if (!playback || !entrant.builtIn) return null;
  const { expectedForecast, expectedWeights, weights } = playback;
  const { tolerance } = entrant;

  let expert: number | undefined;
  let widest = tolerance;
  for (let i = 0; i < setting.experts; i++) {
    const gap = Math.abs(weights.relative[i] - expectedWeights.share(i));
    if (gap > widest) [expert, widest] = [i, gap];
  }
  // A drawn expert's forecast says nothing against a mixed one.
  const comparable = !playback.samples || learner.commits === true;
  const scale = Math.max(1, Math.abs(expectedForecast));
  const forecastsDiffer = comparable && Math.abs(round.forecast - expectedForecast) > tolerance * scale;
  const choicesDiffer =
    playback.samples && learner.commits && !learner.vote && expectedWeights.share(round.chosen) === 0;
  if (expert === undefined && !forecastsDiffer && !choicesDiffer) return null;

  const weight =
    expert !== undefined
      ? { expert, expected: expectedWeights.share(expert), actual: weights.relative[expert] }
      : choicesDiffer
        ? { expert: round.chosen, expected: 0, actual: 1 }
        : null;
  return {
    day: round.day,
    expected: finite(expectedForecast),
    actual: finite(round.forecast),
    forecastsDiffer,
    weight,
    choice: null,
    arithmetic: arithmeticOf(run, expectedWeights, expectedForecast, weight?.expert),
  };
}
