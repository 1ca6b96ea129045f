// How figures are worded where the scenario gives rewards.
import type { BoundInfo } from "../trace/source";
import { totalReward } from "../worlds/notation";
import type { Setting } from "../worlds/world";
import { formatNumber } from "./numbers";

/** Such as "a cost is 1 − reward". */
export function costOf(noun: "reward" | "payoff", { low, high }: Setting): string {
  return `a cost is ${low + high === 0 ? "−" : `${formatNumber(low + high)} − `}${noun}`;
}

/**
 * A limit on a total cost through that day, as a floor under the reward, rounded down. The floor is null if the least
 * reward on every day would clear it too.
 */
export function asRewards(
  { value, limit }: Pick<BoundInfo, "value" | "limit">,
  day: number,
  setting: Setting,
): [reward: string, floor: string | null] {
  const [reward, floor] = [value, limit].map((cost) => totalReward(cost ?? Number.NaN, day, setting));
  return [formatNumber(reward), floor > setting.low * day ? formatNumber(floor, "down") : null];
}
