// The one pass over the experts that every learner needs each day, and where most of a long run's time goes.
// It is a single loop because each further pass costs as much again in loads and stores.
import type { Round } from "../worlds/world";
import type { Decay } from "./decay";
import type { Weights } from "./weights";

const FEWEST_TO_GUESS = 24;
const NO_TERMS = new Float64Array(5);

export class Tally {
  /** After `add`: the leader passed in if nobody is below it, else the first with the least total. */
  leader = 0;
  /** Guesses a little inside yesterday's extremes. Few costs pass them, so the tests for a new extreme predict well. */
  private under = Infinity;
  private over = -Infinity;

  /**
   * Adds today's costs to `totals`, and sets the round's `mixed`, `mixedSquare` and `span` under `weights`.
   * With `decay`, it then multiplies those weights by their factors.
   */
  add(round: Round, totals: Float64Array, leader: number, weights: Weights, decay: Decay | undefined): void {
    const { source, offset } = round;
    const { relative } = weights;
    const terms = decay === undefined ? NO_TERMS : decay.terms;
    const c1 = terms[0];
    const c2 = terms[1];
    const c3 = terms[2];
    const c4 = terms[3];
    const c5 = terms[4];
    let mixed = 0;
    let squares = 0;
    let sum = 0;
    let lowest = this.under;
    let highest = this.over;
    let least = totals[leader] + source[offset + leader];
    let first = leader;
    for (let i = 0; i < totals.length; i++) {
      const cost = source[(offset + i) | 0];
      const weight = relative[i];
      const weighted = weight * cost;
      const squared = weighted * cost;
      mixed += weighted;
      squares += squared;
      if (cost < lowest) lowest = cost;
      if (cost > highest) highest = cost;
      const total = totals[i] + cost;
      totals[i] = total;
      if (total < least) {
        least = total;
        first = i;
      }
      const next = weight + weighted * c1 + squared * (c2 + cost * (c3 + cost * (c4 + cost * c5)));
      relative[i] = next;
      sum += next;
    }
    this.leader = first;

    if (lowest === this.under || highest === this.over) {
      lowest = Infinity;
      highest = -Infinity;
      for (let i = offset; i < offset + totals.length; i++) {
        if (source[i] < lowest) lowest = source[i];
        if (source[i] > highest) highest = source[i];
      }
    }
    const margin = totals.length < FEWEST_TO_GUESS ? 0 : (4 * (highest - lowest)) / totals.length;
    this.under = margin > 0 ? lowest + margin : Infinity;
    this.over = margin > 0 ? highest - margin : -Infinity;

    round.mixed = Math.min(highest, Math.max(lowest, mixed / weights.sum));
    round.mixedSquare = squares / weights.sum;
    round.lowest = lowest;
    round.span = highest - lowest;
    decay?.finish(round, weights, sum, lowest, highest);
  }
}
