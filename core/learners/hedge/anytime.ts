// Hedge with a rate that falls like 1/√t. It applies to the totals afresh each day: multiplying yesterday's
// weights by today's rate is another algorithm, for which the bound is false.
import { texSum } from "../../text/tex";
import { Exponential } from "../exponential";
import type { Bound, Context, Learner } from "../learner";
import type { Prior } from "../prior";
import { convexity, Range } from "../range";
import { perRate, tunedRate, workedTunedRate } from "./hoeffding";
import { squareRootForm } from "./square-root";

export function anytimeHedge(prior: Prior, { setting, ledger }: Context): Learner {
  const range = new Range(setting);
  /** F = −ln(W/n)/η, which unlike W can be compared across rates; and Σ ηB²/8. */
  const state = { before: 0, after: 0, excess: 0 };
  const parameters = { eta: 0 };
  const exponential = new Exponential(prior, ledger.totals, 0);

  const daily = (): number => (parameters.eta * range.width * range.width) / 8;
  const startUp = (expert: number): number => perRate(prior.surprise(expert), parameters.eta);
  const excessTex = `\\sum_{u \\le t} \\eta_u\\,${range.texWidthSquared}/8`;
  const falling: Bound = {
    name: "Falling rate",
    formula: `H \\le L_i + \\dfrac{${prior.tex}}{\\eta_t} + ${excessTex}`,
    assumptions: `${range.assumption} H is the learner's total cost, and L the expert's.`,
    ...prior.against((expert) => ledger.totals[expert] + startUp(expert) + state.excess),
    worked: (expert) => texSum(ledger.totals[expert], startUp(expert), state.excess),
    ceiling: () => prior.logExperts - parameters.eta * (ledger.cost - state.excess),
    proof: (expert, round) => [
      ...convexity(setting, round),
      {
        says: "F = −ln(W/n)/η rises with the learner's cost, and a falling rate only raises it more",
        formula: `h_t \\le F_t - F_{t-1} + \\eta_t\\,${range.texWidthSquared}/8`,
        sides: [round.mixed, state.after - state.before + daily()],
        origin: state.before,
      },
      {
        says: "F is over the sum of the steps, and the expert's weight holds it down",
        formula: `H - ${excessTex} \\le F_t \\le L_i + \\dfrac{${prior.tex}}{\\eta_t}`,
        sides: [ledger.cost - state.excess, state.after, ledger.totals[expert] + startUp(expert)],
      },
    ],
  };
  const squareRoot = squareRootForm(falling, prior, ledger, {
    name: "Square-root bound",
    assumptions: `${range.assumption} Experts start equal.`,
    tex: `${range.texWidth}(3\\sqrt{t} - 1)\\sqrt{\\tfrac18 \\ln n}`,
    says: "The sum of 1/√u up to t is at most 2√t − 1",
    allowance: () => range.width * (3 * Math.sqrt(ledger.day) - 1) * Math.sqrt(prior.logExperts / 8),
  });

  return {
    ...exponential.parts(state, parameters),
    algorithm: "anytime Hedge",
    parameters,
    bounds: [falling, squareRoot],
    workedRate: ({ day }) => `${workedTunedRate(prior, day, range)}, applied to the totals`,
    prepare({ day }) {
      parameters.eta = tunedRate(prior.logExperts, day, range);
      exponential.reweigh(parameters.eta);
    },
    update() {
      exponential.update();
      const { eta } = parameters;
      state.before = state.after;
      state.after = eta === 0 ? ledger.best : (prior.logExperts - exponential.now.logAfter) / eta;
      state.excess += daily();
    },
  };
}
