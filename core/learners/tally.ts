// The one pass over the experts that every learner needs each day, and where most of a long run's time goes.
// It is a single loop because each further pass costs as much again in loads and stores.
import type { Round } from "../worlds/world";
import type { Decay } from "./decay";
import type { Weights } from "./weights";

const FEWEST_TO_GUESS = 24;

export class Tally {
  /** After `add`: some total is below that of the leader passed in. */
  overtaken = false;
  /** Guesses a little inside yesterday's extremes. Few costs pass them, so the tests for a new extreme predict well. */
  private under = Infinity;
  private over = -Infinity;
  /** What the pass found: the extremes that beat the guesses, Σℓ where costs are 0 or 1, Σwℓ, Σwℓ² and the new Σw. */
  private lowest = Number.NaN;
  private highest = Number.NaN;
  private ones = Number.NaN;
  private mixed = Number.NaN;
  private squares = Number.NaN;
  private sum = Number.NaN;

  constructor(
    private readonly totals: Float64Array,
    private readonly zeroOne: boolean,
  ) {}

  /**
   * Adds today's costs to the totals, and sets the round's `mixed`, `mixedSquare` and `span` under `weights`.
   * With `decay`, it then multiplies those weights by their factors.
   */
  add(round: Round, leader: number, weights: Weights, decay: Decay | undefined): void {
    this.pass(round.source, round.offset, leader, weights.relative, decay);
    if (this.zeroOne) {
      this.squares = this.mixed;
      this.lowest = this.ones === this.totals.length ? 1 : 0;
      this.highest = this.ones === 0 ? 0 : 1;
    } else this.settleExtremes(round);

    const { lowest, highest } = this;
    round.mixed = Math.min(highest, Math.max(lowest, this.mixed / weights.sum));
    round.mixedSquare = this.squares / weights.sum;
    round.lowest = lowest;
    round.span = highest - lowest;
    if (decay === undefined) return;
    decay.applied = decay.covers(lowest, highest);
    weights.sum = this.sum;
  }

  private pass(
    source: Float64Array,
    offset: number,
    leader: number,
    relative: Float64Array,
    decay: Decay | undefined,
  ): void {
    const { totals, zeroOne } = this;
    const experts = relative.length | 0;
    const led = totals[leader] + source[offset + leader];
    let overtaken = false;
    let lowest = this.under;
    let highest = this.over;
    let ones = 0;
    let mixed = 0;
    let squares = 0;
    let sum = 0;
    let i = 0;
    // Four at a time, since V8 looks each array up afresh on every turn of a loop. `| 0` spares it a test for overflow.
    for (const fours = experts & ~3; i < fours; i = (i + 4) | 0) {
      const j = (i + 1) | 0;
      const k = (i + 2) | 0;
      const l = (i + 3) | 0;
      const a = source[(offset + i) | 0];
      const b = source[(offset + j) | 0];
      const c = source[(offset + k) | 0];
      const d = source[(offset + l) | 0];
      if (zeroOne === true) ones += a + b + (c + d);
      else {
        if (a < lowest) lowest = a;
        if (b < lowest) lowest = b;
        if (c < lowest) lowest = c;
        if (d < lowest) lowest = d;
        if (a > highest) highest = a;
        if (b > highest) highest = b;
        if (c > highest) highest = c;
        if (d > highest) highest = d;
      }
      const ta = totals[i] + a;
      const tb = totals[j] + b;
      const tc = totals[k] + c;
      const td = totals[l] + d;
      totals[i] = ta;
      totals[j] = tb;
      totals[k] = tc;
      totals[l] = td;
      if (ta < led || tb < led || tc < led || td < led) overtaken = true;
      const wa = relative[i];
      const wb = relative[j];
      const wc = relative[k];
      const wd = relative[l];
      mixed += wa * a + wb * b + (wc * c + wd * d);
      if (zeroOne !== true) squares += wa * a * a + wb * b * b + (wc * c * c + wd * d * d);
      if (decay === undefined) continue;
      const va = wa * decay.factor(a);
      const vb = wb * decay.factor(b);
      const vc = wc * decay.factor(c);
      const vd = wd * decay.factor(d);
      relative[i] = va;
      relative[j] = vb;
      relative[k] = vc;
      relative[l] = vd;
      sum += va + vb + (vc + vd);
    }
    for (; i < experts; i++) {
      const cost = source[offset + i];
      ones += cost;
      if (cost < lowest) lowest = cost;
      if (cost > highest) highest = cost;
      totals[i] += cost;
      if (totals[i] < led) overtaken = true;
      mixed += relative[i] * cost;
      squares += relative[i] * cost * cost;
      if (decay === undefined) continue;
      relative[i] *= decay.factor(cost);
      sum += relative[i];
    }
    this.overtaken = overtaken;
    this.lowest = lowest;
    this.highest = highest;
    this.ones = ones;
    this.mixed = mixed;
    this.squares = squares;
    this.sum = sum;
  }

  /** Looks again where a guess was not beaten, and makes tomorrow's. */
  private settleExtremes({ source, offset }: Round): void {
    const experts = this.totals.length;
    let { lowest, highest } = this;
    if (lowest === this.under || highest === this.over) {
      if (lowest === this.under) lowest = Infinity;
      if (highest === this.over) highest = -Infinity;
      for (let at = offset; at < offset + experts; at++) {
        if (source[at] < lowest) lowest = source[at];
        if (source[at] > highest) highest = source[at];
      }
      this.lowest = lowest;
      this.highest = highest;
    }
    const margin = experts < FEWEST_TO_GUESS ? 0 : (4 * (highest - lowest)) / experts;
    this.under = margin > 0 ? lowest + margin : Infinity;
    this.over = margin > 0 ? highest - margin : -Infinity;
  }
}
