// What halving, weighted majority, Hedge and multiplicative weights share: w = nπ·exp(−rate·total).
import { formatDigits, formatWeight } from "../text/numbers";
import type { Inference, Learner } from "./learner";
import type { Prior } from "./prior";
import { Weights } from "./weights";

export class Exponential {
  readonly weights: Weights;
  /** ln W before and after today's update. */
  readonly now = { rate: 0, logBefore: 0, logAfter: 0 };

  constructor(
    readonly prior: Prior,
    private readonly totals: Float64Array,
    rate: number,
  ) {
    this.weights = new Weights(totals.length);
    this.reweigh(rate);
  }

  /** Recomputes the weights outside the daily update, for a new rate or totals that were reset. */
  reweigh(rate: number): void {
    this.now.rate = rate;
    this.weights.weigh(this.prior, rate, this.totals);
    this.now.logAfter = this.weights.logTotal;
  }

  update(): void {
    this.now.logBefore = this.now.logAfter;
    this.reweigh(this.now.rate);
  }

  logWeight(expert: number): number {
    return this.prior.logStart[expert] - this.now.rate * this.totals[expert];
  }

  /** The parts of a learner that follow from these weights. `state` is whatever else it keeps. */
  parts(...state: object[]): Pick<Learner, "state" | "weights" | "potential" | "logWeight" | "workedWeight"> {
    const { weights, now } = this;
    return {
      state: [weights, now, ...state],
      weights,
      potential: { log: () => now.logAfter, floor: () => weights.logHeaviest },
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
}
