// How many days and experts a world has, and the limits on both.
import { MAX_DAYS, MAX_EXPERT_DAYS, MAX_EXPERTS } from "../scenario/limits";
import { type Path, reject } from "../scenario/problem";
import type { ScenarioSpec } from "../scenario/schema";
import { counted, formatCount } from "../text/numbers";

/** Something in the scenario that may fix the number of days. */
export interface Extent {
  /** Such as "the weather". */
  readonly what: string;
  readonly path: Path;
  readonly days: number | undefined;
}

/** The number of days on which `days` and all the data agree, once the size is known to be within the limits. */
export function settleDays(spec: ScenarioSpec, extents: readonly Extent[], experts: number, expertsAt: Path): number {
  const fixed = [{ what: '"days"', path: ["days"], days: spec.days }, ...extents].flatMap((extent) =>
    extent.days === undefined ? [] : [{ ...extent, days: extent.days }],
  );
  if (fixed.length === 0) reject(extents[0].path, 'Nothing says how long the run is. Add "days", such as "days": 100.');
  const { days, what, path } = fixed[0];
  const odd = fixed.find((extent) => extent.days !== days);
  if (odd) {
    const lengths = `${counted(odd.days, "day")} in ${odd.what}, but ${formatCount(days)} in ${what}`;
    reject(odd.path, `There ${odd.days === 1 ? "is" : "are"} ${lengths}. Make them agree.`);
  }
  if (days > MAX_DAYS)
    reject(path, `${counted(days, "day")} is past the limit of ${formatCount(MAX_DAYS)}. Use fewer days.`);
  checkExperts(experts, expertsAt);
  checkExpertDays(spec, days, experts, path);
  return days;
}

export function checkExperts(experts: number, path: Path): void {
  if (experts > MAX_EXPERTS)
    reject(path, `${counted(experts, "expert")} is past the limit of ${formatCount(MAX_EXPERTS)}. Use fewer experts.`);
}

/** Of one run. */
export function checkExpertDays(spec: ScenarioSpec, days: number, experts: number, path: Path): void {
  if (days * experts * spec.learners.length > MAX_EXPERT_DAYS) {
    const size = [counted(days, "day"), counted(experts, "expert"), counted(spec.learners.length, "learner")];
    reject(path, `${size.join(" × ")} is past the limit of ${formatCount(MAX_EXPERT_DAYS)} expert-days. Lower one.`);
  }
}
