// Optimistic Hedge (Rakhlin and Sridharan, 2013; Syrgkanis, Agarwal, Luo and Schapire, 2015).
// Rule: Hedge that counts yesterday's costs twice, as its guess at today's.
// Potential: plain Hedge's total weight, without the guess.
// Bound: H ≤ L_i + ln(1/π_i)/η + (η/8)·Σ span(ℓ_t − ℓ_{t−1})², for any costs. Steady costs add nothing to it.
// Example: on costs (1, 0) every day with η = 1, its regret stays under ln 2 + 1/8 for ever.
import * as z from "zod";
import { formatDigits, formatParameter } from "../text/numbers";
import { Decay } from "./decay";
import { Exponential } from "./exponential";
import { additiveBound } from "./hedge/fixed-rate";
import { tunedRate } from "./hedge/hoeffding";
import { defineLearner } from "./learner";
import { Prior, priorParameter } from "./prior";
import { Range } from "./range";
import { constantOf, formulaSuchAs, rateNumber } from "./rate";
import { Weights } from "./weights";

export const optimisticHedge = defineLearner({
  type: "optimistic-hedge",
  summary: "Hedge that expects today's costs to be like yesterday's. In games it settles far faster than Hedge.",
  parameters: {
    eta: z
      .union([rateNumber, formulaSuchAs("sqrt(ln(n) / T)")])
      .optional()
      .describe("The rate η: a number, or a formula in T and n. By default, that of tuned Hedge."),
    prior: priorParameter,
  },
  create(given, context) {
    const { setting, ledger } = context;
    const { experts } = setting;
    const prior = new Prior(given.prior, context);
    const eta =
      given.eta === undefined
        ? tunedRate(prior.logExperts, setting.days, new Range(setting))
        : constantOf(given.eta, "eta", setting);
    const plain = new Exponential(prior, ledger.totals, eta, new Decay(setting));
    /** `hoped` is the totals with yesterday's costs once more; `change` is today's span(ℓ_t − ℓ_{t−1}). */
    const state = { yesterday: new Float64Array(experts), hoped: new Float64Array(experts), change: 0 };
    const excess = { sum: 0 };
    const weights = new Weights(experts);
    weights.weigh(prior, eta, state.hoped);

    const bound = additiveBound(plain, context, {
      name: "Changes of cost",
      assumptions: "Any costs. d is the span of today's costs less yesterday's. W leaves the guess out.",
      excessTex: "{\\textstyle\\sum} d_t^2/8",
      excess,
      step: ({ mixed }) =>
        plain.step(
          "Hoeffding's lemma applies to the error of the guess alone",
          "e^{-\\eta h_t + \\eta^2 d_t^2/8}",
          -eta * mixed + (eta * state.change) ** 2 / 8,
        ),
    });
    return {
      ...plain.parts(state, excess, weights),
      algorithm: `optimistic Hedge, η = ${formatParameter(eta)}`,
      parameters: { eta },
      weights,
      // The tally sees the hopeful weights, which today's factors alone do not give.
      decaying: undefined,
      drift: { reach: 3 * eta * (setting.high - setting.low) },
      bounds: [bound],
      logWeight: (expert) => prior.logStart[expert] - eta * state.hoped[expert],
      workedWeight: (expert) =>
        `exp(−${formatDigits(eta)} × (total + yesterday's ${formatDigits(state.yesterday[expert])}))`,
      update({ source, offset, lowest, span }) {
        const { yesterday, hoped } = state;
        let least = Infinity;
        let most = -Infinity;
        for (let i = 0; i < experts; i++) {
          const cost = source[offset + i];
          const change = cost - yesterday[i];
          if (change < least) least = change;
          if (change > most) most = change;
          yesterday[i] = cost;
          hoped[i] = ledger.totals[i] + cost;
        }
        state.change = most - least;
        excess.sum += (state.change * state.change) / 8;
        const decay = plain.decayToday();
        if (decay?.covers(lowest, lowest + span)) decayTwice(decay, yesterday, plain.weights, weights);
        plain.update();
        if (plain.now.age === 0) weights.weigh(prior, eta, hoped);
      },
    };
  },
});

/** Multiplies `plain` by the factors of the costs, and sets `hopeful` to that times the factors again. */
function decayTwice(decay: Decay, costs: Float64Array, plain: Weights, hopeful: Weights): void {
  const [once, twice] = [plain.relative, hopeful.relative];
  let sumOnce = 0;
  let sumTwice = 0;
  for (let i = 0; i < costs.length; i++) {
    const factor = decay.factor(costs[i]);
    const weight = once[i] * factor;
    once[i] = weight;
    twice[i] = weight * factor;
    sumOnce += weight;
    sumTwice += weight * factor;
  }
  plain.sum = sumOnce;
  hopeful.sum = sumTwice;
  decay.applied = true;
}
