// EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002).
// Rule: draw an arm from p = (1−γ)·w/W + γ/n. Estimate its reward x as y = x/p, and the others' as 0; w ← w·exp(γy/n).
// Potential: the total weight W, which grows with the rewards collected.
// Bound: on every run, G ≥ (1−γ)Y_i − n ln n/γ − (e−2)(γ/n)ΣY, for the reward G and the summed estimates Y.
// Only in expectation, for rewards fixed in advance: G* − E[G] ≤ (e−1)γG* + n ln n/γ.
// Example: with 2 arms and γ = ½, an arm's chance is 0.5612 after one reward of 1, and 0.6101 after two.
import * as z from "zod";
import { formatDigits, formatParameter } from "../../text/numbers";
import { Exponential } from "../exponential";
import { defineLearner, Unplayable } from "../learner";
import { Prior } from "../prior";
import { constantOf, formulaSuchAs, rateNumber } from "../rate";
import { Weights } from "../weights";
import { exp3Bounds } from "./exp3-bounds";
import { banditFeedback, Estimates } from "./feedback";

export const exp3 = defineLearner({
  type: "exp3",
  summary: "A bandit: draws one arm, sees that arm's cost alone, and explores with chance γ.",
  parameters: {
    gamma: z
      .union([rateNumber.max(1), formulaSuchAs("min(1, sqrt(n * ln(n) / T))")])
      .optional()
      .describe(
        "The chance γ of exploring: a number up to 1, or a formula in T and n. By default, √(n ln n / ((e−1)T)).",
      ),
  },
  create(given, context) {
    const { setting } = context;
    const n = setting.experts;
    const tuned = Math.min(1, Math.sqrt((n * Math.log(n)) / ((Math.E - 1) * setting.days)));
    const gamma = given.gamma === undefined ? tuned : constantOf(given.gamma, "gamma", setting);
    if (gamma > 1) throw new Unplayable('"gamma" is a chance, so it is at most 1. Write min(1, …).', "gamma");
    const estimates = new Estimates("reward", context);
    /** −Y, since weights are exponential in a cost. */
    const owed = new Float64Array(n);
    const exponential = new Exponential(new Prior(undefined, context), owed, gamma / n);
    const chances = new Weights(n);
    chances.sum = 1;
    const explore = (): void => {
      for (let i = 0; i < n; i++) chances.relative[i] = (1 - gamma) * exponential.weights.share(i) + gamma / n;
    };
    explore();

    return {
      ...exponential.parts(estimates, chances, { owed }),
      ...estimates.shown(),
      ...banditFeedback(context, (arm, loss) => {
        estimates.add(arm, 1 - loss, chances.relative[arm]);
        owed[arm] = -estimates.sums[arm];
        exponential.update();
        explore();
      }),
      algorithm: `EXP3, γ = ${formatParameter(gamma)}`,
      parameters: { gamma },
      weights: chances,
      bounds: exp3Bounds(gamma, estimates, exponential, context),
      workedRate: () => `chance = (1 − γ) × weight / total + γ / ${n}, with γ = ${formatDigits(gamma)}`,
      workedWeight: (arm) => exponential.worked(arm, `exp(γ × ${formatDigits(estimates.sums[arm])} / ${n})`),
    };
  },
});
