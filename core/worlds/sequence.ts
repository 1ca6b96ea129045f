// A value for each day: the weather, an expert's forecasts or an expert's costs.
import { countLetters, readLetters } from "../scenario/letters";
import { type Path, reject } from "../scenario/problem";
import type { SequenceSpec, WrittenSpec } from "../scenario/sequence-schema";
import { counted } from "../text/numbers";
import { RandomStream } from "./random";
import { Support } from "./support";
import type { Written } from "./world";

export interface Sequence {
  readonly support: Support;
  /** Where it asks to know the day's outcome, if it does. */
  readonly informedAt?: Path;
  /** Writes the day's value for each member of a group into `out[from..to)`. */
  fill(day: number, outcome: number, out: Float64Array, from: number, to: number): void;
  /** The day's mean value; NaN where that depends on the outcome. */
  mean(day: number): number;
  /** It has seeded draws; and it has the same law on every day. */
  readonly random: boolean;
  readonly steady: boolean;
  written?(day: number): Written | undefined;
}

/** The days that a sequence covers, and where its draws come from. */
export interface Stretch {
  readonly first: number;
  readonly days: number;
  readonly seed: number;
  readonly stream: number;
}

type Phases = Extract<SequenceSpec, { type: "phases" }>;

export function isWritten(spec: unknown): spec is WrittenSpec {
  return typeof spec === "string" || Array.isArray(spec);
}

/** How many days the sequence lasts; undefined if it can go on for any number. */
export function lengthOf(spec: SequenceSpec, path: Path): number | undefined {
  if (isWritten(spec)) return typeof spec === "string" ? countLetters(spec, path) : spec.length;
  if (spec.type !== "phases") return undefined;
  const lengths = phaseLengths(spec, path);
  return lengths.includes(Infinity) ? undefined : lengths.reduce((sum, length) => sum + length);
}

export function compileSequence(spec: SequenceSpec, path: Path, stretch: Stretch): Sequence {
  if (isWritten(spec)) {
    return { ...cycle(valuesOf(spec, path), stretch), written: (day) => ({ path, index: day - stretch.first }) };
  }
  const random = new RandomStream(stretch.seed, stretch.stream);
  switch (spec.type) {
    case "repeat":
      return cycle(valuesOf(spec.pattern, [...path, "pattern"]), stretch);
    case "coin":
      return { support: Support.of([0, 1]), ...drawn(spec.p), fill: flips(random, spec.p, false) };
    case "noisy":
      return {
        support: Support.of([0, 1]),
        informedAt: path,
        ...drawn(Number.NaN),
        fill: flips(random, spec.errorRate, true),
      };
    case "uniform": {
      const { low, high } = spec;
      if (low > high) reject(path, `"low" (${low}) is above "high" (${high}). Swap them.`);
      return {
        support: Support.interval(low, high),
        ...drawn((low + high) / 2),
        fill(day, _outcome, out, from, to) {
          random.seek(day);
          random.spread(low, high - low, out, from, to);
        },
      };
    }
    case "phases":
      return phased(spec, path, stretch);
  }
}

function valuesOf(spec: WrittenSpec, path: Path): Float64Array {
  return typeof spec === "string" ? readLetters(spec, path) : Float64Array.from(spec, (value) => value ?? Number.NaN);
}

function cycle(values: Float64Array, { first, days }: Stretch): Sequence {
  const support = Support.of(values.subarray(0, days));
  return {
    support,
    mean: (day) => values[(day - first) % values.length],
    random: false,
    steady: support.low === support.high,
    fill(day, _outcome, out, from, to) {
      const value = values[(day - first) % values.length];
      for (let i = from; i < to; i++) out[i] = value;
    },
  };
}

function drawn(mean: number): Pick<Sequence, "mean" | "random" | "steady"> {
  return { mean: () => mean, random: true, steady: true };
}

/** Flips a value with the given chance: the outcome if `informed`, else 0. */
function flips(random: RandomStream, chance: number, informed: boolean): Sequence["fill"] {
  return (day, outcome, out, from, to) => {
    random.seek(day);
    random.flip(informed ? outcome : 0, chance, out, from, to);
  };
}

/** The last is infinite if that phase runs to the end. */
function phaseLengths({ phases }: Phases, path: Path): number[] {
  return phases.map(({ days, sequence }, index) => {
    const at = [...path, "phases", index];
    const own = lengthOf(sequence, [...at, "sequence"]);
    if (days !== undefined && own !== undefined && days !== own) {
      reject(
        [...at, "days"],
        `This phase is to last ${counted(days, "day")}, but ${own} are written. Make them agree.`,
      );
    }
    const length = days ?? own;
    if (length === undefined && index < phases.length - 1) {
      reject(at, 'This phase never ends. Give it "days": only the last phase can go without.');
    }
    return length ?? Infinity;
  });
}

function phased(spec: Phases, path: Path, stretch: Stretch): Sequence {
  const starts: number[] = [];
  const parts: Sequence[] = [];
  let first = 1;
  for (const [index, length] of phaseLengths(spec, path).entries()) {
    const days = Math.min(length, stretch.days - first + 1);
    if (days < length && length < Infinity) {
      const end = counted(first + length - 1, "day");
      reject(
        [...path, "phases", index],
        `This phase ends after ${end}, but the scenario has ${stretch.days}. Shorten the phase, or raise "days".`,
      );
    }
    if (days === 0) break;
    starts.push(first);
    const at = [...path, "phases", index, "sequence"];
    parts.push(compileSequence(spec.phases[index].sequence, at, { ...stretch, first, days }));
    first += days;
  }
  // Days are mostly asked in order, so the search starts from the phase last used.
  let current = 0;
  const partOn = (day: number): Sequence => {
    while (day < starts[current]) current--;
    while (current + 1 < starts.length && day >= starts[current + 1]) current++;
    return parts[current];
  };
  return {
    support: Support.union(parts.map((part) => part.support)),
    informedAt: parts.find((part) => part.informedAt)?.informedAt,
    fill: (day, outcome, out, from, to) => partOn(day).fill(day, outcome, out, from, to),
    mean: (day) => partOn(day).mean(day),
    random: parts.some((part) => part.random),
    steady: parts.length === 1 && parts[0].steady,
    written: (day) => partOn(day).written?.(day),
  };
}
