/** Hedge, with its rate tuned to the horizon. Its regret is at most √(T ln n / 2). */
export default class Learner {
  weights: number[] = [];
  private readonly rate: number;
  private mistakes: number[];

  constructor(experts: number, days: number) {
    this.rate = Math.sqrt((8 * Math.log(experts)) / days);
    this.mistakes = new Array(experts).fill(0);
  }

  predict(forecasts: number[]): number {
    // Counting from the leader keeps the weights from underflowing.
    const fewest = Math.min(...this.mistakes);
    this.weights = this.mistakes.map((count) => Math.exp(-this.rate * (count - fewest)));
    const all = this.weights.reduce((sum, weight) => sum + weight);
    return forecasts.reduce((chance, forecast, i) => chance + (forecast * this.weights[i]) / all, 0);
  }

  update(forecasts: number[], outcome: number): void {
    this.mistakes = this.mistakes.map((count, i) => count + Math.abs(forecasts[i] - outcome));
  }
}
