// Between a course's notation and the engine's, which is always costs, with rain as 1 and dry as 0.
import type { Setting } from "./world";

/** A reward's cost, or a cost's reward: each is low + high less the other. */
export function mirror(value: number, { low, high }: Pick<Setting, "low" | "high">): number {
  return tidy(low + high - value, Math.max(-low, high));
}

/** The total reward that goes with a total cost over that many days. */
export function totalReward(cost: number, days: number, { low, high }: Pick<Setting, "low" | "high">): number {
  const most = (low + high) * days;
  return Math.abs(most - cost) <= 1e-12 * Math.abs(most) ? 0 : most - cost;
}

export function fromSign(value: number): number {
  return tidy((value + 1) / 2, 1);
}

/** A forecast or an outcome as the user writes it. */
export function inNotation(value: number, { signs }: Pick<Setting, "signs">): number {
  return signs ? tidy(2 * value - 1, 1) : value;
}

/** Gives back the decimals that subtraction blurs, so that 1 − 0.99 is 0.01 and totals that should tie still do. */
function tidy(value: number, size: number): number {
  const decimal = Math.round(value * 1e12) / 1e12;
  return Math.abs(decimal - value) <= 2 * Number.EPSILON * size ? decimal + 0 : value;
}

export const SIGNS_UNSTATED =
  'If +1 and −1 are the two labels, add "signs": true, and a mistake costs 1. ' +
  'If they are plain numbers, which are 2 apart, add "signs": false.';
