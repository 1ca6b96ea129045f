// The output of `run --json`. Scripts depend on these names.
import type { Scenario } from "../../core/scenario/load";
import type { Result } from "../../core/trace/result";

export function jsonReport({ world }: Scenario, results: readonly Result[]): string {
  const { names, setting } = world;
  const nameOf = (expert: number | null): string | null => (expert === null ? null : names[expert]);
  const learners = results.map(({ overview, record, shares, totals }) => ({
    name: overview.name,
    day: record.day,
    label: record.label,
    cost: record.cost,
    expertCosts: [...totals],
    best: names[record.bestExpert],
    regret: record.regret,
    forecast: record.forecast,
    outcome: record.outcome,
    weights: [...shares],
    logPotential: record.potential?.log ?? null,
    bounds: overview.bounds.map((bound) => ({ ...bound, expert: nameOf(bound.expert) })),
    claims: overview.claims.map(({ claim, status, firstViolation, left, right, expert, reason }) => ({
      claim,
      status,
      firstViolation,
      left,
      right,
      expert: nameOf(expert),
      reason,
    })),
    firstDifference: null,
  }));
  return JSON.stringify({ days: setting.days, experts: names, range: [setting.low, setting.high], learners }, null, 2);
}
