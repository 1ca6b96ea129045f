/** The row player's payoffs, all within [low, high]. */
export class Matrix {
  constructor(
    private readonly cells: Float64Array,
    readonly rows: number,
    readonly columns: number,
    readonly low: number,
    readonly high: number,
  ) {}

  at(row: number, column: number): number {
    return this.cells[row * this.columns + column];
  }

  /** Each row's payoff against the column player's strategy. */
  toRows(strategy: Float64Array, out: Float64Array): Float64Array {
    const { cells, rows, columns } = this;
    for (let i = 0; i < rows; i++) {
      let payoff = 0;
      for (let j = 0; j < columns; j++) payoff += cells[i * columns + j] * strategy[j];
      out[i] = this.within(payoff);
    }
    return out;
  }

  /** The row player's payoff in each column. */
  toColumns(strategy: Float64Array, out: Float64Array): Float64Array {
    const { cells, rows, columns } = this;
    out.fill(0);
    for (let i = 0; i < rows; i++) {
      const share = strategy[i];
      if (share !== 0) for (let j = 0; j < columns; j++) out[j] += cells[i * columns + j] * share;
    }
    for (let j = 0; j < columns; j++) out[j] = this.within(out[j]);
    return out;
  }

  /** Rounding can take a mix just outside the range, and a bound for that range may magnify the slip. */
  within(payoff: number): number {
    return Math.min(this.high, Math.max(this.low, payoff));
  }

  /** Payoffs that cancel leave rounding noise, which would read as 1e−17. */
  cleaned(payoff: number): number {
    return Math.abs(payoff) < 1e-13 * (this.high - this.low) ? 0 : payoff;
  }
}
