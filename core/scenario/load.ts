// Text in; a checked scenario, or problems with their places, out.
import { buildWorld } from "../worlds/build-world";
import type { World } from "../worlds/world";
import { type Claim, parseClaim } from "./claim";
import { type Entrant, entrantsOf } from "./entrants";
import { JsonDocument } from "./json";
import { type Finding, mapAll, type Problem, Rejection, type Span } from "./problem";
import { readSpec, type ScenarioSpec } from "./schema";
import type { TableReader } from "./table/table";

export interface Scenario {
  readonly document: JsonDocument;
  readonly spec: ScenarioSpec;
  readonly world: World;
  readonly learners: readonly Entrant[];
  readonly claims: readonly (Claim & { readonly span: Span })[];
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
    const spec = readSpec(document.value);
    const world = await buildWorld(spec, readTable, notes);
    const learners = entrantsOf(spec.learners, world, document);
    const parameters = [...new Set(learners.flatMap((learner) => learner.parameters))];
    const claims = mapAll(spec.claims, (claim, i) => ({
      ...parseClaim(claim, ["claims", i], parameters),
      span: document.spanOf(["claims", i]),
    }));
    const problems = notes.map((note) => document.locate(note, "note"));
    return { scenario: { document, spec, world, learners, claims }, problems };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { scenario: null, problems: error.findings.map((finding) => document.locate(finding, "error")) };
  }
}
