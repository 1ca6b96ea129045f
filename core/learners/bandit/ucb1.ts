// UCB1 (Auer, Cesa-Bianchi and Fischer, 2002).
// Rule: pull each arm once; then the one with the greatest mean reward + √(c ln s / pulls) after s days,
// the first on a tie. It has no potential.
// Bound: only in expectation, for c = 2 and costs drawn afresh each day from fixed laws with gaps Δ to the best mean:
// the pseudo-regret is at most Σ 8 ln t/Δ + (1 + π²/3)ΣΔ.
// Example: on costs (1, 0) every day, it returns to the first arm on day 7.
import { armName } from "../../text/arms";
import { formatDigits, formatNumber, formatParameter } from "../../text/numbers";
import { texSum } from "../../text/tex";
import { type Bound, defineLearner } from "../learner";
import { leastOf } from "../least";
import { Range } from "../range";
import { rateNumber } from "../rate";
import { Weights } from "../weights";
import { banditFeedback } from "./feedback";

/** Indices closer than this differ by the order in which equal rewards were summed. */
const NOISE = 1e-12;

export const ucb1 = defineLearner({
  type: "ucb1",
  summary: "A bandit for random costs: pulls the arm whose mean reward could plausibly be the highest.",
  parameters: {
    exploration: rateNumber
      .default(2)
      .describe("The c in the bonus √(c ln s / pulls), after s days. The theorem is for 2."),
  },
  create({ exploration }, context) {
    const { setting, ledger, world } = context;
    const n = setting.experts;
    const range = new Range(setting);
    const weights = new Weights(n);
    weights.sum = 1;
    /** Rewards are scaled to [0, 1]. `indices` are today's, before the pull. */
    const state = { pulls: new Float64Array(n), rewards: new Float64Array(n), indices: new Float64Array(n), arm: 0 };
    const { pulls, rewards, indices } = state;

    const means = world.steadyMeans ?? new Float64Array(n);
    const best = leastOf((arm) => means[arm], n);
    const gaps = means.map((mean) => (mean - means[best]) / range.width).filter((gap) => gap > NOISE);
    const perLog = range.width * gaps.reduce((sum, gap) => sum + 8 / gap, 0);
    const constant = range.width * (1 + Math.PI ** 2 / 3) * gaps.reduce((sum, gap) => sum + gap, 0);
    const exploring = (): number => perLog * Math.log(ledger.day);
    const bound: Bound = {
      name: "In expectation",
      on: "meanCost",
      against: "the arm with the best mean",
      formula: `\\mathbb{E}[H] \\le \\mu^* t + ${range.texWidth}\\sum_{\\Delta_i > 0} \\left(\\dfrac{8 \\ln t}{\\Delta_i} + (1 + \\tfrac{\\pi^2}{3})\\,\\Delta_i\\right)`,
      assumptions: `Each arm's costs are drawn afresh each day from one law. μ* is the best mean cost, and Δ an arm's gap to it${range.width === 1 ? "" : ", divided by the range's width B"}.`,
      objection: !world.steadyMeans
        ? 'This theorem needs costs drawn afresh each day from one law for each arm: "columns" of coins or uniform draws.'
        : exploration === 2
          ? undefined
          : 'This theorem is for "exploration": 2.',
      tightest: () => best,
      limit: () => means[best] * ledger.day + exploring() + constant,
      worked: () => texSum(means[best] * ledger.day, exploring(), constant),
      proof: () =>
        indices[state.arm] < Infinity
          ? [
              {
                says: "The arm pulled, I, looked at least as good as the one with the best mean",
                formula: "\\mathrm{index}_{*} \\le \\mathrm{index}_{I}",
                sides: [indices[best], indices[state.arm]],
              },
            ]
          : [],
    };

    return {
      ...banditFeedback(context, (arm, loss) => {
        pulls[arm]++;
        rewards[arm] += 1 - loss;
      }),
      algorithm: exploration === 2 ? "UCB1" : `UCB1, c = ${formatParameter(exploration)}`,
      parameters: { exploration },
      commits: true,
      state: [state, weights],
      weights,
      bounds: [bound],
      columns: [
        { heading: "Index", value: (arm) => indices[arm] },
        { heading: "Pulls", value: (arm) => pulls[arm] },
        { heading: "Mean reward", value: (arm) => rewards[arm] / pulls[arm] },
      ],
      logWeight: (arm) => Math.log(weights.relative[arm]),
      workedWeight: (arm) =>
        pulls[arm] === 0
          ? "not yet pulled"
          : `by the index ${formatDigits(rewards[arm] / pulls[arm])} + √(${exploration} ln ${ledger.day} / ${pulls[arm]}) = ${formatDigits(indices[arm])}`,
      ties: (arm) => indices[arm] + NOISE >= indices[state.arm],
      prepare({ day }) {
        const reach = exploration * Math.log(Math.max(1, day - 1));
        weights.relative[state.arm] = 0;
        state.arm = 0;
        for (let i = 0; i < n; i++) {
          indices[i] = pulls[i] === 0 ? Infinity : rewards[i] / pulls[i] + Math.sqrt(reach / pulls[i]);
          if (indices[i] > indices[state.arm] + NOISE) state.arm = i;
        }
        weights.relative[state.arm] = 1;
      },
      aside: () =>
        indices[state.arm] < Infinity
          ? `${armName(world.names, state.arm)} had the highest index, or mean reward plus bonus: ${formatNumber(indices[state.arm])}.`
          : "Every arm is pulled once first.",
    };
  },
});
