// Runs scenarios as the editor and the command line do.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Loaded, loadScenario, type Scenario } from "../../../core/scenario/load";
import { tableReader } from "../../../core/scenario/table/read-table";
import { type Result, resultThrough } from "../../../core/trace/result";
import type { Scene } from "../../../core/trace/scene";
import { Session, type SessionHost } from "../../../core/trace/session";
import type { DayRecord, DaysQuery, FindQuery, LearnerOverview, Overview, Window } from "../../../core/trace/source";

export const ROOT = join(import.meta.dirname, "..", "..", "..");
export const EXAMPLES = join(ROOT, "examples");

/** A scenario's text, or the value to write as its text. */
export type Source = string | object;

const readTable = tableReader((file) => readFile(join(EXAMPLES, file), "utf8"));

function textOf(source: Source): string {
  return typeof source === "string" ? source : JSON.stringify(source);
}

export function tryLoad(source: Source): Promise<Loaded> {
  return loadScenario(textOf(source), readTable);
}

export async function load(source: Source): Promise<Scenario> {
  const { scenario, problems } = await tryLoad(source);
  if (!scenario) throw new Error(problems[0].message);
  return scenario;
}

/** Each learner's state through a day, by default the last. */
export async function results(source: Source, day?: number): Promise<Result[]> {
  const scenario = await load(source);
  const through = day ?? scenario.world.setting.days;
  const found: Result[] = [];
  for (const entrant of scenario.learners) found.push(await resultThrough(scenario, entrant, through));
  return found;
}

/** The first learner's. */
export async function result(source: Source, day?: number): Promise<Result> {
  return (await results(source, day))[0];
}

export function newSession(host: Partial<SessionHost> = {}): Session {
  return new Session({ readTable, pause: async () => {}, changed() {}, ...host });
}

export interface Traced {
  readonly overview: Overview;
  readonly learner: LearnerOverview;
  /** By default from day 1 to the end, or as many as one query gives. */
  days(query?: Partial<DaysQuery>): Promise<DayRecord[]>;
  window(from: number, to: number, pixels: number): Promise<Window>;
  scene(day: number): Promise<Scene | null>;
  find(event: FindQuery["event"], from: number, direction: 1 | -1, bound?: number): Promise<number | null>;
}

/** The first learner's finished trace. */
export async function traced(source: Source): Promise<Traced> {
  const session = newSession();
  await session.update(textOf(source));
  const { overview, problems, revision } = await session.status();
  if (!overview) throw new Error(problems[0].message);
  const at = { revision, learner: 0 };
  return {
    overview,
    learner: overview.learners[0],
    days: async (query) => (await session.days({ ...at, from: 1, to: overview.days, ...query })) as DayRecord[],
    window: async (from, to, pixels) => (await session.window({ ...at, from, to, pixels })) as Window,
    scene: (day) => session.scene({ ...at, day }),
    find: (event, from, direction, bound) => session.find({ ...at, event, from, direction, bound }),
  };
}

export function repeat(pattern: string | (number | null)[]): object {
  return { type: "repeat", pattern };
}

/** An expert for each sequence. */
export function panelOf(...sequences: unknown[]): object[] {
  return sequences.map((forecasts) => ({ forecasts }));
}

/** Ana always says rain, and Ben dry. */
export const OPPOSITES = [
  { name: "Ana", forecasts: repeat("R") },
  { name: "Ben", forecasts: repeat("D") },
];

/** Cost vectors from letters: A is (1, 0) and B is (0, 1). */
export function costsOf(letters: string): { rows: number[][] } {
  return { rows: [...letters].map((letter) => (letter === "A" ? [1, 0] : [0, 1])) };
}
