// What bandit learners share: each plays one arm a day, and is shown that arm's cost alone.
import { armName } from "../../text/arms";
import { formatExact } from "../../text/numbers";
import { type Context, type Learner, Unplayable } from "../learner";
import { Range } from "../range";

/** A user's learner may draw an arm to which its reference gives no chance at all. */
const LEAST_CHANCE = 1e-100;

/** `learn` gets the cost scaled to [0, 1], and cannot reach the other arms'. */
export function banditFeedback(
  { setting, world }: Context,
  learn: (arm: number, loss: number, shownChance: number) => void,
): Pick<Learner, "draws" | "bandit" | "update"> {
  if (world.wakesOn)
    throw new Unplayable('A bandit needs every arm on every day, and some experts here sleep. Use "hedge".');
  const { low, width } = new Range(setting);
  return {
    draws: true,
    bandit: true,
    update: ({ chosen, costs, shownChance }) =>
      learn(chosen, Math.min(1, Math.max(0, (costs[chosen] - low) / width)), shownChance),
  };
}

/** A theorem on the mean compares with costs that would have been the same whatever the learner drew. */
export function obliviousOnly({ world }: Context): string | undefined {
  return world.adaptive
    ? "This theorem needs costs that are fixed in advance, and this world reacts to the learner."
    : undefined;
}

/** Importance weighting: what was seen over its chance, and 0 for the other arms, is right on average for every arm. */
export class Estimates {
  /** Today's arm, its reward or cost on [0, 1], and the chance that it had. */
  arm = 0;
  seen = 0;
  chance = 1;
  /** Over the days: what was seen, all the estimates, and each arm's. */
  seenSum = 0;
  total = 0;
  readonly sums: Float64Array;

  constructor(
    private readonly of: "reward" | "cost",
    private readonly context: Context,
  ) {
    this.sums = new Float64Array(context.setting.experts);
  }

  get today(): number {
    return this.seen / this.chance;
  }

  add(arm: number, seen: number, chance: number): void {
    this.arm = arm;
    this.seen = seen;
    this.chance = Math.max(LEAST_CHANCE, chance);
    this.seenSum += seen;
    this.total += this.today;
    this.sums[arm] += this.today;
  }

  shown(): Pick<Learner, "columns" | "aside"> {
    const { setting, world } = this.context;
    const given = setting.rewards ? "reward" : "cost";
    const mirrored = given === this.of ? "" : `, which is 1 − ${given},`;
    const scaled = new Range(setting).unit ? mirrored : ", scaled to [0, 1],";
    return {
      columns: [
        { heading: `Estimated ${this.of}`, value: (arm) => (arm === this.arm ? this.today : 0) },
        { heading: "Sum of estimates", value: (arm) => this.sums[arm] },
      ],
      aside: () =>
        `The ${this.of} of ${armName(world.names, this.arm)}${scaled} is divided by its chance to give the estimate ` +
        `${formatExact(this.seen)} ÷ ${formatExact(this.chance)} = ${formatExact(this.today)}; the other estimates are 0.`,
    };
  }
}
