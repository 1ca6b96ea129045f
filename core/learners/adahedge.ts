// AdaHedge (de Rooij, van Erven, Grünwald and Koolen, 2014).
// Rule: Hedge on the totals with η = ln n / Δ, where Δ sums each day's mixability gap δ = h − μ. While Δ = 0, η = ∞.
// Potential: the total weight, measured from the leader's total so that it stays finite.
// Bound: H ≤ L_i + Δ_t + Δ_{t−1} ln(1/π_i)/ln n, for any costs; so regret is at most 2Δ when experts start equal.
// Example: after costs (0, 0) and (1, 0), Δ = ½, η = 2 ln 2 and the weights are (0.2, 0.8).
import { formatDigits } from "../text/numbers";
import { texSum } from "../text/tex";
import type { Round } from "../worlds/world";
import { expMinus } from "./exp";
import { squareRootForm } from "./hedge/square-root";
import { STEPS_AND_FLOOR } from "./hedge/varying";
import { type Bound, defineLearner } from "./learner";
import { Prior, priorParameter } from "./prior";
import { convexity, Range } from "./range";
import { Weights } from "./weights";

/** ln of the most by which one weight may gain on another in a day, for those that have underflowed not to matter. */
const MOST_DAILY_GAIN = 600;

export const adaHedge = defineLearner({
  type: "adahedge",
  summary: "Hedge that sets its own rate from how much mixing has cost so far. It needs no horizon and no range.",
  parameters: { prior: priorParameter },
  create(given, context) {
    const { setting, ledger } = context;
    const { experts } = setting;
    const { totals } = ledger;
    const prior = new Prior(given.prior, context);
    const range = new Range(setting);
    const weights = new Weights(experts);
    const yesterday = new Float64Array(experts);
    const parameters = { eta: Infinity };
    /** Today's δ, its sum Δ, Σ Var, the widest span, the least total, and F = L* − ln(W/n)/η before and after today. */
    const state = { gap: 0, gaps: 0, variance: 0, span: 0, least: 0, before: 0, after: 0, gapsBefore: 0 };
    /** 1 while the weights lack today's costs. */
    const lag = { behind: 0 };
    const drift = { reach: Infinity };

    const logWeight = (expert: number): number => {
      const behind = totals[expert] - state.least;
      return prior.logStart[expert] - (behind > 0 ? parameters.eta * behind : 0);
    };
    const weigh = (): void => {
      lag.behind = 0;
      if (parameters.eta < Infinity) weights.weighFrom(state.least, prior, parameters.eta, totals);
      else {
        for (let i = 0; i < experts; i++) weights.relative[i] = logWeight(i);
        weights.exponentiate();
      }
    };
    weigh();

    /** δ = ln Σ p·exp(−η(ℓ − h))/η, after the totals have taken today's costs but before `least` has. */
    const gapOn = ({ source, offset, mixed, lowest, span }: Round): number => {
      const { eta } = parameters;
      const { relative, sum } = weights;
      if (eta * span <= MOST_DAILY_GAIN) {
        let after = 0;
        for (let i = 0; i < experts; i++) after += relative[i] * expMinus(eta * (source[offset + i] - lowest));
        return Math.max(0, mixed - lowest + Math.log(after / sum) / eta);
      }
      const { logTotal } = weights;
      for (let i = 0; i < experts; i++) {
        const behind = Math.max(0, yesterday[i] - state.least);
        relative[i] = prior.logStart[i] - eta * behind - logTotal - eta * (source[offset + i] - mixed);
      }
      weights.exponentiate();
      return Math.max(0, weights.logTotal / eta);
    };

    const startUp = (expert: number): number =>
      experts === 1 ? 0 : (prior.surprise(expert) * state.gapsBefore) / prior.logExperts;
    const startUpTex = prior.uniform ? "\\Delta_{t-1}" : `\\Delta_{t-1}\\,${prior.tex} / \\ln n`;
    const gaps: Bound = {
      name: "Mixability gaps",
      formula: `H \\le L_i + \\Delta_t + ${startUpTex}`,
      assumptions:
        "Any costs. A day's gap δ is what the learner's mix cost, h, less the mix loss −ln(Σ p·exp(−ηℓ))/η. Δ sums the gaps.",
      ...prior.widening((expert) => totals[expert] + state.gaps + startUp(expert)),
      worked: (expert) => texSum(totals[expert], state.gaps, startUp(expert)),
      ceiling: () =>
        prior.logExperts -
        (parameters.eta < Infinity ? parameters.eta * (ledger.expected - state.gaps - state.least) : 0),
      proof: (expert, round) => [
        ...convexity(setting, round),
        {
          says: "F = L* − ln(W/n)/η rises by at least the learner's cost less today's gap",
          formula: "h_t \\le F_t - F_{t-1} + \\delta_t",
          sides: [round.mixed, state.after - state.before + state.gap],
          origin: state.before,
        },
        {
          says: STEPS_AND_FLOOR,
          formula: `H - \\Delta_t \\le F_t \\le L_i + ${startUpTex}`,
          sides: [ledger.expected - state.gaps, state.after, totals[expert] + startUp(expert)],
        },
      ],
    };
    const variance = squareRootForm(gaps, prior, ledger, {
      name: "Variance bound",
      assumptions:
        "Any costs. Experts start equal. V sums the variance of the costs under the weights; S is the widest span.",
      tex: "2\\sqrt{V \\ln n} + S\\,(\\tfrac43 \\ln n + 2)",
      says: "By Bernstein's inequality, the gaps are bounded by the variances",
      allowance: () => 2 * Math.sqrt(state.variance * prior.logExperts) + state.span * ((4 / 3) * prior.logExperts + 2),
    });
    const smallLoss = squareRootForm(gaps, prior, ledger, {
      name: "Small loss",
      assumptions: "Costs lie in [0, 1]. Experts start equal.",
      objection: range.outsideUnit,
      tex: "2\\sqrt{L^* (t - L^*) \\ln n / t} + \\tfrac{16}{3} \\ln n + 2",
      says: "Costs near either end of the range have little variance",
      allowance: () => {
        const spread = Math.max(0, state.least * (ledger.day - state.least)) / ledger.day;
        return 2 * Math.sqrt(spread * prior.logExperts) + (16 / 3) * prior.logExperts + 2;
      },
    });
    // The variances are small only for a learner that has paid at least L*.
    const smallLossProof: Bound["proof"] = (expert, round) =>
      ledger.expected >= state.least
        ? smallLoss.proof(expert, round)
        : [
            {
              says: "The learner is ahead of every expert",
              formula: "H \\le L^*",
              sides: [ledger.expected, state.least],
            },
          ];

    return {
      algorithm: "AdaHedge",
      parameters,
      state: [weights, parameters, state, lag],
      weights,
      bounds: [gaps, variance, { ...smallLoss, proof: smallLossProof }],
      potential: { log: () => weights.logTotal, floor: () => weights.logScale },
      logWeight,
      workedRate: () =>
        state.gaps === 0
          ? "η = ∞, since Δ = 0: only the leaders have weight"
          : `η = ln ${experts} / Δ = ln ${experts} / ${formatDigits(state.gaps)} = ${formatDigits(parameters.eta)}`,
      workedWeight: (expert) => `exp(−η × ${formatDigits(totals[expert] - state.least)}), from the leader's total`,
      drift,
      prepare({ day }) {
        yesterday.set(totals);
        const eta = state.gaps > 0 ? prior.logExperts / state.gaps : Infinity;
        drift.reach = eta < Infinity ? range.driftOn(day, parameters.eta, eta) : Infinity;
        if (eta === parameters.eta && lag.behind === 0) return;
        parameters.eta = eta;
        weigh();
      },
      update(round) {
        const { source, offset, mixed, span } = round;
        const { relative } = weights;
        let least = ledger.best;
        let spread = 0;
        for (let i = 0; i < experts; i++) {
          if (totals[i] < least) least = totals[i];
          const off = source[offset + i] - mixed;
          spread += relative[i] * off * off;
        }
        state.variance += spread / weights.sum;
        state.gap = span > 0 && parameters.eta < Infinity ? gapOn(round) : mixed - round.lowest;
        state.least = least;
        state.gapsBefore = state.gaps;
        state.gaps += state.gap;
        state.span = Math.max(state.span, span);
        lag.behind = 1;
      },
      catchUp() {
        if (lag.behind === 0) return;
        const { eta } = parameters;
        weigh();
        state.before = state.after;
        state.after = state.least + (eta < Infinity ? (prior.logExperts - weights.logTotal) / eta : 0);
      },
    };
  },
});
