// EXP3 with exploration γ.
const GAMMA = 0.1;

export default class Learner {
  weights: number[];
  private chances: number[] = [];

  constructor(private readonly arms: number) {
    this.weights = new Array(arms).fill(1);
  }

  choose(): number {
    const total = this.weights.reduce((sum, weight) => sum + weight);
    this.weights = this.weights.map((weight) => weight / total);
    this.chances = this.weights.map((share) => (1 - GAMMA) * share + GAMMA / this.arms);
    let left = Math.random();
    let arm = 0;
    while (arm < this.arms - 1 && left >= this.chances[arm]) left -= this.chances[arm++];
    return arm;
  }

  observeArmReward(arm: number, reward: number): void {
    this.weights[arm] *= Math.exp((GAMMA * reward) / this.chances[arm] / this.arms);
  }
}
