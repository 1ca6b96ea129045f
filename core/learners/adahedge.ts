// AdaHedge (de Rooij, van Erven, Grünwald and Koolen, 2014).
// Rule: Hedge on the totals with η = ln n / Δ, where Δ sums each day's mixability gap δ = h − μ. While Δ = 0, η = ∞.
// Potential: the total weight, measured from the leader's total so that it stays finite.
// Bound: H ≤ L_i + Δ_t + Δ_{t−1} ln(1/π_i)/ln n, for any costs; so regret is at most 2Δ when experts start equal.
// Example: after costs (0, 0) and (1, 0), Δ = ½, η = 2 ln 2 and the weights are (0.2, 0.8).
import { formatDigits } from "../text/numbers";
import { texSum } from "../text/tex";
import { squareRootForm } from "./hedge/square-root";
import { STEPS_AND_FLOOR } from "./hedge/varying";
import { type Bound, defineLearner } from "./learner";
import { Prior, priorParameter } from "./prior";
import { convexity, Range } from "./range";
import { Weights } from "./weights";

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
    const logs = new Float64Array(experts);
    const parameters = { eta: Infinity };
    /** Today's δ, its sum Δ, Σ Var, the widest span, the least total, and F = L* − ln(W/n)/η before and after today. */
    const state = { gap: 0, gaps: 0, variance: 0, span: 0, least: 0, before: 0, after: 0, gapsBefore: 0 };

    const logWeight = (expert: number): number => {
      const behind = totals[expert] - state.least;
      return prior.logStart[expert] - (behind > 0 ? parameters.eta * behind : 0);
    };
    const weigh = (): void => {
      for (let i = 0; i < experts; i++) logs[i] = logWeight(i);
      weights.relative.set(logs);
      weights.exponentiate();
    };
    weigh();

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
      state: [weights, parameters, state, { logs }],
      weights,
      bounds: [gaps, variance, { ...smallLoss, proof: smallLossProof }],
      potential: { log: () => weights.logTotal, floor: () => weights.logScale },
      logWeight,
      workedRate: () =>
        state.gaps === 0
          ? "η = ∞, since Δ = 0: only the leaders have weight"
          : `η = ln ${experts} / Δ = ln ${experts} / ${formatDigits(state.gaps)} = ${formatDigits(parameters.eta)}`,
      workedWeight: (expert) => `exp(−η × ${formatDigits(totals[expert] - state.least)}), from the leader's total`,
      prepare() {
        const eta = state.gaps > 0 ? prior.logExperts / state.gaps : Infinity;
        if (eta === parameters.eta) return;
        parameters.eta = eta;
        weigh();
      },
      update({ costs, mixed, span, lowest }) {
        const { eta } = parameters;
        const { relative, sum, logTotal } = weights;
        let least = ledger.best;
        let spread = 0;
        for (let i = 0; i < experts; i++) {
          if (totals[i] < least) least = totals[i];
          spread += relative[i] * (costs[i] - mixed) * (costs[i] - mixed);
        }
        state.least = least;
        // δ = ln Σ p·exp(−η(ℓ − h))/η. From logs, since an expert whose weight has underflowed can still dominate it.
        let gap = mixed - lowest;
        if (span > 0 && eta < Infinity) {
          for (let i = 0; i < experts; i++) {
            relative[i] = logs[i] - logTotal - eta * (costs[i] - mixed);
          }
          weights.exponentiate();
          gap = Math.max(0, weights.logTotal / eta);
        }
        state.gapsBefore = state.gaps;
        state.gap = gap;
        state.gaps += gap;
        state.variance += spread / sum;
        state.span = Math.max(state.span, span);
        weigh();
        state.before = state.after;
        state.after = least + (eta < Infinity ? (prior.logExperts - weights.logTotal) / eta : 0);
      },
    };
  },
});
