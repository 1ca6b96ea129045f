import { expMinus } from "./exp";
import type { Prior } from "./prior";

/** Weights kept relative to the heaviest, so that none that matters can underflow or overflow. */
export class Weights {
  /** The heaviest is 1, or near it. */
  readonly relative: Float64Array;
  sum = 0;
  /** ln of the true weight that 1 stands for. */
  logScale = 0;

  #leader = 0;

  constructor(experts: number) {
    this.relative = new Float64Array(experts);
  }

  get logTotal(): number {
    return this.logScale + Math.log(this.sum);
  }

  share(expert: number): number {
    return this.relative[expert] / this.sum;
  }

  /** The expert on whom a uniform draw from [0, 1) falls. */
  draw(uniform: number): number {
    const { relative } = this;
    let left = uniform * this.sum;
    let last = 0;
    for (let i = 0; i < relative.length; i++) {
      if (relative[i] === 0) continue;
      left -= relative[i];
      if (left < 0) return i;
      last = i;
    }
    return last;
  }

  /** nπ·exp(−rate·total), always from the totals: a weight multiplied down to 0 could never come back. */
  weigh(prior: Prior, rate: number, totals: Float64Array): void {
    // Starting from the last leader, the test for a new one almost always fails, and so predicts well.
    let least = totals[this.#leader];
    for (let i = 0; i < totals.length; i++) {
      if (totals[i] < least) {
        least = totals[i];
        this.#leader = i;
      }
    }
    this.weighFrom(least, prior, rate, totals);
    this.logScale -= rate * least;
  }

  /** The same with the totals measured from the least of them. */
  weighFrom(least: number, { uniform, logStart }: Prior, rate: number, totals: Float64Array): void {
    const { relative } = this;
    if (uniform) {
      let sum = 0;
      for (let i = 0; i < totals.length; i++) {
        const weight = expMinus(rate * (totals[i] - least));
        relative[i] = weight;
        sum += weight;
      }
      this.sum = sum;
      this.logScale = 0;
    } else {
      for (let i = 0; i < totals.length; i++) relative[i] = logStart[i] - rate * (totals[i] - least);
      this.exponentiate();
    }
  }

  /** Turns logs that have been written into `relative` into weights. At least one must be finite. */
  exponentiate(): void {
    const { relative } = this;
    let heaviest = -Infinity;
    for (let i = 0; i < relative.length; i++) if (relative[i] > heaviest) heaviest = relative[i];
    let sum = 0;
    for (let i = 0; i < relative.length; i++) {
      const weight = expMinus(heaviest - relative[i]);
      relative[i] = weight;
      sum += weight;
    }
    this.sum = sum;
    this.logScale = heaviest;
  }
}

/** NaN values are left out. When all the rest that have weight agree, the mean is exactly theirs. */
export function weightedMean(values: Float64Array, { relative, sum }: Pick<Weights, "relative" | "sum">): number {
  let mixed = dot(values, relative);
  if (Number.isNaN(mixed)) {
    mixed = 0;
    for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) mixed += relative[i] * values[i];
  }
  const mean = mixed / sum;
  // The two sums are added up in different orders, and rounding must not make a chance above 1.
  if (mean > 1 && !values.some((value) => value > 1)) return 1;
  let agreed = Number.NaN;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value === agreed || relative[i] === 0 || Number.isNaN(value)) continue;
    if (!Number.isNaN(agreed) || !(Math.abs(mean - value) <= 1e-10 * Math.abs(value))) return mean;
    agreed = value;
  }
  return Number.isNaN(agreed) ? mean : agreed;
}

/** Four at a time, as in the day's tally. */
export function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  let i = 0;
  for (const fours = left.length & ~3; i < fours; i = (i + 4) | 0)
    sum += left[i] * right[i] + left[i + 1] * right[i + 1] + (left[i + 2] * right[i + 2] + left[i + 3] * right[i + 3]);
  for (; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}
