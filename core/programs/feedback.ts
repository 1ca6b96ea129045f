// What a user's learner is told of a day. A bandit's hidden costs stop here, and never reach its process.
import { mirror } from "../worlds/notation";
import type { Setting } from "../worlds/world";
import { BadAnswer, show } from "./answers";
import { type AnswerKind, FEEDBACKS, type Feedback, type Reply, type Yesterday } from "./protocol";

export function isBandit(feedback: Feedback | null | undefined): boolean {
  return feedback === "arm-cost" || feedback === "arm-reward";
}

/** Null for a learner that learns from the outcome alone. `demanded`: it has to be a bandit. */
export function readFeedback({ observes }: Reply, answers: AnswerKind, demanded: boolean): Feedback | null {
  const asked = observes ?? answers !== "forecast";
  const feedback = asked === false ? null : asked === true ? "costs" : FEEDBACKS.find((each) => each === asked);
  if (feedback === undefined) {
    throw new BadAnswer(`"observes" must be false, "${FEEDBACKS.join('", "')}", not ${show(observes)}.`);
  }
  if (demanded && !isBandit(feedback)) {
    throw new BadAnswer(
      'Here a learner is told of its own arm alone, so "observes" must be "arm-cost" or "arm-reward".',
    );
  }
  if (isBandit(feedback) && answers !== "expert") {
    throw new BadAnswer("A learner that is told of its own arm alone must pull one. Answer with choose().");
  }
  return feedback;
}

export function yesterdayFor(
  feedback: Feedback | null,
  setting: Setting,
  { costs, chosen: arm, outcome }: { costs: Float64Array; chosen: number; outcome?: number },
): Yesterday {
  switch (feedback) {
    case "arm-cost":
      return { arm, cost: costs[arm] };
    case "arm-reward":
      return { arm, reward: mirror(costs[arm], setting) };
    case "costs":
      return { outcome, costs: Array.from(costs) };
    case "rewards":
      return { outcome, rewards: Array.from(costs, (cost) => mirror(cost, setting)) };
    case null:
      return { outcome };
  }
}
