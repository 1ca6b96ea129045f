// Experts who are each given a sequence, alone or in groups.
import { type Path, reject } from "../scenario/problem";
import type { SequenceSpec } from "../scenario/sequence-schema";
import { compileSequence, lengthOf, type Sequence } from "./sequence";
import type { Extent } from "./size";
import { Support } from "./support";

export interface GroupSpec {
  readonly name?: string;
  readonly count: number;
  readonly sequence: SequenceSpec;
  /** Of the sequence; the group's own is one shorter. */
  readonly path: Path;
}

export interface Group {
  readonly names: readonly string[];
  readonly sequence: Sequence;
  readonly path: Path;
}

export function defaultName(expert: number): string {
  return `Expert ${expert + 1}`;
}

/** An item that has not been validated yet counts as one unless it says otherwise. */
export function headcount(specs: readonly ({ readonly count?: number } | null)[]): number {
  return specs.reduce((sum, group) => sum + (typeof group?.count === "number" ? group.count : 1), 0);
}

export function extentsOf(specs: readonly GroupSpec[], noun: string): Extent[] {
  return specs.map(({ name, sequence, path }, index) => ({
    what: `the ${noun} of ${name ?? `entry ${index + 1}`}`,
    path,
    days: lengthOf(sequence, path),
  }));
}

/** Stream 0 is the weather's. A group has its own, so that resizing it leaves the others' draws alone. */
export function compileGroups(specs: readonly GroupSpec[], days: number, seed: number): Group[] {
  const taken = new Set<string>();
  return specs.map(({ name, count, sequence, path }, index) => {
    const names = Array.from({ length: count }, (_, member) => {
      if (name === undefined) return defaultName(taken.size + member);
      return count === 1 ? name : `${name} ${member + 1}`;
    });
    for (const each of names) claimName(taken, each, [...path.slice(0, -1), "name"]);
    return { names, path, sequence: compileSequence(sequence, path, { first: 1, days, seed, stream: index + 1 }) };
  });
}

export function claimName(taken: Set<string>, name: string, path: Path): void {
  if (taken.has(name)) reject(path, `Two experts are called "${name}". Rename one.`);
  taken.add(name);
}

export class Panel {
  readonly names: readonly string[];
  readonly support: Support;
  private readonly owners: readonly Group[];

  constructor(readonly groups: readonly Group[]) {
    this.names = groups.flatMap((group) => group.names);
    this.support = Support.union(groups.map((group) => group.sequence.support));
    this.owners = groups.flatMap((group) => group.names.map(() => group));
  }

  fill(day: number, outcome: number, out: Float64Array): void {
    let from = 0;
    for (let g = 0; g < this.groups.length; g++) {
      const { names, sequence } = this.groups[g];
      sequence.fill(day, outcome, out, from, from + names.length);
      from += names.length;
    }
  }

  fillMeans(day: number, out: Float64Array): void {
    let from = 0;
    for (let g = 0; g < this.groups.length; g++) {
      const { names, sequence } = this.groups[g];
      const mean = sequence.mean(day);
      for (const to = from + names.length; from < to; from++) out[from] = mean;
    }
  }

  groupOf(expert: number): Group {
    return this.owners[expert];
  }
}
