import type { Setting } from "../worlds/world";

/** The most that is ever taken for noise: of the totals' size, and of the width of one day's costs. */
const OF_SIZE = 1e-12;
const OF_WIDTH = 1e-5;

/** `total` less `best`, both summed over that many days, or 0 if rounding can account for the difference. */
export function excessOver(total: number, best: number, days: number, setting: Setting): number {
  const excess = total - best;
  const gap = Math.abs(excess);
  return gap <= OF_SIZE * Math.abs(best) && gap <= mostLost(best, days, setting) ? 0 : excess;
}

/** Costs with a large part in common make huge totals, whose real differences are a tiny share of them. */
function mostLost(total: number, days: number, { experts, low, high, noise }: Setting): number {
  return Math.min(OF_WIDTH * (high - low), (days + experts) * (noise + Number.EPSILON * Math.abs(total)));
}
