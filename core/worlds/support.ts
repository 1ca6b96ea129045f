/** The values that something can take. */
export class Support {
  low = Infinity;
  high = -Infinity;
  /** Each is 0 or 1. */
  binary = true;
  /** One of them is NaN. */
  sleeps = false;

  static of(values: ArrayLike<number>): Support {
    const support = new Support();
    for (let i = 0; i < values.length; i++) support.add(values[i]);
    return support;
  }

  static union(parts: readonly Support[]): Support {
    const whole = new Support();
    for (const part of parts) {
      whole.low = Math.min(whole.low, part.low);
      whole.high = Math.max(whole.high, part.high);
      whole.binary &&= part.binary;
      whole.sleeps ||= part.sleeps;
    }
    return whole;
  }

  static interval(low: number, high: number): Support {
    const support = Support.of([low, high]);
    support.binary &&= low === high;
    return support;
  }

  add(value: number): void {
    if (Number.isNaN(value)) {
      this.sleeps = true;
      return;
    }
    if (value < this.low) this.low = value;
    if (value > this.high) this.high = value;
    if (value !== 0 && value !== 1) this.binary = false;
  }

  /** Allows for the rounding noise of a computed loss. */
  fits(low: number, high: number): boolean {
    const noise = 1e-13 * (high - low);
    return this.low >= low - noise && this.high <= high + noise;
  }
}
