// A scenario's text as a family of ordinary scenarios, one for each seed and each value of its sweep.
import type { SweepSpec } from "../../scenario/experiment-schema";
import type { Scenario } from "../../scenario/load";
import { type Finding, Rejection, reject } from "../../scenario/problem";
import { readSpec, type ScenarioSpec } from "../../scenario/schema";
import type { Table, TableReader } from "../../scenario/table/table";
import type { Design, RunChoice } from "./contract";
import { checkLists, checkTable, checkTotal, type Load, loadOf, statedLoad } from "./limits";
import { filled, type Slot, slotsFor } from "./slots";
import { placeOf, sweepOf } from "./values";

/** A day has a fixed cost too, worth about this many experts. A program's answers and its start cost far more. */
const OVERHEAD = { day: 30, run: 20_000, programDay: 3000, programRun: 5e6 };

export interface Plan {
  readonly design: Design;
  /** One for each of the sweep's values, or just one. */
  readonly stages: readonly Stage[];
  /** The scenario of the first run. */
  readonly first: Scenario;
  /** In the order in which they were first read. */
  readonly tables: readonly Table[];
  /** Throws a `Rejection` in the rare case that this seed's draws make the scenario unusable. */
  scenarioOf(run: RunChoice): Promise<Scenario>;
}

export interface Stage extends Load {
  readonly value: number | null;
  readonly days: number;
  /** Its expert-days with overheads, as a guide to time. */
  readonly work: number;
}

export type Build = (spec: ScenarioSpec, readTable: TableReader, notes: Finding[]) => Promise<Scenario>;

export function isExperiment({ repeats, sweep }: Design): boolean {
  return repeats > 1 || sweep !== null;
}

export function firstRun({ seed, sweep }: Design): RunChoice {
  return { seed, value: sweep?.values[0] ?? null };
}

/** Tries every value, so that none can be refused halfway through. `notes` are those of the first run. */
export async function planRuns(given: unknown, build: Build, readTable: TableReader, notes: Finding[]): Promise<Plan> {
  const base = readSpec(given, checkLists);
  const { seed, repeats = 1 } = base;
  if (seed > Number.MAX_SAFE_INTEGER - repeats + 1)
    reject(["seed"], "The last of these seeds is too large. Lower this.");
  const swept = base.sweep && spelledOut(given, base);
  const slots = base.sweep ? slotsFor(swept, base.sweep) : [];
  const sweep = base.sweep ? sweepOf(base.sweep, slots[0].whole) : null;

  const values = sweep?.values ?? [null];
  /** Takes a step for each value, and checks the total as it grows. */
  const tryEach = async <Each extends Load>(step: (value: number | null, index: number) => Promise<Each>) => {
    const loads: Each[] = [];
    const refusals: Refusal[] = [];
    for (const [index, value] of values.entries()) {
      try {
        loads.push(await step(value, index));
      } catch (error) {
        if (value === null || !(error instanceof Rejection)) throw error;
        refusals.push({ value, findings: error.findings });
        continue;
      }
      checkTotal(loads, values.length - refusals.length);
    }
    if (refusals.length > 0) throw blame(refusals, loads.length > 0, base.sweep as SweepSpec, slots);
    return loads;
  };
  // Building a world may take a pass over all its days or experts, so every value is counted before any is built.
  const stated = await tryEach(async (value) =>
    statedLoad(value === null ? base : readSpec(filled(swept, slots, value))),
  );
  const specs = stated.map(({ spec }) => spec);

  const tables = new Map<string, Promise<Table>>();
  const read: TableReader = (request) => {
    const key = JSON.stringify(request);
    const table = tables.get(key) ?? readTable({ ...request, checkSize: (size) => checkTable(specs, request, size) });
    tables.set(key, table);
    return table;
  };
  let first!: Scenario;
  const stages = await tryEach(async (value, index) => {
    const scenario = await build(specs[index], read, index === 0 ? notes : []);
    first ??= scenario;
    return stageOf(scenario, value);
  });

  return {
    design: { seed, repeats, sweep },
    stages,
    first,
    tables: await Promise.all(tables.values()),
    scenarioOf: (run) =>
      build({ ...stages[stages.findIndex(({ value }) => value === run.value)].spec, seed: run.seed }, read, []),
  };
}

/** With the players that a game has by default, so that their parameters can be swept. */
function spelledOut(given: unknown, { learners, game }: ScenarioSpec): object {
  const scenario = given as { game?: object };
  const match = game && { game: { opponent: { type: "hedge" }, ...scenario.game } };
  return { learners: learners.map(({ type }) => ({ type })), ...scenario, ...match };
}

function stageOf({ spec, world, learners }: Scenario, value: number | null): Stage {
  const { days, experts } = world.setting;
  const { expertDays } = loadOf(spec, days, experts);
  const programs = learners.length * (world.programs?.length ?? 0) + learners.filter((each) => each.program).length;
  const work =
    expertDays +
    learners.length * (days * OVERHEAD.day + OVERHEAD.run) +
    programs * (days * OVERHEAD.programDay + OVERHEAD.programRun);
  return { value, spec, days, expertDays, work };
}

interface Refusal {
  readonly value: number;
  readonly findings: readonly Finding[];
}

/** A fault that every value meets in the same words is the scenario's own, unless it is about the swept number. */
function blame(refusals: readonly Refusal[], someRan: boolean, sweep: SweepSpec, slots: readonly Slot[]): Rejection {
  const slotAt = ({ path }: Finding): Slot | undefined => slots.find((slot) => String(slot.path) === String(path));
  const own = refusals[0].findings.filter(
    (finding) =>
      !someRan &&
      (!slotAt(finding) || slotAt(finding)?.within) &&
      refusals.every(({ findings }) => findings.some(({ message }) => message === finding.message)),
  );
  // A value put into a formula has moved its characters.
  if (own.length > 0)
    return new Rejection(own.map((each) => (slotAt(each) ? { path: each.path, message: each.message } : each)));
  const found = refusals.map(({ value, findings }) => ({
    path: placeOf(sweep, value),
    message: `With ${sweep.parameter} = ${value}: ${findings[0].message}`,
  }));
  return new Rejection(sweep.values ? found : found.slice(0, 1));
}
