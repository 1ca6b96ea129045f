// The naive day loop. It takes the advice, outcomes and draws from the engine's records, and works out the rest itself.
import type { DayRecord } from "../../../core/trace/source";
import { type Day, dot, normalise, paidOver, sum, type Twin, totalOf, upTo } from "./twin";

export interface NaiveDay {
  readonly forecast: number | null;
  /** As used: sleepers have none. */
  readonly shares: number[];
  readonly paid: number;
  readonly cost: number;
  readonly expectedCost: number;
  readonly totals: number[];
  readonly regret: number;
  readonly expectedRegret: number;
  /** Undefined if the twin does not say. */
  readonly logPotential: number | null | undefined;
  /** By bound: what it limits, or null if one run cannot say; and its limit against each expert. */
  readonly bounds: Record<string, { readonly value: number | null; readonly limits: (number | null)[] }>;
}

/** A day on which the experts have costs and no forecasts. */
export function dayOfCosts(shares: number[], costs: number[], chosen: number | null): Day {
  const expected = dot(shares, costs);
  const linearRegrets = costs.map((cost) =>
    dot(
      shares,
      costs.map((other) => other - cost),
    ),
  );
  return { shares, costs, chosen, paid: chosen === null ? expected : costs[chosen], expected, linearRegrets };
}

export function replay(twin: Twin, records: readonly DayRecord[], square: boolean): NaiveDay[] {
  const past: Day[] = [];
  const experts = upTo(records[0].panel.length);
  const woken = new Set<number>();
  return records.map(({ panel, outcome, chosen: drawn }) => {
    const awake = panel.map(({ asleep }) => !asleep);
    for (const i of experts) if (awake[i]) woken.add(i);
    const shares = normalise(twin.logWeights(past, awake).map((log, i) => (awake[i] ? log : -Infinity)));
    const chosen = twin.draws ? drawn : null;
    let forecast: number | null = null;
    let day = dayOfCosts(
      shares,
      panel.map(({ cost }) => cost),
      chosen,
    );
    if (outcome !== null) {
      const advice = panel.map((expert) => expert.forecast ?? 0);
      const loss = (said: number): number => Math.abs(said - outcome) ** (square ? 2 : 1);
      const said = chosen === null ? (twin.vote?.(past, advice) ?? dot(shares, advice)) : advice[chosen];
      const expected = chosen === null ? loss(said) : dot(shares, advice.map(loss));
      const slope = square ? 2 * (said - outcome) : Math.sign(said - outcome);
      forecast = said;
      day = {
        shares: normalise(
          twin.logWeights(
            past,
            experts.map(() => true),
          ),
        ),
        costs: advice.map((each, i) => (awake[i] ? loss(each) : expected)),
        chosen,
        paid: loss(said),
        expected,
        linearRegrets: advice.map((each, i) =>
          awake[i]
            ? slope *
              dot(
                shares,
                advice.map((other) => other - each),
              )
            : 0,
        ),
      };
    }
    past.push(day);

    const cost = paidOver(past);
    const expectedCost = sum(past.map(({ expected }) => expected));
    const totals = experts.map((i) => totalOf(past, i));
    const best = Math.min(...[...woken].map((i) => totals[i]));
    const bounds = Object.entries(twin.bounds).map(([name, limit]) => {
      const limited = twin.limited?.[name];
      const value = limited === undefined ? expectedCost : (limited?.(past) ?? null);
      return [name, { value, limits: experts.map((i) => limit(past, i)) }];
    });
    return {
      forecast,
      shares,
      paid: day.paid,
      cost,
      expectedCost,
      totals,
      regret: cost - best,
      expectedRegret: expectedCost - best,
      logPotential: twin.logPotential?.(past),
      bounds: Object.fromEntries(bounds),
    };
  });
}
