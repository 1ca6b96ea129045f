// Asks a user's learner for the day's answer, and records it.

import { weightedMean } from "../learners/weights";
import type { Run } from "../trace/run";
import { BadAnswer, readExpert, readForecast, readShares } from "./answers";
import type { Conversation } from "./conversation";
import type { Day } from "./protocol";
import type { Ration } from "./ration";
import type { Recording } from "./recording";

export function forecastsOf({ round, setting }: Run): Day["forecasts"] {
  if (setting.kind === "costs") return undefined;
  const forecasts = new Array<number | null>(setting.experts);
  for (let i = 0; i < forecasts.length; i++) forecasts[i] = Number.isNaN(round.advice[i]) ? null : round.advice[i];
  return forecasts;
}

export function askLearner(
  learner: Conversation,
  run: Run,
  recording: Recording,
  kept: Ration<Float64Array>,
): Promise<void> {
  const { day, advice } = run.round;
  return learner.ask({ day, forecasts: forecastsOf(run) }, (reply) => {
    const { answers, played, chosen, chances } = recording;
    if (answers === "forecast") played[day - 1] = readForecast(reply.forecast, run.setting.kind === "rain");
    if (answers === "expert") chosen[day - 1] = readExpert(reply.expert, advice);

    let shares: Float64Array | undefined;
    if (answers === "distribution") shares = readShares(reply.distribution, "distribution", advice);
    else if (reply.weights !== undefined && reply.weights !== null)
      shares = readShares(reply.weights, "weights", advice);
    if (shares) kept.set(day, shares);

    if (answers !== "forecast") {
      const mean = shares ? weightedMean(advice, { relative: shares, sum: 1 }) : Number.NaN;
      played[day - 1] = answers === "expert" ? advice[chosen[day - 1]] : mean;
      if (answers === "expert") chances[day - 1] = mean;
      recording.blind ||= !shares;
      if (!shares) refuseIfWeightsNeeded(run);
    }
    recording.decisive &&= played[day - 1] === 0 || played[day - 1] === 1;
  });
}

/** One drawn expert says too little for weather that watches the learner, or for comparing with one that mixes. */
function refuseIfWeightsNeeded({ world, entrant, learner }: Run): void {
  const mend = "Give the learner an attribute called weights.";
  if (world.watchesForecast) {
    throw new BadAnswer(
      `This weather looks at the learner's chance of rain, and may not see which expert it drew. ${mend}`,
    );
  }
  if (entrant.builtIn && !learner.commits && !learner.draws) {
    throw new BadAnswer(`One drawn expert cannot be compared with the weights of ${learner.algorithm}. ${mend}`);
  }
}
