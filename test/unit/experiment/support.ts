import { conduct, type Hand } from "../../../core/analysis/experiment/conduct";
import type { Summary } from "../../../core/analysis/experiment/contract";
import type { Plan } from "../../../core/analysis/experiment/plan";
import { playBatch } from "../../../core/analysis/experiment/sample";
import { type Source, tryLoad } from "../support/scenarios";

export const ARMS = {
  columns: [
    { name: "Good", costs: { type: "coin", p: 0.3 } },
    { name: "Plain", count: 2, costs: { type: "coin" } },
  ],
};

export async function planOf(source: Source): Promise<Plan> {
  const { experiment, problems } = await tryLoad(source);
  if (!experiment) throw new Error(problems[0]?.message ?? "It is not an experiment.");
  return experiment;
}

/** Plays in this thread, with no programs. */
export function handOf(plan: Plan): Hand {
  return (batch, played) => playBatch(plan, batch, { launch: undefined, played });
}

export async function summaryOf(source: Source): Promise<Summary> {
  const plan = await planOf(source);
  return conduct(plan, [handOf(plan)], () => {});
}
