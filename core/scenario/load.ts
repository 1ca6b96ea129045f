// Text in; a checked scenario, or problems with their places, out.
import { type Learner, Unplayable } from "../learners/learner";
import { Ledger } from "../learners/ledger";
import { type BuiltInSpec, createLearner } from "../learners/registry";
import { buildWorld } from "../worlds/build-world";
import type { World } from "../worlds/world";
import { type Claim, parseClaim } from "./claim";
import { JsonDocument } from "./json";
import { type Finding, type Problem, Rejection, reject, type Span } from "./problem";
import { type ScenarioSpec, scenarioSchema } from "./schema";
import type { TableReader } from "./table/table";
import { validate } from "./validate";

export interface Scenario {
  readonly document: JsonDocument;
  readonly spec: ScenarioSpec;
  readonly world: World;
  readonly learners: readonly Entrant[];
  readonly claims: readonly (Claim & { readonly span: Span })[];
}

/** A learner as the scenario lists it. */
export interface Entrant {
  readonly name: string;
  readonly span: Span;
  readonly spec: BuiltInSpec;
}

export interface Loaded {
  /** Null if any of the problems is an error. */
  readonly scenario: Scenario | null;
  readonly problems: readonly Problem[];
}

export async function loadScenario(text: string, readTable: TableReader): Promise<Loaded> {
  const document = new JsonDocument(text);
  if (!document.root) return { scenario: null, problems: document.problems };
  const notes: Finding[] = [];
  try {
    const spec = validate(scenarioSchema, document.value);
    const world = await buildWorld(spec, readTable, notes);
    const learners = each(spec.learners, (learner, index) => tryOut(learner, index, world));
    const names = nameLearners(spec.learners, learners);
    const parameters = [...new Set(learners.flatMap((learner) => Object.keys(learner.parameters)))];
    const scenario: Scenario = {
      document,
      spec,
      world,
      learners: spec.learners.map((spec, i) => ({ spec, name: names[i], span: document.spanOf(["learners", i]) })),
      claims: each(spec.claims, (claim, i) => ({
        ...parseClaim(claim, ["claims", i], parameters),
        span: document.spanOf(["claims", i]),
      })),
    };
    return { scenario, problems: notes.map((note) => document.locate(note, "note")) };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { scenario: null, problems: error.findings.map((finding) => document.locate(finding, "error")) };
  }
}

/** Like `map`, but one item's rejection does not hide the others'. */
function each<Item, Result>(items: readonly Item[], check: (item: Item, index: number) => Result): Result[] {
  const findings: Finding[] = [];
  const results = items.flatMap((item, index) => {
    try {
      return [check(item, index)];
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      findings.push(...error.findings);
      return [];
    }
  });
  if (findings.length > 0) throw new Rejection(findings);
  return results;
}

type Description = Pick<Learner, "algorithm" | "parameters">;

function tryOut(spec: BuiltInSpec, index: number, world: World): Description {
  try {
    const { algorithm, parameters } = createLearner(spec, { setting: world.setting, ledger: new Ledger(world) });
    return { algorithm, parameters };
  } catch (error) {
    if (error instanceof Unplayable) reject(["learners", index, error.parameter], error.message);
    throw error;
  }
}

function nameLearners(specs: readonly BuiltInSpec[], learners: readonly Description[]): string[] {
  const taken = new Set<string>();
  for (const [index, { name }] of specs.entries()) {
    if (name === undefined) continue;
    if (taken.has(name)) reject(["learners", index, "name"], `Two learners are called "${name}". Rename one.`);
    taken.add(name);
  }
  return specs.map((spec, index) => {
    const { algorithm } = learners[index];
    const name = spec.name ?? (taken.has(algorithm) ? `${algorithm} (${index + 1})` : algorithm);
    taken.add(name);
    return name;
  });
}
