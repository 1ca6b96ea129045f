// Asks a user's learner for the day's answer, and records it.

import { weightedMean } from "../learners/weights";
import { type Entrant, tryOut } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import type { Run } from "../trace/run";
import { inNotation } from "../worlds/notation";
import { BANDIT_AMONG_SLEEPERS } from "../worlds/programs";
import { BadAnswer, readAnswerKind, readExpert, readForecast, readShares } from "./answers";
import type { Conversation } from "./conversation";
import { isBandit, readFeedback } from "./feedback";
import type { AnswerKind, Day, Reply } from "./protocol";
import type { Ration } from "./ration";
import type { Recording } from "./recording";

export function startLearner(
  learner: Conversation,
  { spec, world }: Scenario,
  { builtIn }: Entrant,
  recording: Recording,
): Promise<void> {
  const like = builtIn && tryOut(builtIn, [], world);
  const bandit = spec.feedback ? spec.feedback === "bandit" : (like?.bandit ?? false);
  return learner.start(
    world.setting,
    (reply) => {
      const answers = readAnswerKind(reply, world.setting);
      const feedback = readFeedback(reply, answers, bandit);
      if (isBandit(feedback) && world.wakesOn) throw new BadAnswer(BANDIT_AMONG_SLEEPERS);
      // A forecast hides which expert was drawn, and a bandit's reference cannot learn without an arm.
      if (like?.draws && answers !== "expert" && (like.bandit || answers === "forecast")) {
        throw new BadAnswer(`Its reference, ${like.algorithm}, picks one expert each day. Answer with choose().`);
      }
      recording.answers = answers;
      recording.feedback = feedback;
    },
    bandit,
  );
}

export function forecastsOf({ round, setting }: Run): Day["forecasts"] {
  if (setting.kind === "costs") return undefined;
  const forecasts = new Array<number | null>(setting.experts);
  for (let i = 0; i < forecasts.length; i++)
    forecasts[i] = Number.isNaN(round.advice[i]) ? null : inNotation(round.advice[i], setting);
  return forecasts;
}

export function askLearner(
  learner: Conversation,
  run: Run,
  recording: Recording,
  kept: Ration<Float64Array>,
): Promise<void> {
  const { day, advice } = run.round;
  // With the forecasts, one arm's cost would give away the outcome, and so every other cost.
  const forecasts = isBandit(recording.feedback) ? undefined : forecastsOf(run);
  return learner.ask({ day, forecasts }, (reply) => {
    const { answers, played, chosen, chances } = recording;
    if (answers === "forecast") played[day - 1] = readForecast(reply.forecast, run.setting);
    if (answers === "expert") chosen[day - 1] = readExpert(reply.expert, advice);

    const shares = sharesIn(reply, answers, advice);
    if (shares) kept.set(day, asChances(shares, run, recording));

    if (answers !== "forecast") {
      const mean = shares ? weightedMean(advice, { relative: shares, sum: 1 }) : Number.NaN;
      played[day - 1] = answers === "expert" ? advice[chosen[day - 1]] : mean;
      if (answers === "expert") {
        chances[day - 1] = mean;
        recording.drawnAt[day - 1] = shares?.[chosen[day - 1]] ?? Number.NaN;
      }
      recording.blind ||= !shares;
      if (!shares) refuseIfWeightsNeeded(run);
    }
    recording.decisive &&= played[day - 1] === 0 || played[day - 1] === 1;
  });
}

export function sharesIn(reply: Reply, answers: AnswerKind | null, advice: Float64Array): Float64Array | undefined {
  if (answers === "distribution") return readShares(reply.distribution, "distribution", advice);
  return reply.weights === undefined || reply.weights === null
    ? undefined
    : readShares(reply.weights, "weights", advice);
}

/** What EXP3's authors call its weights are not its chances, and a right program may show either. Changes `shares`. */
function asChances(shares: Float64Array, { entrant, learner }: Run, recording: Recording): Float64Array {
  if (entrant.builtIn?.type !== "exp3" || recording.unmixed === false) return shares;
  const { gamma } = learner.parameters;
  const mixed = shares.map((share) => (1 - gamma) * share + gamma / shares.length);
  if (recording.unmixed === null) {
    const fits = (each: Float64Array): boolean =>
      each.every((share, arm) => Math.abs(share - learner.weights.share(arm)) <= entrant.tolerance);
    if (!(fits(shares) && fits(mixed))) recording.unmixed = fits(mixed);
  }
  if (recording.unmixed) shares.set(mixed);
  return shares;
}

/** One drawn expert says too little for a world that watches the learner, or for comparing with one that has chances. */
function refuseIfWeightsNeeded({ world, entrant, learner }: Run): void {
  const mend = "Give the learner an attribute called weights.";
  if (world.watchesForecast) {
    const looks = world.game
      ? "This opponent looks at the learner's chances"
      : "This weather looks at the learner's chance of rain";
    throw new BadAnswer(`${looks}, and may not see which expert it drew. ${mend}`);
  }
  if (entrant.builtIn && !learner.commits) {
    throw new BadAnswer(`One drawn expert cannot be compared with the weights of ${learner.algorithm}. ${mend}`);
  }
}
