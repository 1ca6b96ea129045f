/** Hedge, with the rate tuned to the number of days. */
export default class Learner {
  weights: number[] = [];
  private readonly eta: number;
  private totals: number[];

  constructor(experts: number, days: number) {
    this.eta = Math.sqrt((8 * Math.log(experts)) / days);
    this.totals = new Array(experts).fill(0);
  }

  /** The chance of rain. */
  predict(forecasts: number[]): number {
    // Measured from the leader, the weights cannot all underflow.
    const least = this.totals.reduce((a, b) => Math.min(a, b));
    this.weights = this.totals.map((total) => Math.exp(-this.eta * (total - least)));
    const sum = this.weights.reduce((a, b) => a + b);
    return this.weights.reduce((mean, weight, i) => mean + (weight / sum) * forecasts[i], 0);
  }

  update(forecasts: number[], outcome: number): void {
    this.totals = this.totals.map((total, i) => total + Math.abs(forecasts[i] - outcome));
  }
}
