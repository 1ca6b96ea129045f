// The naive day loop. It takes the advice and outcomes from the engine's records, and works out the rest itself.
import type { DayRecord } from "../../../core/trace/source";
import { type Day, dot, logSumExp, sum, type Twin, totalOf, upTo } from "./twin";

export interface NaiveDay {
  readonly forecast: number | null;
  /** As used: sleepers have none. */
  readonly shares: number[];
  readonly paid: number;
  readonly cost: number;
  readonly totals: number[];
  readonly regret: number;
  readonly logPotential: number | null;
  /** By bound, then by expert. */
  readonly limits: Record<string, (number | null)[]>;
}

function normalise(logs: readonly number[]): number[] {
  return logs.map((log) => Math.exp(log - logSumExp(logs)));
}

export function replay(twin: Twin, records: readonly DayRecord[], square: boolean): NaiveDay[] {
  const past: Day[] = [];
  const experts = upTo(records[0].panel.length);
  const woken = new Set<number>();
  return records.map(({ panel, outcome }) => {
    const awake = panel.map(({ asleep }) => !asleep);
    for (const i of experts) if (awake[i]) woken.add(i);
    const shares = normalise(twin.logWeights(past, awake).map((log, i) => (awake[i] ? log : -Infinity)));
    let forecast: number | null = null;
    let costs = panel.map(({ cost }) => cost);
    let paid = dot(shares, costs);
    if (outcome !== null) {
      const advice = panel.map((expert) => expert.forecast ?? 0);
      const loss = (said: number): number => Math.abs(said - outcome) ** (square ? 2 : 1);
      forecast = twin.vote?.(past, advice) ?? dot(shares, advice);
      paid = loss(forecast);
      costs = advice.map((said, i) => (awake[i] ? loss(said) : paid));
    }
    const everyone = awake.map(() => true);
    past.push({ shares: normalise(twin.logWeights(past, everyone)), costs, paid });

    const cost = sum(past.map((day) => day.paid));
    const totals = experts.map((i) => totalOf(past, i));
    return {
      forecast,
      shares,
      paid,
      cost,
      totals,
      regret: cost - Math.min(...[...woken].map((i) => totals[i])),
      logPotential: twin.logPotential?.(past) ?? null,
      limits: Object.fromEntries(
        Object.entries(twin.bounds).map(([name, limit]) => [name, experts.map((i) => limit(past, i))]),
      ),
    };
  });
}
