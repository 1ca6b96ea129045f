/** Days either side of a day of interest that are always kept. */
const NEAR = 16;

/** Fills a map by day up to a budget, and after that keeps only the latest days and those near one pinned day. */
export class Ration<Value extends { readonly length: number }> {
  private pinned = -Infinity;
  /** Days kept beyond the budget, oldest first. */
  private readonly recent: number[] = [];

  constructor(
    private readonly kept: Map<number, Value>,
    private budget: number,
    /** What keeping a day costs, on top of its value's length. */
    private readonly overhead: number,
  ) {}

  set(day: number, value: Value): void {
    const old = this.kept.get(day);
    this.kept.set(day, value);
    this.budget -= value.length - (old ? old.length : -this.overhead);
    if (this.budget >= 0 || old) return;
    this.recent.push(day);
    while (this.recent[0] < day - NEAR) {
      const [oldest] = this.recent.splice(0, 1);
      if (Math.abs(oldest - this.pinned) > NEAR) this.kept.delete(oldest);
    }
  }

  pin(day: number): void {
    this.pinned = day;
  }
}
