// The output of `run --json`. Scripts depend on these names.
import type { Scenario } from "../../core/scenario/load";
import type { Result } from "../../core/trace/result";
import type { Difference } from "../../core/trace/source";

export function jsonReport({ world }: Scenario, results: readonly Result[]): string {
  const { names, setting } = world;
  const nameOf = (expert: number | null): string | null => (expert === null ? null : names[expert]);
  const difference = (found: Difference | null | undefined): object | null =>
    found ? { ...found, weight: found.weight && { ...found.weight, expert: names[found.weight.expert] } } : null;
  const learners = results.map(({ overview, record, shares, totals }) => ({
    name: overview.name,
    day: overview.through,
    label: record?.label ?? null,
    cost: record?.cost ?? 0,
    expertCosts: [...totals],
    best: nameOf(record?.bestExpert ?? null),
    regret: record?.regret ?? 0,
    forecast: record?.forecast ?? null,
    outcome: record?.outcome ?? null,
    weights: shares && [...shares],
    logPotential: record?.potential?.log ?? null,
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
    firstDifference: difference(overview.program?.difference),
    diagnosis: overview.program?.diagnosis ?? undefined,
    failure: overview.failure ?? undefined,
    printed: record?.printed ?? undefined,
  }));
  return JSON.stringify({ days: setting.days, experts: names, range: [setting.low, setting.high], learners }, null, 2);
}
