// The learners that a scenario lists, checked against its world and named.
import { type Learner, Unplayable } from "../learners/learner";
import { Ledger } from "../learners/ledger";
import { type BuiltInSpec, createLearner } from "../learners/registry";
import type { World } from "../worlds/world";
import type { JsonDocument } from "./json";
import { mapAll, type Path, Rejection, reject, type Span } from "./problem";
import { checkProgram, type ProgramSpec, programName } from "./program-schema";
import type { LearnerSpec } from "./schema";

export interface Entrant {
  readonly name: string;
  readonly span: Span;
  /** The algorithm or, for a program, the one that it is `like`. */
  readonly builtIn?: BuiltInSpec;
  readonly program?: ProgramSpec;
  /** How far a program may differ from `builtIn`. */
  readonly tolerance: number;
  /** The numeric parameters of `builtIn`, and its description. */
  readonly parameters: readonly string[];
  readonly algorithm?: string;
  /** It is a program's `like`, run on the days that the program met. */
  readonly isReference?: boolean;
}

export function builtInOf(spec: LearnerSpec): BuiltInSpec | undefined {
  return spec.type === "program" ? spec.like : spec;
}

export function entrantsOf(specs: readonly LearnerSpec[], world: World, document: JsonDocument): Entrant[] {
  const taken = new Set<string>();
  for (const [index, { name }] of specs.entries()) {
    if (name === undefined) continue;
    if (taken.has(name)) reject(["learners", index, "name"], `Two learners are called "${name}". Rename one.`);
    taken.add(name);
  }
  return mapAll(specs, (spec, index): Entrant => {
    const path = ["learners", index];
    const program = spec.type === "program" ? checkProgram(spec, path) : undefined;
    const builtIn = builtInOf(spec);
    const learner = builtIn && tryOut(builtIn, program ? [...path, "like"] : path, world);
    const natural = program ? programName(program) : (learner?.algorithm ?? "");
    const name = spec.name ?? (taken.has(natural) ? `${natural} (${index + 1})` : natural);
    taken.add(name);
    return {
      name,
      span: document.spanOf(path),
      builtIn,
      program,
      tolerance: spec.type === "program" ? spec.tolerance : 0,
      parameters: Object.keys(learner?.parameters ?? {}),
      algorithm: learner?.algorithm,
    };
  });
}

/** The built-in learner that a program is `like`, to be run on the days that the program met. */
export function referenceOf({ program, ...entrant }: Entrant): Entrant | undefined {
  if (!program || !entrant.builtIn) return undefined;
  return { ...entrant, isReference: true, name: entrant.builtIn.name ?? `reference for ${entrant.name}` };
}

export function tryOut(spec: BuiltInSpec, path: Path, world: Omit<World, "meet">): Learner {
  try {
    return createLearner(spec, { setting: world.setting, ledger: new Ledger(world), world });
  } catch (error) {
    if (error instanceof Unplayable) reject([...path, error.parameter], error.message);
    if (!(error instanceof Rejection)) throw error;
    throw new Rejection(error.findings.map((finding) => ({ ...finding, path: [...path, ...finding.path] })));
  }
}
