// Multiplying a weight by exp(−η·cost) is several times cheaper than computing it afresh from its total, because
// over the range of one day's costs the exponential is a short polynomial. It is safe only for a while: errors add
// up, and a weight that has underflowed cannot return. So the weights are rebuilt from the totals every few days.
import type { Round, Setting } from "../worlds/world";
import type { Weights } from "./weights";

/** With fewer, it saves nothing, and weights that are equal in theory stay exactly so. */
const FEWEST_EXPERTS = 8;
const MOST_DAYS = 256;
/** ln of the most by which one weight may gain on another between rebuilds. */
const MOST_DRIFT = 24;
/** The greatest η × range for which each form is good to 1e-14. */
const REACH = { line: 4, polynomial: 0.025, table: 3 };
const TABLE_STEPS = 512;
const DEGREE = 5;

export class Decay {
  /** Days between rebuilds. */
  period = 1;
  /** The factor is exp(−η(cost − origin)). */
  origin = 0;
  /** Of cost to the powers 1 to 5, in the factor that the day's tally applies on its way. All 0 if it applies none. */
  readonly terms = new Float64Array(DEGREE);
  /** Whether the weights have taken today's costs. */
  applied = false;
  /** For a greater rate: the factor at even steps through the range, from which a few terms reach the rest. */
  private table: Float64Array | undefined;
  private rate = Number.NaN;

  constructor(private readonly setting: Setting) {}

  setRate(rate: number): void {
    if (rate === this.rate) return;
    this.rate = rate;
    const { experts, low, high, zeroOne } = this.setting;
    const reach = rate * (zeroOne ? 1 : high - low);
    const worthwhile = experts >= FEWEST_EXPERTS && reach <= (zeroOne ? REACH.line : REACH.table);
    this.period = worthwhile ? Math.min(MOST_DAYS, Math.floor(MOST_DRIFT / reach)) : 1;
    this.terms.fill(0);
    this.origin = 0;
    this.table = undefined;
    if (!worthwhile) return;
    if (zeroOne) this.terms[0] = Math.expm1(-rate);
    else if (reach <= REACH.polynomial && low <= 0 && high >= 0) this.expandAbout((low + high) / 2);
    else {
      this.origin = low;
      this.table = Float64Array.from({ length: TABLE_STEPS + 1 }, (_, step) => Math.exp((-reach * step) / TABLE_STEPS));
    }
  }

  /** After the tally, which found the costs to lie in [lowest, highest] and left the weights summing to `sum`. */
  finish(round: Round, weights: Weights, sum: number, lowest: number, highest: number): void {
    const { low, high, noise } = this.setting;
    // A sleeper is charged what a user's learner paid, and that may lie where the factors are wrong.
    this.applied = this.period > 1 && lowest >= low - noise && highest <= high + noise;
    if (this.applied) weights.sum = this.table ? this.multiply(this.table, round, weights.relative) : sum;
  }

  private multiply(table: Float64Array, { source, offset }: Round, relative: Float64Array): number {
    const { low, high } = this.setting;
    const scale = TABLE_STEPS / (high - low);
    const c1 = -this.rate / scale;
    const c2 = (c1 * c1) / 2;
    const c3 = (c2 * c1) / 3;
    const c4 = (c3 * c1) / 4;
    let sum = 0;
    for (let i = 0; i < relative.length; i++) {
      const place = (source[(offset + i) | 0] - low) * scale;
      const step = (place + 0.5) | 0;
      const x = place - step;
      const weight = relative[i] * table[step] * (1 + x * (c1 + x * (c2 + x * (c3 + x * c4))));
      relative[i] = weight;
      sum += weight;
    }
    return sum;
  }

  /** Taylor's series about the middle of the range, multiplied out in powers of the cost and scaled to be 1 at 0. */
  private expandAbout(middle: number): void {
    const { rate } = this;
    const partialExp = (degree: number): number => {
      let sum = 1;
      for (let k = degree; k >= 1; k--) sum = 1 + (sum * rate * middle) / k;
      return sum;
    };
    for (let power = 1, term = 1; power <= DEGREE; power++) {
      term *= -rate / power;
      this.terms[power - 1] = (term * partialExp(DEGREE - power)) / partialExp(DEGREE);
    }
  }
}
