// The output of `run --json`. Scripts depend on these names.

import type { Difference } from "../../core/programs/outcome";
import type { Scenario } from "../../core/scenario/load";
import { NAMED_GAUGES } from "../../core/text/gauges";
import type { Result } from "../../core/trace/result";
import type { DayRecord } from "../../core/trace/source";
import { inNotation, totalReward } from "../../core/worlds/notation";
import type { World } from "../../core/worlds/world";
import { tableJson } from "./table-report";

export function jsonReport({ world }: Scenario, results: readonly Result[]): string {
  const { names, setting } = world;
  const nameOf = (expert: number | null): string | null => (expert === null ? null : names[expert]);
  const difference = (found: Difference | null | undefined): object | null =>
    found
      ? {
          ...found,
          weight: found.weight && { ...found.weight, expert: names[found.weight.expert] },
          choice: found.choice && { expert: names[found.choice.expert], expected: names[found.choice.expected] },
        }
      : null;
  const written = (value: number | null = null): number | null => (value === null ? null : inNotation(value, setting));
  const learners = results.map(({ overview, record, shares, totals }) => ({
    name: overview.name,
    day: overview.through,
    label: record?.label ?? null,
    cost: record?.cost ?? 0,
    expertCosts: [...totals],
    expertRewards: setting.rewards
      ? Array.from(totals, (total) => totalReward(total, overview.through, setting))
      : undefined,
    best: nameOf(record?.bestExpert ?? null),
    regret: record?.regret ?? 0,
    ...named(record),
    chosen: nameOf(record?.chosen ?? null) ?? undefined,
    bestSequence: overview.comparator?.path.map(({ expert, from }) => ({ expert: names[expert], from })),
    forecast: written(record?.forecast),
    outcome: written(record?.outcome),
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
  return JSON.stringify(
    {
      days: setting.days,
      experts: names,
      range: [setting.low, setting.high],
      learners,
      ...tableJson(world, results),
      ...worldFigures(world, results[0]),
    },
    null,
    2,
  );
}

function named(record: DayRecord | null): object {
  return Object.fromEntries(NAMED_GAUGES.map((name) => [name, record?.gauges[name]]));
}

/** Of the first learner. */
function worldFigures({ game, boosting }: World, { overview, record, scene }: Result): object {
  if (boosting) {
    // Before any round, the empty vote decides nothing.
    const [trainingError, bound] = [record?.gauges.trainingError ?? 1, overview.bounds[0].limit ?? 1];
    return { boosting: { rounds: overview.through, trainingError, bound, stopped: overview.stopped } };
  }
  if (!game) return {};
  const { lower = null, upper = null } = record?.gauges ?? {};
  const averages = scene?.kind === "game" ? { row: scene.row.average, column: scene.column.average } : {};
  return { game: { lower, upper, value: game.value, ...averages } };
}
