const CARRY = 1e15;

/** Totals in decimal fixed point, so that 0.1 + 0.2 ties with 0.3 whatever the order of adding. */
export class ExactTotals {
  /** In units of the last decimal place kept, each total is `high·CARRY + low` with `low` in [0, CARRY). */
  private readonly high: Float64Array;
  private readonly low: Float64Array;
  private readonly unitsInOne: number;

  constructor(experts: number, places: number) {
    this.high = new Float64Array(experts);
    this.low = new Float64Array(experts);
    this.unitsInOne = 10 ** places;
  }

  add(costs: Float64Array): void {
    const { high, low, unitsInOne } = this;
    for (let i = 0; i < costs.length; i++) {
      const sum = low[i] + Math.round(costs[i] * unitsInOne);
      const carry = Math.floor(sum / CARRY);
      high[i] += carry;
      low[i] = sum - carry * CARRY;
    }
  }

  below(expert: number, other: number): boolean {
    const { high, low } = this;
    return high[expert] < high[other] || (high[expert] === high[other] && low[expert] < low[other]);
  }

  /** The first with the least total; with `advice`, among those awake. */
  leader(advice?: Float64Array): number {
    let leader = -1;
    for (let i = 0; i < this.low.length; i++) {
      if ((leader < 0 || this.below(i, leader)) && !(advice && Number.isNaN(advice[i]))) leader = i;
    }
    return leader;
  }
}
