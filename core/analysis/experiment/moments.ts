import type { Curve, Final } from "./contract";

/** The running mean and spread of one figure on each sampled day, by Welford's method. */
export class Moments {
  runs = 0;
  readonly mean: Float64Array;
  private readonly squares: Float64Array;
  private readonly min: Float64Array;
  private readonly max: Float64Array;
  private minSeed = 0;
  private maxSeed = 0;

  constructor(days: number) {
    this.mean = new Float64Array(days);
    this.squares = new Float64Array(days);
    this.min = new Float64Array(days).fill(Infinity);
    this.max = new Float64Array(days).fill(-Infinity);
  }

  add(values: Float64Array, seed: number): void {
    const { mean, squares, min, max } = this;
    const last = values.length - 1;
    if (values[last] < min[last]) this.minSeed = seed;
    if (values[last] > max[last]) this.maxSeed = seed;
    this.runs++;
    for (let i = 0; i <= last; i++) {
      const step = values[i] - mean[i];
      mean[i] += step / this.runs;
      squares[i] += step * (values[i] - mean[i]);
      min[i] = Math.min(min[i], values[i]);
      max[i] = Math.max(max[i], values[i]);
    }
  }

  /** `t` is the number of standard errors in the margin. */
  curve(t: number): Curve {
    const sd = Array.from(this.squares, (sum) => Math.sqrt(sum / Math.max(1, this.runs - 1)));
    const margin = sd.map((each) => (t * each) / Math.sqrt(this.runs));
    return { mean: [...this.mean], sd, margin, min: [...this.min], max: [...this.max] };
  }

  final(t: number): Final {
    const { mean, sd, margin, min, max } = this.curve(t);
    const last = mean.length - 1;
    const { minSeed, maxSeed } = this;
    return { mean: mean[last], sd: sd[last], margin: margin[last], min: min[last], max: max[last], minSeed, maxSeed };
  }
}
