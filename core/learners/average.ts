// The average: the baseline that never learns.
// Rule: use the prior on every day. It has no potential.
// Bound: H ≤ L_i + (1 − π_i)·B·t for costs in a range of width B. Regret can really grow that fast.
// Example: with one perfect expert and one who is always wrong, it pays ½ a day for ever.
import { texSum } from "../text/tex";
import { type Bound, defineLearner } from "./learner";
import { Prior, priorParameter } from "./prior";
import { convexity, Range } from "./range";
import { Weights } from "./weights";

export const average = defineLearner({
  type: "average",
  summary: "Averages the experts with the same weights every day, and so never learns.",
  parameters: { prior: priorParameter },
  create(parameters, context) {
    const { setting, ledger } = context;
    const prior = new Prior(parameters.prior, context);
    const range = new Range(setting);
    const weights = new Weights(setting.experts);
    weights.relative.set(prior.logStart);
    weights.exponentiate();

    // 1 − π, by way of ln π where a prior may put π too close to 1 to subtract.
    const elsewhere = weights.relative.map((_, i) =>
      prior.uniform ? 1 - weights.share(i) : -Math.expm1(-prior.surprise(i)),
    );
    const daily = (expert: number): number => elsewhere[expert] * range.width;
    const others = `(1 - ${prior.uniform ? "1/n" : "\\pi_i"})\\,${range.texWidth}`;
    const bound: Bound = {
      name: "Linear regret",
      formula: `H \\le L_i + ${others}t`,
      assumptions: range.assumption,
      ...prior.widening((expert) => ledger.totals[expert] + daily(expert) * ledger.day),
      worked: (expert) => texSum(ledger.totals[expert], daily(expert) * ledger.day),
      proof: (expert, round) => [
        ...convexity(setting, round),
        {
          says: "Only the share given to the others can be lost",
          formula: `h_t \\le \\ell_{t,i} + ${others}`,
          sides: [round.mixed, round.costs[expert] + daily(expert)],
        },
      ],
    };

    return {
      algorithm: "the average",
      parameters: {},
      state: [],
      weights,
      drift: { reach: 0 },
      bounds: [bound],
      update() {},
      logWeight: (expert) => prior.logStart[expert],
    };
  },
});
