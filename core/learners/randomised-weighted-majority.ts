// Randomised weighted majority (Littlestone and Warmuth, 1994).
// Rule: draw one expert with chances in proportion to β^total, and copy it. The weights are Hedge's with η = ln(1/β).
// Potential: the total weight, as for Hedge.
// Bound: the expected cost is at most (L_i ln(1/β) + ln(1/π_i)) / (1 − β) on [0, 1]. One run's cost can be more.
// Example: against contrary weather and two who always disagree, β = ½ expects to pay 7/12 a day.
import { formatParameter } from "../text/numbers";
import { fixedRate } from "./hedge/fixed-rate";
import { type Bound, defineLearner } from "./learner";
import { Prior, priorParameter } from "./prior";
import { betaParameter } from "./rate";

export const randomisedWeightedMajority = defineLearner({
  type: "randomised-weighted-majority",
  summary:
    "Draws one expert, with chances in proportion to β^mistakes, and copies it. Its bounds are on the expected cost.",
  parameters: {
    beta: betaParameter,
    prior: priorParameter,
  },
  create({ beta, prior }, context) {
    const eta = -Math.log(beta);
    const { learner } = fixedRate(eta, new Prior(prior, context), context);
    const [regret, smallLoss, ...others] = learner.bounds;
    const withBeta = (bound: Bound): Bound => ({ ...bound, assumptions: `${bound.assumptions} Here η = ln(1/β).` });
    return {
      ...learner,
      algorithm: `randomised weighted majority, β = ${formatParameter(beta)}`,
      parameters: { beta, eta },
      draws: true,
      bounds: [smallLoss, regret, ...others].map(withBeta),
    };
  },
});
