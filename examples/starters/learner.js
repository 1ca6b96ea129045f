// As it stands, this learner plays the plain average.
// Make it learn in update(), and name the algorithm that
// you mean under "like" in its scenario. Saving reruns it.

export default class Learner {
  // Optional, and on any scale. Weights are read after
  // predict(), shown, and compared with the reference's.
  weights;
  days;

  /** Both are counts. */
  constructor(experts, days) {
    this.weights = new Array(experts).fill(1);
    this.days = days;
  }

  /**
   * Each expert says 1 (rain), 0 (dry) or a chance between.
   * Return your own chance of rain.
   */
  predict(forecasts) {
    let rain = 0;
    let total = 0;
    for (const [i, weight] of this.weights.entries()) {
      rain += weight * forecasts[i];
      total += weight;
    }
    return rain / total;
  }

  /** The outcome is 1 (rain) or 0 (dry). */
  update(forecasts, outcome) {
    for (const [i, forecast] of forecasts.entries()) {
      const cost = Math.abs(forecast - outcome);
      // Put your own factor here: this one is always 1.
      // Whatever you console.log() is shown with its day.
      this.weights[i] *= 1 ** cost;
    }
  }
}
