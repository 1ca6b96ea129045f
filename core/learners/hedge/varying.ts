// Hedge with a rate that changes from day to day. Applied to the totals afresh each day, a falling rate has a
// theorem. Multiplied into yesterday's weights it is another algorithm, for which that theorem is false.
import { formatDigits } from "../../text/numbers";
import { texSum } from "../../text/tex";
import { Exponential } from "../exponential";
import type { Bound, Context, Learner } from "../learner";
import type { Prior } from "../prior";
import { convexity, Range } from "../range";
import { objectionTo, type Rate } from "../rate";
import { perRate } from "./hoeffding";

export const STEPS_AND_FLOOR = "The daily steps add up to a floor under F, and any one weight gives it a ceiling";

/** Weights under a varying rate, and F = −ln(W/n)/η, which unlike W can be compared across rates. */
export class VaryingWeights {
  readonly exponential: Exponential;
  readonly parameters = { eta: 0 };
  /** F before and after today's update, once caught up. `behind` is 1 while the weights lack today's costs. */
  readonly mix = { before: 0, after: 0, behind: 0 };
  /** In place, each expert's Σ η·cost; otherwise empty. */
  readonly decay: Float64Array;

  constructor(
    prior: Prior,
    private readonly totals: Float64Array,
    private readonly rate: Rate,
    private readonly inPlace: boolean,
  ) {
    this.decay = new Float64Array(inPlace ? totals.length : 0);
    this.exponential = new Exponential(prior, inPlace ? this.decay : totals, inPlace ? 1 : 0);
  }

  parts(...state: object[]): Omit<Learner, "algorithm" | "bounds" | "update"> {
    const { exponential, parameters, rate, inPlace, decay, mix } = this;
    const parts = exponential.parts(parameters, mix, { decay }, ...state);
    return {
      ...parts,
      parameters,
      catchUp: () => this.catchUp(),
      prepare({ day }) {
        parameters.eta = rate.at(day);
        if (!inPlace && (mix.behind || parameters.eta !== exponential.now.rate)) exponential.reweigh(parameters.eta);
        mix.behind = 0;
      },
      workedRate: ({ day }) => `η = ${rate.worked(day)}, applied to ${inPlace ? "today's costs alone" : "the totals"}`,
      workedWeight: inPlace
        ? (expert) => exponential.worked(expert, `exp(−Σ η × cost) = exp(−${formatDigits(decay[expert])})`)
        : parts.workedWeight,
    };
  }

  /**
   * After the totals, and `decay` if it is kept, have taken today's costs. Tomorrow's rate will need new weights
   * anyway.
   */
  update(): void {
    this.mix.behind = 1;
    if (this.inPlace) this.catchUp();
  }

  private catchUp(): void {
    const { exponential, mix } = this;
    const { eta } = this.parameters;
    if (mix.behind === 0) return;
    mix.behind = 0;
    exponential.update();
    mix.before = mix.after;
    mix.after = eta === 0 ? this.totals[0] : (exponential.prior.logExperts - exponential.now.logAfter) / eta;
  }
}

export function varyingHedge(rate: Rate, inPlace: boolean, prior: Prior, { setting, ledger }: Context): Learner {
  const range = new Range(setting);
  const varying = new VaryingWeights(prior, ledger.totals, rate, inPlace);
  const { parameters, mix, decay } = varying;
  /** Σ ηB²/8. */
  const sums = { excess: 0 };

  const daily = (): number => (parameters.eta * range.width * range.width) / 8;
  const startUp = (expert: number): number => perRate(prior.surprise(expert), parameters.eta);
  const excessTex = `\\sum_{u \\le t} \\eta_u\\,${range.texWidthSquared}/8`;
  const falling: Bound = {
    name: "Falling rate",
    formula: `H \\le L_i + \\dfrac{${prior.tex}}{\\eta_t} + ${excessTex}`,
    assumptions: `${range.assumption} H is the learner's total cost, and L the expert's.`,
    objection: objectionTo(rate, inPlace),
    ...prior.widening((expert) => ledger.totals[expert] + startUp(expert) + sums.excess),
    worked: (expert) => texSum(ledger.totals[expert], startUp(expert), sums.excess),
    ceiling: () => prior.logExperts - parameters.eta * (ledger.expected - sums.excess),
    proof: (expert, round) => [
      ...convexity(setting, round),
      {
        says: "F = −ln(W/n)/η rises with the learner's cost, and a falling rate only raises it more",
        formula: `h_t \\le F_t - F_{t-1} + \\eta_t\\,${range.texWidthSquared}/8`,
        sides: [round.mixed, mix.after - mix.before + daily()],
        origin: mix.before,
        noise: perRate(1e-15 * prior.logExperts, parameters.eta),
      },
      {
        says: STEPS_AND_FLOOR,
        formula: `H - ${excessTex} \\le F_t \\le L_i + \\dfrac{${prior.tex}}{\\eta_t}`,
        sides: [ledger.expected - sums.excess, mix.after, ledger.totals[expert] + startUp(expert)],
        noise: perRate(1e-15 * prior.logExperts, parameters.eta),
      },
    ],
  };

  const parts = varying.parts(sums);
  const drift = { reach: Infinity };
  return {
    ...parts,
    drift,
    prepare(round) {
      const before = parameters.eta;
      parts.prepare?.(round);
      drift.reach = range.driftOn(round.day, before, inPlace ? before : parameters.eta);
    },
    algorithm: `Hedge, η = ${rate.text}${inPlace ? ", in place" : ""}`,
    bounds: [falling],
    update({ source, offset }) {
      for (let i = 0; i < decay.length; i++) decay[i] += parameters.eta * source[offset + i];
      varying.update();
      sums.excess += daily();
    },
  };
}
