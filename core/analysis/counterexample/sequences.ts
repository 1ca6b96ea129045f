// Writes a value for each day as a person would: as letters, a pattern that repeats, or phases.
import { letterLike } from "../../scenario/letters";

const LONGEST_PATTERN = 6;
/** A stretch shorter than this is easier to read written out. */
const SHORTEST_PHASE = 24;

export function sequenceOf(values: readonly number[], asLetters: boolean): unknown {
  const letters = asLetters && values.every((value) => value === 0 || value === 1);
  const written = (part: readonly number[]): unknown =>
    letters ? part.map((value) => letterLike("D", value)).join("") : part;
  const phases: { days: number; sequence: unknown }[] = [];
  let loose = 0;
  const flush = (to: number): void => {
    if (to > loose) phases.push({ days: to - loose, sequence: written(values.slice(loose, to)) });
  };
  for (let from = 0; from < values.length; from++) {
    const { period, days } = repetition(values, from);
    if (days < SHORTEST_PHASE) continue;
    flush(from);
    phases.push({ days, sequence: { type: "repeat", pattern: written(values.slice(from, from + period)) } });
    loose = from + days;
    from = loose - 1;
  }
  flush(values.length);
  return phases.length === 1 ? phases[0].sequence : { type: "phases", phases };
}

/** The pattern that goes on for longest from this index, and the shortest of those. */
export function repetition(values: readonly unknown[], from: number): { period: number; days: number } {
  let best = { period: 1, days: 0 };
  for (let period = 1; period <= LONGEST_PATTERN; period++) {
    let end = Math.min(values.length, from + period);
    while (end < values.length && Object.is(values[end], values[end - period])) end++;
    if (end - from > best.days) best = { period, days: end - from };
  }
  return best;
}
