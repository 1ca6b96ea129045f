// EXP3 (Auer, Cesa-Bianchi, Freund and Schapire, 2002).
// Rule: draw an arm from p = (1−γ)·w/W + γ/n. Estimate its reward x as y = x/p, and the others' as 0; w ← w·exp(γy/n).
// Potential: the total weight W, which grows with the rewards collected.
// Bound: on every run, G ≥ (1−γ)Y_i − n ln n/γ − (e−2)(γ/n)ΣY, for the reward G and the summed estimates Y.
// Only in expectation, for rewards fixed in advance: G* − E[G] ≤ (e−1)γG* + n ln n/γ.
// Example: with 2 arms and γ = ½, an arm's chance is 0.5612 after one reward of 1, and 0.6101 after two.
import * as z from "zod";
import { formatDigits, formatExact, formatParameter } from "../../text/numbers";
import { texSum } from "../../text/tex";
import { Exponential } from "../exponential";
import { perRate } from "../hedge/hoeffding";
import { type Bound, defineLearner, Unplayable } from "../learner";
import { leastOf, Prior } from "../prior";
import { Range } from "../range";
import { constantOf, formulaSuchAs, rateNumber } from "../rate";
import { Weights } from "../weights";
import { banditFeedback, obliviousOnly } from "./feedback";

const CURVE = Math.E - 2;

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
    const { setting, ledger } = context;
    const n = setting.experts;
    const prior = new Prior(undefined, context);
    const range = new Range(setting);
    const tuned = Math.min(1, Math.sqrt((n * prior.logExperts) / ((Math.E - 1) * setting.days)));
    const gamma = given.gamma === undefined ? tuned : constantOf(given.gamma, "gamma", setting);
    if (gamma > 1) throw new Unplayable('"gamma" is a chance, so it is at most 1. Write min(1, …).', "gamma");
    /** `owed` is −Y, so that the weights are exponential in it as in a cost. Rewards are scaled to [0, 1]. */
    const state = { owed: new Float64Array(n), arm: 0, reward: 0, chance: 0, estimate: 0, rewards: 0, estimates: 0 };
    const exponential = new Exponential(prior, state.owed, gamma / n);
    const chances = new Weights(n);
    const explore = (): void => {
      for (let i = 0; i < n; i++) chances.relative[i] = (1 - gamma) * exponential.weights.share(i) + gamma / n;
      chances.sum = 1;
    };
    explore();

    const startUp = perRate(n * prior.logExperts, gamma);
    const growth = (rewards: number, estimates: number): number =>
      ((gamma / n) * (rewards + CURVE * (gamma / n) * estimates)) / (1 - gamma);
    const ceiling = (): number => prior.logExperts + growth(state.rewards, state.estimates);
    const leastReward = (arm: number): number =>
      -(1 - gamma) * state.owed[arm] - startUp - CURVE * (gamma / n) * state.estimates;
    const limit = (arm: number): number => range.high * ledger.day - range.width * leastReward(arm);
    const scaled = range.unit ? "A reward is 1 − cost." : "A reward is (a + B − cost)/B, for costs in [a, a + B].";
    const proof: Bound["proof"] = (arm) =>
      gamma === 1
        ? []
        : [
            exponential.step(
              "The weight grows no faster than the reward collected, as eˣ ≤ 1 + x + (e−2)x² for x ≤ 1",
              "e^{(\\gamma/n)(x + (e-2)(\\gamma/n)\\,y)/(1-\\gamma)}",
              growth(state.reward, state.estimate),
            ),
            exponential.sandwich(
              arm,
              "e^{\\gamma Y_i/n}",
              "n\\,e^{(\\gamma/n)(G + (e-2)(\\gamma/n) \\sum Y)/(1-\\gamma)}",
              ceiling(),
            ),
          ];
    const lost = "(1-\\gamma) Y_i - \\dfrac{n \\ln n}{\\gamma} - (e-2)\\dfrac{\\gamma}{n} {\\textstyle\\sum} Y";
    const everyRun: Bound = {
      name: "On every run",
      on: "cost",
      formula: `H \\le ${range.unit ? "t -" : "(a+B)\\,t - B"}\\left(${lost}\\right)`,
      assumptions: `${scaled} G sums the rewards x collected, and Y an arm's estimates y. It compares with those, not with the true costs.`,
      limit,
      tightest: () => leastOf(limit, n),
      ceiling: gamma < 1 ? ceiling : undefined,
      proof,
    };
    const explored = (arm: number): number => (Math.E - 1) * gamma * (range.high * ledger.day - ledger.totals[arm]);
    const meanLimit = (arm: number): number => ledger.totals[arm] + explored(arm) + range.width * startUp;
    const onAverage: Bound = {
      name: "In expectation",
      on: "meanCost",
      formula: `\\mathbb{E}[H] \\le L_i + ${range.texWidth}\\left((e-1)\\,\\gamma\\,G_i + \\dfrac{n \\ln n}{\\gamma}\\right)`,
      assumptions: `${scaled} G is the arm's total reward. Costs are fixed in advance.`,
      objection: obliviousOnly(context),
      // For γ above 1/(e−1) this is not the least limit, but all of them then exceed any possible cost.
      ...prior.against(meanLimit),
      worked: (arm) => texSum(ledger.totals[arm], explored(arm), range.width * startUp),
      ceiling: everyRun.ceiling,
      proof,
    };

    return {
      ...exponential.parts(state, chances),
      ...banditFeedback(context, (arm, loss) => {
        state.arm = arm;
        state.reward = 1 - loss;
        state.chance = chances.relative[arm];
        state.estimate = state.reward / state.chance;
        state.owed[arm] -= state.estimate;
        state.rewards += state.reward;
        state.estimates += state.estimate;
        exponential.update();
        explore();
      }),
      algorithm: `EXP3, γ = ${formatParameter(gamma)}`,
      parameters: { gamma },
      weights: chances,
      bounds: [everyRun, onAverage],
      columns: [
        { heading: "Estimated reward", value: (arm) => (arm === state.arm ? state.estimate : 0) },
        { heading: "Their sum", value: (arm) => 0 - state.owed[arm] },
      ],
      workedRate: () => `chance = (1 − γ) × weight / total + γ / ${n}, with γ = ${formatDigits(gamma)}`,
      workedWeight: (arm) => exponential.worked(arm, `exp(γ × ${formatDigits(0 - state.owed[arm])} / ${n})`),
      aside: () =>
        `It estimates that arm's reward as ${formatExact(state.reward)} ÷ ${formatExact(state.chance)} = ${formatExact(state.estimate)}, and the others' as 0.`,
    };
  },
});
