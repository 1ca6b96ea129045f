import type { Setting } from "../worlds/world";

/** `noise` follows the world's largest cost, and a sum that never met that cost can be smaller and still exact. */
const MOST_CLEARED = 1e-10;

/**
 * A sum of costs over that many days, for a reader. Gains that cancel losses leave noise, which would read as 1e−17.
 */
export function cancelled(cost: number, days: number, { low, high, noise }: Setting): number {
  return low < 0 && high > 0 && Math.abs(cost) <= Math.min(MOST_CLEARED, noise * days) ? 0 : cost;
}
