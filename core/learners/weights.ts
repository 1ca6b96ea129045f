import type { Prior } from "./prior";

/** Weights kept relative to the heaviest, so that none that matters can underflow or overflow. */
export class Weights {
  /** The heaviest is 1. */
  readonly relative: Float64Array;
  sum = 0;
  /** ln of the heaviest's true weight. */
  logHeaviest = 0;

  constructor(experts: number) {
    this.relative = new Float64Array(experts);
  }

  get logTotal(): number {
    return this.logHeaviest + Math.log(this.sum);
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
    const { relative } = this;
    const { logStart } = prior;
    let least = Infinity;
    for (let i = 0; i < totals.length; i++) if (totals[i] < least) least = totals[i];
    for (let i = 0; i < totals.length; i++) relative[i] = logStart[i] - rate * (totals[i] - least);
    this.exponentiate();
    this.logHeaviest -= rate * least;
  }

  /** Turns logs that have been written into `relative` into weights. At least one must be finite. */
  exponentiate(): void {
    const { relative } = this;
    let heaviest = -Infinity;
    for (let i = 0; i < relative.length; i++) if (relative[i] > heaviest) heaviest = relative[i];
    let sum = 0;
    for (let i = 0; i < relative.length; i++) {
      const weight = Math.exp(relative[i] - heaviest);
      relative[i] = weight;
      sum += weight;
    }
    this.sum = sum;
    this.logHeaviest = heaviest;
  }
}

/** Kept within the advice, so that when all agree the forecast is exactly theirs. */
export function weightedMean(advice: Float64Array, { relative, sum }: Pick<Weights, "relative" | "sum">): number {
  let mixed = 0;
  let least = Infinity;
  let most = -Infinity;
  for (let i = 0; i < advice.length; i++) {
    const forecast = advice[i];
    if (Number.isNaN(forecast)) continue;
    mixed += relative[i] * forecast;
    if (forecast < least) least = forecast;
    if (forecast > most) most = forecast;
  }
  return Math.min(most, Math.max(least, mixed / sum));
}
