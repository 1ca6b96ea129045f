// What bandit learners share: each plays one arm a day, and is shown that arm's cost alone.
import { type Context, type Learner, Unplayable } from "../learner";
import { Range } from "../range";

/** `learn` gets the cost scaled to [0, 1], and cannot reach the other arms'. */
export function banditFeedback(
  { setting, world }: Context,
  learn: (arm: number, loss: number) => void,
): Pick<Learner, "draws" | "bandit" | "update"> {
  if (world.wakesOn)
    throw new Unplayable('A bandit needs every arm on every day, and some experts here sleep. Use "hedge".');
  const { low, width } = new Range(setting);
  return {
    draws: true,
    bandit: true,
    update: ({ chosen, costs }) => learn(chosen, Math.min(1, Math.max(0, (costs[chosen] - low) / width))),
  };
}

/** A theorem on the mean compares with costs that would have been the same whatever the learner drew. */
export function obliviousOnly({ world }: Context): string | undefined {
  return world.adaptive
    ? "This theorem needs costs that are fixed in advance, and this world reacts to the learner."
    : undefined;
}

/** A user's learner may draw an arm to which its reference gives no chance at all. */
export const LEAST_CHANCE = 1e-100;
