// ML-Poly (Gaillard, Stoltz and van Erven, 2014), as R's opera package runs it.
// Rule: with r_i the day's regret against expert i under the linearised loss, R_i = Σ r_i, V_i = Σ r_i² and B the
// largest r² so far, weigh by max(R_i, 0)/(B + V_i); evenly, if no expert who is awake has R_i > 0.
// Potential: Φ = Σ max(R_i, 0)²/(B + V_i). The weights make Σ p_i r_i = 0, so a day adds at most Σ r_i²/(B + V_i)
// at yesterday's B and V. By Cauchy–Schwarz no term gains more than 1, so it adds at most s, the lesser of that and n.
// Bound: H ≤ L_i + √((B + V_i)·Σs), for any costs. The paper's closed form has 1 for B, and is not about this rule.
// Example: on costs (1, 0) and then (0, 1), it pays ½ and then 1.
import { formatDigits } from "../text/numbers";
import { texSum } from "../text/tex";
import type { Round, Setting } from "../worlds/world";
import { type Bound, defineLearner } from "./learner";
import { followLeast } from "./least";
import { Weights } from "./weights";

export const mlPoly = defineLearner({
  type: "ml-poly",
  summary: "Weighs each expert by the learner's regret against it, at a rate of its own. It has nothing to tune.",
  parameters: {},
  create(_parameters, { setting, ledger }) {
    const { experts } = setting;
    const weights = new Weights(experts);
    const regrets = new Float64Array(experts);
    const squares = new Float64Array(experts);
    /** 1/(1 + V/B). */
    const rates = new Float64Array(experts).fill(1);
    const today = new Float64Array(experts);
    /** `unit` is √B, and `squares` are V/B: the rule has no scale, and a tiny regret's square would underflow. */
    const state = { regrets, squares, rates, unit: 0, before: 0, after: 0, step: 0, steps: 0 };

    const termOf = (expert: number): number =>
      regrets[expert] > 0 ? square(regrets[expert] / state.unit) * rates[expert] : 0;
    const allowance = (expert: number): number => state.unit * Math.sqrt((1 + squares[expert]) * state.steps);
    const limit = (expert: number): number => ledger.totals[expert] + allowance(expert);
    const blackwell: Bound = {
      name: "Polynomial potential",
      formula: "H \\le L_i + \\sqrt{(B + V_i) {\\textstyle\\sum} s_t}",
      assumptions:
        "Any costs. r is a day's regret against an expert, with the loss replaced by its tangent at the forecast. " +
        "R sums r, V sums r², and B is the largest r² so far. s sums r²/(B + V) over the experts, at the day " +
        "before's B and V, and is at most n.",
      limit,
      tightest: followLeast(limit, experts),
      worked: (expert) => texSum(ledger.totals[expert], allowance(expert)),
      proof: (expert) => [
        {
          says: "The weights cancel today's regrets, so Φ = Σ (R⁺)²/(B + V) gains only their squares",
          formula: "\\Phi_t \\le \\Phi_{t-1} + s_t",
          sides: [state.after, state.before + state.step],
        },
        {
          says: "The expert's own term is a floor, and the daily steps add up to a ceiling",
          formula: "(R_i^+)^2 / (B + V_i) \\le \\Phi_t \\le {\\textstyle\\sum} s_t",
          sides: [termOf(expert), state.after, state.steps],
        },
        {
          says:
            setting.kind === "costs"
              ? "R is the regret against this expert"
              : "The loss lies above its tangent, so R is at least the regret against this expert",
          formula: "H - L_i \\le R_i",
          sides: [ledger.expected - ledger.totals[expert], regrets[expert]],
          origin: ledger.totals[expert],
        },
      ],
    };
    const paper: Bound = {
      ...blackwell,
      name: "The paper's bound",
      formula: "H \\le L_i + \\sqrt{n\\,(1 + \\ln(1+t))\\,(1 + V_i)}",
      assumptions: "Costs lie in [0, 1], and the rates have 1 in place of B.",
      objection:
        "This theorem is about the paper's rates 1/(1 + V). Those of opera, which are used here, are 1/(B + V).",
    };

    return {
      algorithm: "ML-Poly",
      parameters: {},
      state: [state, weights],
      weights,
      bounds: [blackwell, paper],
      columns: [{ heading: "Regret R", value: (expert) => regrets[expert] }],
      logWeight: (expert) => Math.log(weights.relative[expert]),
      workedWeight(expert) {
        const largest = state.unit ** 2;
        const scale = `${formatDigits(largest)} + ${formatDigits(largest * squares[expert])}`;
        return `max(${formatDigits(regrets[expert])}, 0) / (${scale})`;
      },
      prepare({ advice, sleepers }) {
        const { relative } = weights;
        let heaviest = 0;
        for (let i = 0; i < experts; i++) {
          const weight = regrets[i] > 0 && !(sleepers > 0 && Number.isNaN(advice[i])) ? regrets[i] * rates[i] : 0;
          relative[i] = weight;
          if (weight > heaviest) heaviest = weight;
        }
        let sum = 0;
        for (let i = 0; i < experts; i++) {
          const weight = heaviest > 0 ? relative[i] / heaviest : 1;
          relative[i] = weight;
          sum += weight;
        }
        weights.sum = sum;
      },
      update(round) {
        const slope = slopeOf(round, setting);
        const own = setting.kind === "costs" ? round.mixed : round.forecast;
        const theirs = setting.kind === "costs" ? round.costs : round.advice;
        const before = state.unit;
        let unit = before;
        let step = 0;
        for (let i = 0; i < experts; i++) {
          const regret = Number.isNaN(theirs[i]) ? 0 : slope * (own - theirs[i]);
          today[i] = regret;
          if (regret !== 0) step += square(regret / before) * rates[i];
          if (Math.abs(regret) > unit) unit = Math.abs(regret);
        }
        state.unit = unit;
        const shrink = square(before / unit);
        let potential = 0;
        for (let i = 0; i < experts && unit > 0; i++) {
          const sum = shrink * squares[i] + square(today[i] / unit);
          regrets[i] += today[i];
          squares[i] = sum;
          rates[i] = 1 / (1 + sum);
          potential += termOf(i);
        }
        state.step = Math.min(experts, step);
        state.steps += state.step;
        state.before = state.after;
        state.after = potential;
      },
    };
  },
});

/** Of the loss, at the learner's forecast. */
function slopeOf({ forecast, outcome }: Round, { kind, loss }: Setting): number {
  if (kind === "costs") return 1;
  return loss === "square" ? 2 * (forecast - outcome) : Math.sign(forecast - outcome);
}

/** `**` is a library call, and many times slower. */
function square(x: number): number {
  return x * x;
}
