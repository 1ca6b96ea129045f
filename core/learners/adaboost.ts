// AdaBoost (Freund and Schapire, 1997), as Hedge over the examples: one that the day's stump gets right costs 1.
// Rule: for a stump with weighted error ε, take a = ½ ln((1−ε)/ε); multiply a weight by e^−a if right,
// and by e^a if wrong.
// Potential: the total weight W = Σ exp(−y·f), which each round multiplies by Z = 2√(ε(1−ε)).
// Bound: training error ≤ ΠZ ≤ exp(−2Σ(½−ε)²), since an example that the vote f gets wrong has a weight of at least 1.
// Example: the points 1 and 2 with labels −1 and +1 need one round, after which the error and ΠZ are both 0.

import { Exponential } from "./exponential";
import { type Bound, defineLearner, type Inference, Unplayable } from "./learner";
import { Prior, priorParameter } from "./prior";

export const adaBoost = defineLearner({
  type: "adaboost",
  summary: "Reweighs the examples of a `boosting` world after each decision stump. It is that world's default.",
  parameters: { prior: priorParameter },
  create(given, context) {
    const { setting, world } = context;
    if (!world.boosting) throw new Unplayable('AdaBoost needs a "boosting" world. For experts, use "hedge".');
    const prior = new Prior(given.prior, context);
    const parameters = { alpha: 0, epsilon: 0.5 };
    /** y·f for each example; Σa; ln of today's Z and of ΠZ; Σ(½−ε)²; and the training error. */
    const state = {
      margins: new Float64Array(setting.experts),
      votes: 0,
      logStep: 0,
      logProduct: 0,
      edges: 0,
      error: 1,
    };
    const { margins } = state;
    const exponential = new Exponential(prior, margins, 1);
    const start = prior.logStart.map(Math.exp);

    const logPotential = (): number => prior.logExperts + state.logProduct;
    const logFloor = (): number => prior.logExperts + Math.log(state.error);
    const edgeCeiling = (): number => prior.logExperts - 2 * state.edges;
    const lines = (): Inference[] => [
      {
        says: "The stump beats a coin, so the total weight shrinks",
        formula:
          "W_t / W_{t-1} = Z_t = 2\\sqrt{\\varepsilon_t (1 - \\varepsilon_t)} \\le e^{-2 (1/2 - \\varepsilon_t)^2}",
        sides: [state.logStep, -2 * (0.5 - parameters.epsilon) ** 2],
        logs: true,
      },
      {
        says: "Each example that the vote gets wrong keeps at least its starting weight",
        formula: "n \\cdot \\mathrm{err} \\le W_t = n {\\textstyle\\prod} Z",
        sides: [logFloor(), logPotential()],
        logs: true,
      },
    ];
    const common = { on: "trainingError", against: "", tightest: () => 0, ceiling: edgeCeiling, proof: lines } as const;
    const bounds: Bound[] = [
      {
        ...common,
        name: "Product of normalisers",
        formula: "\\mathrm{err} \\le {\\textstyle\\prod} Z_t",
        assumptions: "It is about the training error alone, which can rise from one round to the next.",
        limit: () => Math.exp(state.logProduct),
      },
      {
        ...common,
        name: "Sum of edges",
        formula: "\\mathrm{err} \\le e^{-2 \\sum (1/2 - \\varepsilon_t)^2}",
        assumptions: "ε is a stump's error under that round's weights.",
        limit: () => Math.exp(-2 * state.edges),
      },
    ];

    return {
      ...exponential.parts(parameters, state),
      algorithm: "AdaBoost",
      parameters,
      bounds,
      potential: { log: logPotential, floor: logFloor },
      gauges: [{ name: "trainingError", read: () => state.error }],
      logWeight: (example) => (state.logProduct === -Infinity ? -Infinity : exponential.logWeight(example)),
      columns: [{ heading: "Margin", value: (example) => margins[example] }],
      update({ costs }) {
        // Summed in logs, since after many rounds the wrong examples' weights may all have underflowed.
        let heaviest = -Infinity;
        for (let i = 0; i < costs.length; i++)
          if (costs[i] === 0) heaviest = Math.max(heaviest, exponential.logWeight(i));
        let wrong = 0;
        for (let i = 0; i < costs.length; i++)
          if (costs[i] === 0) wrong += Math.exp(exponential.logWeight(i) - heaviest);
        const logError = heaviest + Math.log(wrong) - exponential.now.logAfter;
        const logRight = Math.log1p(-Math.exp(logError));
        parameters.epsilon = Math.exp(logError);
        // A perfect stump would get an infinite vote. It ends the run, and any vote lets it decide alone.
        parameters.alpha = wrong === 0 ? state.votes + 1 : (logRight - logError) / 2;
        state.votes += parameters.alpha;
        state.logStep = Math.LN2 + (logError + logRight) / 2;
        state.logProduct += state.logStep;
        state.edges += (0.5 - parameters.epsilon) ** 2;
        let missed = 0;
        for (let i = 0; i < costs.length; i++) {
          margins[i] += costs[i] === 0 ? -parameters.alpha : parameters.alpha;
          if (isUndecided(margins[i], state.votes) || margins[i] < 0) missed += start[i];
        }
        state.error = missed / costs.length;
        exponential.update();
      },
    };
  },
});

/** A vote of 0 counts as wrong, and equal votes either way cancel only to within rounding. */
export function isUndecided(vote: number, allVotes: number): boolean {
  return Math.abs(vote) <= 1e-12 * allVotes;
}
