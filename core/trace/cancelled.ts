import type { Setting } from "../worlds/world";

/** A sum of costs over that many days, for a reader. Gains that cancel losses leave noise, which would read as 1e−17. */
export function cancelled(cost: number, days: number, { low, high, noise }: Setting): number {
  return low < 0 && high > 0 && Math.abs(cost) <= noise * days ? 0 : cost;
}
