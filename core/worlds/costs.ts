// Cost vectors: no forecasts or outcomes, only what each expert pays.
import { type Finding, reject } from "../scenario/problem";
import { checkProgram, type ProgramSpec, programName } from "../scenario/program-schema";
import type { CostsSpec, ScenarioSpec } from "../scenario/schema";
import type { TableReader } from "../scenario/table/table";
import { counted } from "../text/numbers";
import { claimName, compileGroups, defaultName, extentsOf, headcount, Panel } from "./panel";
import { checkTapes } from "./programs";
import { costSetting } from "./setting";
import { settleDays } from "./size";
import { Support } from "./support";
import type { Encounter, World, WorldProgram } from "./world";

const EXPERTS = ["costs", "experts"];
const SOURCES = ["rows", "file", "columns", "program"] as const;
/** The sources that each optional key makes sense with. */
const GOES_WITH = { experts: ["rows", "file", "program"], repeat: ["rows", "file"], label: ["file"] };

interface CostSource {
  readonly days: number;
  readonly names: readonly string[];
  readonly labels?: readonly string[];
  readonly support: Support;
  readonly reveal: Encounter["reveal"];
  readonly law?: Pick<World, "meanCosts" | "steadyMeans">;
}

interface Rows {
  readonly names: readonly string[];
  readonly values: Float64Array;
  readonly labels?: readonly string[];
}

export async function costWorld(
  spec: ScenarioSpec,
  costs: CostsSpec,
  readTable: TableReader,
  notes: Finding[],
): Promise<World> {
  checkKeys(costs);
  if (costs.program) return programCosts(spec, costs, checkProgram(costs.program, ["costs", "program"]));
  let source: CostSource;
  if (costs.columns) source = fromColumns(spec, costs.columns);
  else if (costs.rows) source = fromRows(spec, costs, writtenRows(costs.rows, costs.experts));
  else {
    if (typeof costs.experts === "number")
      reject(EXPERTS, "List the columns to use by name, or leave this out for all.");
    const table = await readTable({ key: "costs", file: costs.file ?? "", experts: costs.experts, label: costs.label });
    notes.push(...table.notes);
    source = fromRows(spec, costs, { names: table.experts, values: table.values, labels: table.labels ?? undefined });
  }
  const { days, names, labels, support, reveal, law } = source;
  return {
    setting: costSetting({ days, experts: names.length }, support, { range: costs.range, path: ["costs", "range"] }),
    names,
    labels,
    ...law,
    description: "cost vectors",
    adaptive: false,
    meet: () => ({ state: [], advise() {}, reveal }),
  };
}

function checkKeys(costs: CostsSpec): void {
  const [source, second] = SOURCES.filter((key) => costs[key] !== undefined);
  if (!source)
    reject(["costs"], 'Say where the costs come from: add "rows", "file", "columns" or "program".', { onKey: true });
  if (second)
    reject(["costs", second], `The costs already come from "${source}". Keep one of the two.`, { onKey: true });
  for (const key of ["experts", "repeat", "label"] as const) {
    if (costs[key] !== undefined && !GOES_WITH[key].includes(source)) {
      reject(["costs", key], `"${key}" has no meaning with "${source}". Remove it.`, { onKey: true });
    }
  }
}

function writtenRows(rows: readonly number[][], given: CostsSpec["experts"]): Rows {
  const experts = rows[0].length;
  const values = new Float64Array(rows.length * experts);
  rows.forEach((row, index) => {
    if (row.length !== experts) {
      const sizes = `This row has ${counted(row.length, "cost")}, but the first has ${experts}`;
      reject(["costs", "rows", index], `${sizes}. Give each row one cost for each expert.`);
    }
    values.set(row, index * experts);
  });
  const names = namesFrom(given ?? experts);
  if (names.length !== experts) {
    reject(EXPERTS, `This gives ${counted(names.length, "name")}, but a row has ${counted(experts, "cost")}.`);
  }
  return { values, names };
}

function namesFrom(given: NonNullable<CostsSpec["experts"]>): readonly string[] {
  if (typeof given === "number") return Array.from({ length: given }, (_, expert) => defaultName(expert));
  const taken = new Set<string>();
  for (const [index, name] of given.entries()) claimName(taken, name, [...EXPERTS, index]);
  return given;
}

function programCosts(spec: ScenarioSpec, { experts: given, range }: CostsSpec, program: ProgramSpec): World {
  const path = ["costs", "program"];
  if (given === undefined)
    reject(path, 'Say how many costs the program gives each day: add "experts", such as "experts": 3.');
  const names = namesFrom(given);
  const experts = names.length;
  const days = settleDays(spec, [{ what: "the costs", path, days: undefined }], experts, EXPERTS);
  const programs: WorldProgram[] = [{ spec: program, role: "costs", stream: 0, width: experts }];
  checkTapes(programs, days, ["days"]);
  return {
    setting: costSetting({ days, experts }, Support.interval(...(range ?? [0, 1])), {
      range,
      path: ["costs", "range"],
    }),
    names,
    programs,
    description: `cost vectors from ${programName(program)}`,
    adaptive: true,
    meet: ({ tapes: [tape] }) => ({ state: [], advise() {}, reveal: revealRows(tape, experts) }),
  };
}

/** Starts again after the last row. */
function revealRows(values: Float64Array, experts: number): Encounter["reveal"] {
  const rows = values.length / experts;
  return (round) => {
    const start = ((round.day - 1) % rows) * experts;
    for (let i = 0; i < experts; i++) round.costs[i] = values[start + i];
  };
}

function fromRows(spec: ScenarioSpec, costs: CostsSpec, { names, values, labels }: Rows): CostSource {
  const experts = names.length;
  const rows = values.length / experts;
  const path = ["costs", costs.rows ? "rows" : "file"];
  const days = settleDays(spec, [{ what: "the costs", path, days: costs.repeat ? undefined : rows }], experts, path);
  return {
    days,
    names,
    labels,
    support: Support.of(values.subarray(0, days * experts)),
    reveal: revealRows(values, experts),
  };
}

function fromColumns(spec: ScenarioSpec, columns: NonNullable<CostsSpec["columns"]>): CostSource {
  const specs = columns.map((each, i) => ({ ...each, sequence: each.costs, path: ["costs", "columns", i, "costs"] }));
  const days = settleDays(spec, extentsOf(specs, "costs"), headcount(specs), ["costs", "columns"]);
  const panel = new Panel(compileGroups(specs, days, spec.seed));
  const gappy = panel.groups.find((group) => group.sequence.support.sleeps);
  if (gappy) reject(gappy.path, "These costs have a null, but only forecasters can sleep. Give every day a cost.");
  const meanCosts = (day: number, out: Float64Array): void => panel.fillMeans(day, out);
  const means = new Float64Array(panel.names.length);
  meanCosts(1, means);
  const law = {
    meanCosts: panel.groups.some(({ sequence }) => sequence.random) ? meanCosts : undefined,
    steadyMeans: panel.groups.every(({ sequence }) => sequence.steady) ? means : undefined,
  };
  return {
    days,
    law,
    names: panel.names,
    support: panel.support,
    reveal: (round) => panel.fill(round.day, 0, round.costs),
  };
}
