// The limit on all of a scenario's runs together, checked as soon as anything tells their size.
import { MAX_EXPERT_DAYS } from "../../scenario/limits";
import { reject } from "../../scenario/problem";
import type { ScenarioSpec, WrittenScenario } from "../../scenario/schema";
import type { TableRequest, TableSize } from "../../scenario/table/table";
import { counted, formatCount } from "../../text/numbers";
import { ROUNDS_BY_DEFAULT } from "../../worlds/boosting/boosting";
import { checkExpertDays, checkExperts } from "../../worlds/size";
import { statedDays, statedExperts } from "../../worlds/stated-size";

/** Of one seed, with all learners. */
export interface Load {
  readonly spec: ScenarioSpec;
  readonly expertDays: number;
}

/** Long lists take longer to validate than to count. `start` is the scenario with the first items of each. */
export function checkLists(scenario: WrittenScenario, start: ScenarioSpec): void {
  // A sweep may replace the very number that is too large.
  if (start.sweep) return;
  const { count, path } = statedExperts(scenario);
  checkExperts(count, path);
  if (start.days && !start.game) checkExpertDays(start, start.days, count, ["days"]);
}

/** The least that the text allows. */
export function statedLoad(spec: ScenarioSpec): Load {
  const { count, path } = statedExperts(spec);
  checkExperts(count, path);
  return loadOf(spec, statedDays(spec) ?? 0, count);
}

export function loadOf(spec: ScenarioSpec, days: number, experts: number): Load {
  return { spec, expertDays: days * experts * (spec.game?.payoffs[0].length ?? 1) * spec.learners.length };
}

/** `specs` has one for each value of the sweep, and all of them read this table. */
export function checkTable(specs: readonly ScenarioSpec[], { key }: TableRequest, { days, experts }: TableSize): void {
  const daysOf = (spec: ScenarioSpec): number => spec.days ?? days ?? ROUNDS_BY_DEFAULT;
  const [first] = specs;
  checkExperts(experts, [key, "file"]);
  const loads = specs.map((spec) => loadOf(spec, daysOf(spec), experts));
  checkTotal(loads, specs.length);
  checkExpertDays(first, daysOf(first), experts, first.days ? ["days"] : [key, "file"]);
}

/** Values rise, and no run shrinks as they do, so those still to come are at least as large as the latest. */
export function checkTotal(loads: readonly Load[], values: number): void {
  const { expertDays, spec } = loads[loads.length - 1];
  const { repeats = 1 } = spec;
  const total = repeats * loads.reduce((sum, each) => sum + each.expertDays, (values - loads.length) * expertDays);
  if (total <= MAX_EXPERT_DAYS || (repeats === 1 && !spec.sweep)) return;
  const factors = [
    counted(spec.learners.length, "learner"),
    ...(repeats > 1 ? [counted(repeats, "repeat")] : []),
    ...(spec.sweep ? [counted(values, "value")] : []),
  ];
  const size = `With ${factors.join(" × ")}, this comes to ${spec.sweep ? "at least " : ""}${formatCount(total)} expert-days`;
  reject(
    [repeats > 1 ? "repeats" : "sweep"],
    `${size}, past the limit of ${formatCount(MAX_EXPERT_DAYS)}. Lower one of them, or use fewer days.`,
  );
}
