// Options that pick one of a run's learners or days.
import { Misuse } from "./command";

/** By name, or else by its number from 1. */
export function learnerNamed(names: readonly string[], given: string): number {
  const index = names.includes(given) ? names.indexOf(given) : Number(given) - 1;
  if (index in names) return index;
  const list = names.map((name, i) => `${i + 1} for "${name}"`).join("; ");
  throw new Misuse(`There is no learner "${given}". Give --learner a name, or its number: ${list}.`);
}

/** By default the `last` of this scenario or learner. */
export function dayNamed(given: string | undefined, last: number, of: "scenario" | "learner"): number {
  const day = Number(given ?? last);
  if (Number.isInteger(day) && day >= 1 && day <= last) return day;
  throw new Misuse(`--day takes a whole number from 1 to ${last} for this ${of}, not "${given}".`);
}
