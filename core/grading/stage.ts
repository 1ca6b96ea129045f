// A test's scenario: read once, and written out again for each run with the student's part in it.
import { loadScenario, type Scenario } from "../scenario/load";
import { type Path, Rejection, reject } from "../scenario/problem";
import { tableReader } from "../scenario/table/read-table";
import type { Table, TableReader } from "../scenario/table/table";
import type { Stage, StagedTest } from "./assignment";

/** Takes a path relative to the assignment. Its error's message completes "Cannot read FILE: ". */
export type ReadText = (file: string) => Promise<string>;

/** `path` is where the assignment names the file. */
export async function loadStage(file: string, path: Path, readText: ReadText): Promise<Stage> {
  const text = await readText(file).catch((error: Error) => reject(path, `Cannot read ${file}: ${error.message}.`));
  const tables: string[] = [];
  const read = tableReader((named) => readText(beside(file, named)));
  const known = new Map<string, Promise<Table>>();
  const readTable: TableReader = (request) => {
    const key = JSON.stringify(request);
    if (!known.has(key)) tables.push(beside(file, request.file));
    const table = known.get(key) ?? read(request);
    known.set(key, table);
    return table;
  };
  const { scenario, problems } = await loadScenario(text, readTable);
  if (scenario) return { file, tables, scenario, readTable };
  throw new Rejection(
    problems.map(({ message, span, cause }) => ({
      path,
      message,
      cause: cause ? { ...cause, file: beside(file, cause.file) } : { file, span },
    })),
  );
}

/** Without its comments. */
export function restaged({ scenario }: Stage, changes: object): string {
  return `${JSON.stringify({ ...(scenario.document.value as object), ...changes }, null, 2)}\n`;
}

export function withProgram(test: StagedTest, file: string, seed: number): string {
  const { like, tolerance, timeLimit } = test;
  const learner = { type: "program", name: "Your learner", file, timeLimit, like, tolerance };
  return restaged(test.stage, { seed, learners: [learner], claims: test.require ? [test.require] : [] });
}

export function withWeather({ stage, require }: StagedTest, weather: string): string {
  return restaged(stage, { weather, claims: [require] });
}

/** How many days a weather question asks for. */
export function daysAsked({ scenario: { spec, world } }: Stage): number {
  return spec.days ?? world.setting.days;
}

/** `path` takes the blame if the changes have made the scenario unusable. */
export async function loadStaged(stage: Stage, text: string, path: Path): Promise<Scenario> {
  const { scenario, problems } = await loadScenario(text, stage.readTable);
  return scenario ?? reject(path, problems[0].message);
}

function beside(file: string, named: string): string {
  return /^([a-z]:)?[\\/]/i.test(named) ? named : file.replace(/[^\\/]*$/, "") + named;
}
