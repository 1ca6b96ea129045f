/** Part C. As it stands, this station trusts every forecaster equally, for ever. */
export default class Learner {
  /** The trace shows these. */
  weights: number[];

  /** `experts` is n, the size of the panel, and `days` is T. */
  constructor(
    experts: number,
    readonly days: number,
  ) {
    this.weights = new Array(experts).fill(1);
  }

  /** Each forecast is 1 (rain) or 0 (dry). Return your probability of rain. */
  predict(forecasts: number[]): number {
    const forRain = this.weights.reduce((sum, weight, i) => sum + weight * forecasts[i], 0);
    return forRain / this.weights.reduce((sum, weight) => sum + weight);
  }

  /** The day's weather is known: 1 (rain) or 0 (dry). Learn from it here. */
  update(_forecasts: number[], _outcome: number): void {}
}
