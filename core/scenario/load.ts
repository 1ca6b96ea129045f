// Text in; a checked scenario, or problems with their places, out.
import type { Design, RunChoice } from "../analysis/experiment/contract";
import { firstRun, isExperiment, type Plan, planRuns } from "../analysis/experiment/plan";
import { buildWorld } from "../worlds/build-world";
import type { World } from "../worlds/world";
import { type Claim, parseClaim } from "./claim";
import { type Entrant, entrantsOf } from "./entrants";
import { JsonDocument } from "./json";
import { type Finding, mapAll, type Problem, Rejection, type Span } from "./problem";
import type { ScenarioSpec } from "./schema";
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
  /** All of its runs, if it has `repeats` or a `sweep`. */
  readonly experiment?: Plan;
}

/** `choose` says which run the scenario is to be, where there are many. */
export async function loadScenario(
  text: string,
  readTable: TableReader,
  choose: (design: Design) => RunChoice = firstRun,
): Promise<Loaded> {
  const document = new JsonDocument(text);
  if (!document.root) return { scenario: null, problems: document.problems };
  const notes: Finding[] = [];
  try {
    const plan = await planRuns(document.value, (...args) => build(document, ...args), readTable, notes);
    const [run, first] = [choose(plan.design), firstRun(plan.design)];
    const scenario = run.seed === first.seed && run.value === first.value ? plan.first : await plan.scenarioOf(run);
    const problems = notes.map((note) => document.locate(note, "note"));
    return { scenario, problems, experiment: isExperiment(plan.design) ? plan : undefined };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { scenario: null, problems: error.findings.map((finding) => document.locate(finding, "error")) };
  }
}

async function build(
  document: JsonDocument,
  spec: ScenarioSpec,
  readTable: TableReader,
  notes: Finding[],
): Promise<Scenario> {
  const world = await buildWorld(spec, readTable, notes);
  const learners = entrantsOf(spec.learners, world, document);
  const parameters = [...new Set(learners.flatMap((learner) => learner.parameters))];
  const claims = mapAll(spec.claims, (claim, i) => ({
    ...parseClaim(claim, ["claims", i], parameters),
    span: document.spanOf(["claims", i]),
  }));
  return { document, spec, world, learners, claims };
}
