// The values of a sweep, from a list or a range.
import type { SweepSpec } from "../../scenario/experiment-schema";
import { type Path, reject } from "../../scenario/problem";
import type { Sweep } from "./contract";

const DEFAULT_STEPS = 11;

/** `whole`: the parameter takes whole numbers only. */
export function sweepOf(spec: SweepSpec, whole: boolean): Sweep {
  const values = (spec.values ? listed(spec, spec.values) : ranged(spec, whole)).toSorted((a, b) => a - b);
  if (spec.scale === "log" && values[0] <= 0) refuseLog(placeOf(spec, values[0]));
  const label = spec.of === undefined ? spec.parameter : `${spec.parameter} of ${spec.of}`;
  return { label, values, log: spec.scale ? spec.scale === "log" : spec.values !== undefined && suitsLog(values) };
}

/** Where a value is written or, in a range, the end that it is nearer to. */
export function placeOf({ values, from = 0, to = 0 }: SweepSpec, value: number): Path {
  if (values) return ["sweep", "values", values.indexOf(value)];
  return ["sweep", value === from || Math.abs(value - from) < Math.abs(value - to) ? "from" : "to"];
}

function listed(spec: SweepSpec, values: readonly number[]): readonly number[] {
  const stray = (["from", "to", "steps"] as const).find((key) => spec[key] !== undefined);
  if (stray) reject(["sweep", stray], `A sweep has "values" or a range, not both. Remove one.`, { onKey: true });
  const twice = values.findIndex((value, index) => values.indexOf(value) < index);
  if (twice >= 0) reject(["sweep", "values", twice], `${values[twice]} is listed twice. Remove one.`);
  return values;
}

function ranged({ from, to, steps = DEFAULT_STEPS, scale }: SweepSpec, whole: boolean): number[] {
  if (from === undefined || to === undefined) {
    const mend = 'Add "values", such as [0.01, 0.1, 1], or both "from" and "to".';
    reject(["sweep"], `This sweep does not say which values to try. ${mend}`, { onKey: true });
  }
  if (from === to) reject(["sweep", "to"], 'A range needs a "to" that differs from its "from".');
  const log = scale === "log";
  if (log && Math.min(from, to) <= 0) refuseLog(["sweep", from <= 0 ? "from" : "to"]);
  const at = (share: number): number => (log ? from * (to / from) ** share : from * (1 - share) + to * share);
  const gap = (value: number): number => Math.abs(log ? value * Math.log(to / from) : to - from) / (steps - 1);
  // Rounded to a hundredth of a step or finer, so that each value is short enough to read and to type.
  const tidy = (value: number): number => {
    if (whole) return Math.round(value);
    return Number(value.toFixed(Math.min(100, Math.max(0, 2 - Math.floor(Math.log10(gap(value))))))) + 0;
  };
  const inner = Array.from({ length: steps - 2 }, (_, step) => tidy(at((step + 1) / (steps - 1))));
  return [...new Set([from, ...inner, to])];
}

function refuseLog(path: Path): never {
  reject(path, 'A log scale needs values above 0. Raise this one, or leave "scale" out.');
}

/** They span a factor of ten or more, and crowd less on a log axis. */
function suitsLog(values: readonly number[]): boolean {
  const narrowest = (places: readonly number[]): number =>
    Math.min(...places.slice(1).map((place, i) => place - places[i])) / (places[places.length - 1] - places[0]);
  return (
    values[0] > 0 && values[values.length - 1] >= 10 * values[0] && narrowest(values.map(Math.log)) > narrowest(values)
  );
}
