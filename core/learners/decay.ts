// Multiplying a weight by exp(−η·cost) is several times cheaper than computing it afresh from its total, because
// over the range of one day's costs the exponential is a short polynomial. It is safe only for a while: errors add
// up, and a weight that has underflowed cannot return. So the weights are rebuilt from the totals every few days.
import type { Setting } from "../worlds/world";

/** With fewer, it saves nothing, and weights that are equal in theory stay exactly so. */
const FEWEST_EXPERTS = 8;
const MOST_DAYS = 256;
/** ln of the most by which one weight may gain on another between rebuilds. */
const MOST_DRIFT = 24;
/** The greatest η × range for which each form is good to 1e-14. */
const REACH = { line: 4, polynomial: 0.025, table: 3 };
const TABLE_STEPS = 3072;
const DEGREE = 5;

export class Decay {
  /** Days between rebuilds. It is 1 where multiplying would be no use. */
  period = 1;
  /** ln of the most by which one weight can gain on another in a day. */
  reach = Infinity;
  /** The factor is exp(−η(cost − origin)). */
  origin = 0;
  /** Whether the weights have taken today's costs. */
  applied = false;
  /**
   * Of the series: 1 is exact for 0/1 costs or the linear rule, 5 spans the whole range, and 3 reaches from the nearest
   * step of the table.
   */
  private degree: 1 | 3 | 5 = 1;
  /** Of the powers 1 to 5, in fields because the tally's loop reads them. */
  private c1 = 0;
  private c2 = 0;
  private c3 = 0;
  private c4 = 0;
  private c5 = 0;
  /** For a greater rate: the factor at even steps through the range. */
  private table = new Float64Array(0);
  private stepsPerCost = 0;
  private rate = Number.NaN;

  /** With `epsilon`, the factor is 1 − ε × cost, whatever the rate. */
  constructor(
    private readonly setting: Setting,
    private readonly epsilon?: number,
  ) {}

  setRate(rate: number): void {
    this.applied = false;
    if (rate !== this.rate) this.plan(rate);
  }

  factor(cost: number): number {
    if (this.degree === 5)
      return 1 + cost * (this.c1 + cost * (this.c2 + cost * (this.c3 + cost * (this.c4 + cost * this.c5))));
    return this.degree === 1 ? 1 + cost * this.c1 : this.fromTable(cost);
  }

  /** A sleeper is charged what a user's learner paid, and that may lie where the factors are wrong. */
  covers(lowest: number, highest: number): boolean {
    const { low, high, noise } = this.setting;
    return lowest >= low - noise && highest <= high + noise;
  }

  private fromTable(cost: number): number {
    const place = (cost - this.origin) * this.stepsPerCost;
    const step = (place + 0.5) | 0;
    const x = place - step;
    return this.table[step] * (1 + x * (this.c1 + x * (this.c2 + x * this.c3)));
  }

  private plan(rate: number): void {
    this.rate = rate;
    const { experts, low, high, zeroOne, noise } = this.setting;
    const { epsilon } = this;
    const width = zeroOne ? 1 : high - low;
    const reach = epsilon === undefined ? rate * width : Math.log1p(-epsilon * low) - Math.log1p(-epsilon * high);
    const line = zeroOne || epsilon !== undefined;
    // Rounding can carry a cost out of the range, and must not carry it off the table.
    const worthwhile =
      experts >= FEWEST_EXPERTS &&
      (line || 4 * noise * TABLE_STEPS <= width) &&
      reach <= (line ? REACH.line : REACH.table) &&
      (epsilon ?? 0) * Math.max(-low, high) <= 0.5;
    this.reach = reach;
    this.period = worthwhile ? Math.min(MOST_DAYS, Math.floor(MOST_DRIFT / reach)) : 1;
    this.origin = 0;
    if (!worthwhile) return;
    this.degree = line ? 1 : reach <= REACH.polynomial && low <= 0 && high >= 0 ? 5 : 3;
    if (line) this.c1 = epsilon === undefined ? Math.expm1(-rate) : -epsilon;
    else if (this.degree === 5) this.expand(rate, (low + high) / 2);
    else {
      const steps = Math.ceil((TABLE_STEPS * reach) / REACH.table) + 1;
      this.origin = low;
      this.stepsPerCost = steps / (high - low);
      this.table = Float64Array.from({ length: steps + 1 }, (_, step) => Math.exp((-reach * step) / steps));
      this.expand(reach / steps, 0);
    }
  }

  /** Taylor's series of exp(−rate·x) about `middle`, multiplied out in powers of x and scaled to be 1 at 0. */
  private expand(rate: number, middle: number): void {
    const partialExp = (degree: number): number => {
      let sum = 1;
      for (let k = degree; k >= 1; k--) sum = 1 + (sum * rate * middle) / k;
      return sum;
    };
    let term = 1;
    [this.c1, this.c2, this.c3, this.c4, this.c5] = Array.from({ length: DEGREE }, (_, below) => {
      term *= -rate / (below + 1);
      return (term * partialExp(DEGREE - below - 1)) / partialExp(DEGREE);
    });
  }
}
