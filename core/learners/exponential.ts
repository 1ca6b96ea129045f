// What halving, weighted majority, Hedge and multiplicative weights share: w = nπ·exp(−rate·total).
import { formatDigits, formatWeight } from "../text/numbers";
import type { Decay } from "./decay";
import type { Inference, Learner } from "./learner";
import type { Prior } from "./prior";
import { Weights } from "./weights";

/** The rate, and the total weight before and after today's update. Its logs are taken only when asked for. */
class Totals {
  rate = 0;
  scaleBefore = 0;
  sumBefore = 1;
  scale = 0;
  sum = 1;
  /** Days since the weights were last computed from the totals, and their scale then. */
  age = 0;
  scaleThen = 0;

  get logBefore(): number {
    return this.scaleBefore + Math.log(this.sumBefore);
  }

  get logAfter(): number {
    return this.scale + Math.log(this.sum);
  }
}

export class Exponential {
  readonly weights: Weights;
  readonly now = new Totals();
  /** Where the search for the heaviest starts: where it last ended. */
  private heaviest = 0;

  /** `decay` may be given where `totals` move by the day's costs and nothing else. */
  constructor(
    readonly prior: Prior,
    private readonly totals: Float64Array,
    rate: number,
    private readonly decay?: Decay,
  ) {
    this.weights = new Weights(totals.length);
    this.reweigh(rate);
  }

  /** Recomputes the weights outside the daily update, for a new rate or totals that were reset. */
  reweigh(rate: number): void {
    const { now, weights } = this;
    weights.weigh(this.prior, rate, this.totals);
    this.decay?.setRate(rate);
    now.rate = rate;
    now.age = 0;
    now.scaleThen = weights.logScale;
    now.scale = weights.logScale;
    now.sum = weights.sum;
  }

  update(): void {
    const { now, weights, decay } = this;
    now.scaleBefore = now.scale;
    now.sumBefore = now.sum;
    if (!decay?.applied || ++now.age >= decay.period) {
      this.reweigh(now.rate);
      return;
    }
    weights.logScale = now.scaleThen - now.rate * decay.origin * now.age;
    now.scale = weights.logScale;
    now.sum = weights.sum;
  }

  /** What the day's tally is to multiply the weights by. */
  decayToday(): Decay | undefined {
    const { decay } = this;
    if (decay === undefined) return undefined;
    decay.setRate(this.now.rate);
    return decay.period > 1 ? decay : undefined;
  }

  logWeight(expert: number): number {
    return this.prior.logStart[expert] - this.now.rate * this.totals[expert];
  }

  /** The parts of a learner that follow from these weights. `state` is whatever else it keeps. */
  parts(
    ...state: object[]
  ): Pick<Learner, "state" | "weights" | "potential" | "logWeight" | "workedWeight" | "decaying" | "drift"> {
    const { weights, now } = this;
    return {
      state: [weights, now, ...state],
      weights,
      decaying: this.decay && this,
      drift: this.decay,
      potential: { log: () => now.logAfter, floor: () => (now.age === 0 ? weights.logScale : this.logHeaviest()) },
      logWeight: (expert) => this.logWeight(expert),
      workedWeight: (expert) =>
        this.worked(expert, `exp(−${formatDigits(now.rate)} × ${formatDigits(this.totals[expert])})`),
    };
  }

  /** "start × factor = weight", where `factor` is what the expert's costs have done to it. */
  worked(expert: number, factor: string): string {
    const start = this.prior.uniform ? "" : `${formatDigits(Math.exp(this.prior.logStart[expert]))} × `;
    return `${start}${factor} = ${formatWeight(this.logWeight(expert), "nearest", 3)}`;
  }

  /** The proof's one-day step: the total weight was multiplied by at most `exp(logFactor)`. */
  step(says: string, factor: string, logFactor: number): Inference {
    const { logBefore, logAfter } = this.now;
    const formula = `W_t / W_{t-1} \\le ${factor}`;
    return { says, formula, sides: [logAfter - logBefore, logFactor], logs: true, origin: logBefore };
  }

  /** The total weight between one expert's, written `floor`, and the steps' product, written `ceiling`. */
  sandwich(expert: number, floor: string, ceiling: string, logCeiling: number): Inference {
    return {
      says: "The expert's own weight is a floor, and the daily steps multiply to a ceiling",
      formula: `${this.prior.uniform ? "" : "n\\pi_i\\,"}${floor} \\le W_t \\le ${ceiling}`,
      sides: [this.logWeight(expert), this.now.logAfter, logCeiling],
      logs: true,
    };
  }

  private logHeaviest(): number {
    const { relative } = this.weights;
    let { heaviest } = this;
    for (let i = 0; i < relative.length; i++) if (relative[i] > relative[heaviest]) heaviest = i;
    this.heaviest = heaviest;
    return this.logWeight(heaviest);
  }
}
