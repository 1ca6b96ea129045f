// Finds the rates at which a recipe gives the first answer that depends on its rate.
import type { Evidence, Seen } from "./evidence";
import { never } from "./feeds";
import { Mimic, type Recipe, SAME } from "./mimic";

/** Days on which the learner has left its first weights. One fixes a rate, and the others test it. */
const MOVES = 3;
/** Every trial of a rate plays the opening again. */
const LONGEST_OPENING = 200;
/** Rates from 1e-7 to 1e4 for costs in [0, 1], closest where they are usual. */
const SIZES = [1e-7, 1e-5, ...Array.from({ length: 33 }, (_, i) => 10 ** (i / 8 - 3)), 30, 100, 1e4];
const RATES = [...SIZES.map((size) => -size).reverse(), ...SIZES];

export class Fitter {
  /** The days up to the last of the moves, less those that change nothing. */
  private readonly opening: Seen[] = [];
  private readonly moves: Seen[] = [];

  constructor(
    private readonly evidence: Evidence,
    unmoved: Recipe,
  ) {
    const still = new Mimic({ ...unmoved, feed: never }, evidence);
    for (const seen of evidence.days()) {
      still.open(seen);
      const moved = !still.matches(seen);
      if (!moved && seen.costs.every((cost) => cost === seen.costs[0])) continue;
      const kept = { ...seen, advice: seen.advice.slice(), costs: seen.costs.slice() };
      this.opening.push(kept);
      if (moved) this.moves.push(kept);
      if (this.testable || this.opening.length === LONGEST_OPENING) break;
    }
  }

  /** A rate fitted to one answer has others to answer to. */
  get testable(): boolean {
    return this.moves.length === MOVES;
  }

  rates(recipe: Recipe): number[] {
    const { low, high } = this.evidence.scenario.world.setting;
    const width = high - low;
    for (const move of this.moves) {
      const miss = this.missOn(move, recipe);
      if (Math.abs(miss(0.1 / width) - miss(0.4 / width)) > SAME) {
        return roots(
          miss,
          RATES.map((rate) => rate / width),
        ).map(tidy);
      }
    }
    return [];
  }

  /** How far the recipe is from the day's heaviest share or, where none is shown, from its answer. */
  private missOn(move: Seen, recipe: Recipe): (rate: number) => number {
    const { shares } = move;
    const gain = shares?.map((share, i) => Math.log(share) - recipe.start[i]);
    const expert = gain?.reduce((best, each, i) => (each > gain[best] ? i : best), 0) ?? 0;
    return (rate) => {
      const mimic = new Mimic({ ...recipe, rate }, this.evidence);
      for (const seen of this.opening) {
        mimic.open(seen);
        if (seen === move) break;
        mimic.close(seen);
      }
      return shares ? mimic.weights.share(expert) - shares[expert] : mimic.played(move) - move.played;
    };
  }
}

/** One for each pair of neighbours between which the sign changes. */
function roots(miss: (rate: number) => number, grid: readonly number[]): number[] {
  const above = grid.map((rate) => miss(rate) > 0);
  return grid.slice(1).flatMap((end, i) => {
    if (above[i] === above[i + 1]) return [];
    let [from, to] = [grid[i], end];
    for (let halvings = 0; halvings < 54; halvings++) {
      const middle = (from + to) / 2;
      if (miss(middle) > 0 === above[i]) from = middle;
      else to = middle;
    }
    return [from];
  });
}

/** The round rate, or rate of a round factor, that was surely meant. Whether a weight reaches 0 can turn on the last bit. */
function tidy(rate: number): number {
  const round = (value: number): number => Number(value.toPrecision(4));
  return [round(rate), -Math.log(round(Math.exp(-rate)))].find((near) => Math.abs(near / rate - 1) < 1e-10) ?? rate;
}
