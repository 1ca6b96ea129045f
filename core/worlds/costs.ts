// Vectors of costs or of rewards: no forecasts or outcomes, only what each expert pays or earns.
import { type Finding, reject } from "../scenario/problem";
import { checkProgram, type ProgramSpec, programName } from "../scenario/program-schema";
import type { ScenarioSpec, VectorsSpec } from "../scenario/schema";
import type { TableReader } from "../scenario/table/table";
import { counted } from "../text/numbers";
import { mirror } from "./notation";
import { claimName, compileGroups, defaultName, extentsOf, headcount, Panel } from "./panel";
import { checkTapes } from "./programs";
import { costSetting, noiseOf } from "./setting";
import { settleDays } from "./size";
import { Support } from "./support";
import type { Encounter, Setting, World, WorldProgram } from "./world";

const SOURCES = ["rows", "file", "columns", "program"] as const;
/** The sources that each optional key makes sense with. */
const GOES_WITH = {
  experts: ["rows", "file", "program"],
  repeat: ["rows", "file"],
  rowPer: ["rows", "file"],
  label: ["file"],
};

/** The world's entry in the scenario, with its key. */
type Vectors = VectorsSpec & { readonly key: "costs" | "rewards"; readonly noun: string };
/** Writes a day's value for each expert. */
type Fill = (day: number, out: Float64Array) => void;

/** In the user's own terms: costs or rewards. */
interface Source {
  readonly days: number;
  readonly names: readonly string[];
  readonly labels?: readonly string[];
  readonly support: Support;
  readonly fill: Fill;
  /** Where they are all held, a day after another. */
  readonly values?: Float64Array;
  /** Where the values are drawn by a known law. */
  readonly means?: Fill;
  readonly random?: boolean;
  readonly steady?: boolean;
}

interface Rows {
  readonly experts: readonly string[];
  /** A day after another. */
  readonly values: Float64Array;
  readonly labels?: readonly string[] | null;
}

export async function costWorld(
  spec: ScenarioSpec,
  given: VectorsSpec,
  readTable: TableReader,
  notes: Finding[],
): Promise<World> {
  const key = spec.rewards ? "rewards" : "costs";
  const vectors: Vectors = { ...given, key, noun: key.slice(0, -1) };
  checkKeys(vectors);
  const { program, columns, rows, file = "", experts, label, rowPer } = vectors;
  if (program) return programWorld(spec, vectors, checkProgram(program, [key, "program"]));
  let source: Source;
  if (columns) source = fromColumns(spec, vectors, columns);
  else if (rows) source = fromRows(spec, vectors, writtenRows(vectors, rows));
  else {
    if (typeof experts === "number") reject([key, "experts"], "List those to use by name, or leave this out for all.");
    const table = await readTable({ key, file, experts, label, rowPer });
    notes.push(...table.notes);
    source = fromRows(spec, vectors, table);
  }

  const { days, names, labels, support } = source;
  const setting = settingOf(vectors, { days, experts: names.length }, support);
  const fill = inCosts(source.fill, setting);
  const { values } = source;
  const reveal: Encounter["reveal"] =
    values && !setting.rewards ? pointingInto(values, names.length) : ({ day, costs }) => fill(day, costs);
  const meanCosts = source.means && inCosts(source.means, setting);
  const steadyMeans = source.steady ? new Float64Array(names.length) : undefined;
  if (steadyMeans) meanCosts?.(1, steadyMeans);
  return {
    setting,
    names,
    labels,
    meanCosts: source.random ? meanCosts : undefined,
    steadyMeans,
    description: `${vectors.noun} vectors`,
    adaptive: false,
    meet: () => ({ state: [], advise() {}, reveal }),
  };
}

function settingOf({ key, range }: Vectors, size: Pick<Setting, "days" | "experts">, support: Support): Setting {
  const setting = costSetting(size, support, { range, path: [key, "range"] });
  if (key === "costs") return setting;
  const { low, high } = setting;
  const zeroOne = setting.zeroOne && low + high === 1;
  return { ...setting, rewards: true, zeroOne, noise: noiseOf(setting) };
}

function inCosts(fill: Fill, setting: Setting): Fill {
  if (!setting.rewards) return fill;
  return (day, out) => {
    fill(day, out);
    for (let i = 0; i < out.length; i++) out[i] = mirror(out[i], setting);
  };
}

function checkKeys(vectors: Vectors): void {
  const { key } = vectors;
  const refuse = (at: string, message: string): never => reject([key, at], message, { onKey: true });
  const [source, second] = SOURCES.filter((each) => vectors[each] !== undefined);
  if (!source)
    reject([key], `Say where the ${key} come from: add "rows", "file", "columns" or "program".`, { onKey: true });
  if (second) refuse(second, `The ${key} already come from "${source}". Keep one of the two.`);
  for (const each of ["experts", "repeat", "rowPer", "label"] as const) {
    if (vectors[each] !== undefined && !GOES_WITH[each].includes(source))
      refuse(each, `"${each}" has no meaning with "${source}". Remove it.`);
  }
  if (vectors.rowPer === "expert" && vectors.label !== undefined)
    refuse("label", 'With a row per expert, the header names the days. Remove "label".');
}

function writtenRows(vectors: Vectors, rows: readonly number[][]): Rows {
  const { key, noun } = vectors;
  const byExpert = vectors.rowPer === "expert";
  const width = rows[0].length;
  const experts = byExpert ? rows.length : width;
  const values = new Float64Array(rows.length * width);
  rows.forEach((row, index) => {
    if (row.length !== width) {
      const sizes = `This row has ${counted(row.length, noun)}, but the first has ${width}`;
      reject([key, "rows", index], `${sizes}. Give each row one ${noun} for each ${byExpert ? "day" : "expert"}.`);
    }
    if (byExpert) for (let day = 0; day < width; day++) values[day * experts + index] = row[day];
    else values.set(row, index * width);
  });
  const names = namesFrom(vectors.experts ?? experts, key);
  if (names.length !== experts) {
    const size = byExpert ? `"rows" has ${counted(experts, "row")}` : `a row has ${counted(experts, noun)}`;
    const hint =
      !byExpert && names.length === rows.length
        ? ' If each row is an expert, add "rowPer": "expert".'
        : " Give one for each expert.";
    reject([key, "experts"], `This gives ${counted(names.length, "name")}, but ${size}.${hint}`);
  }
  return { values, experts: names };
}

function namesFrom(given: NonNullable<Vectors["experts"]>, key: string): readonly string[] {
  if (typeof given === "number") return Array.from({ length: given }, (_, expert) => defaultName(expert));
  const taken = new Set<string>();
  for (const [index, name] of given.entries()) claimName(taken, name, [key, "experts", index]);
  return given;
}

function programWorld(spec: ScenarioSpec, vectors: Vectors, program: ProgramSpec): World {
  const { key, noun, range } = vectors;
  const path = [key, "program"];
  if (vectors.experts === undefined)
    reject(path, `Say how many ${key} the program gives each day: add "experts", such as "experts": 3.`);
  const names = namesFrom(vectors.experts, key);
  const experts = names.length;
  const days = settleDays(spec, [{ what: `the ${key}`, path, days: undefined }], experts, [key, "experts"]);
  const programs: WorldProgram[] = [{ spec: program, role: key, stream: 0, width: experts }];
  checkTapes(programs, days, ["days"]);
  const setting = settingOf(vectors, { days, experts }, Support.interval(...(range ?? [0, 1])));
  return {
    setting,
    names,
    programs,
    description: `${noun} vectors from ${programName(program)}`,
    adaptive: true,
    meet({ tapes: [tape] }) {
      const fill = inCosts(cycling(tape), setting);
      return { state: [], advise() {}, reveal: ({ day, costs }) => fill(day, costs) };
    },
  };
}

/** Starts again after the last day. */
function cycling(values: Float64Array): Fill {
  return (day, out) => {
    const start = ((day - 1) * out.length) % values.length;
    for (let i = 0; i < out.length; i++) out[i] = values[start + i];
  };
}

function pointingInto(values: Float64Array, experts: number): Encounter["reveal"] {
  const rows = values.length / experts;
  return (round) => {
    round.source = values;
    round.offset = ((round.day - 1) % rows) * experts;
  };
}

function fromRows(spec: ScenarioSpec, { key, rows, repeat }: Vectors, { experts, values, labels }: Rows): Source {
  const path = [key, rows ? "rows" : "file"];
  const extent = { what: `the ${key}`, path, days: repeat ? undefined : values.length / experts.length };
  const days = settleDays(spec, [extent], experts.length, path);
  return {
    days,
    names: experts,
    labels: labels ?? undefined,
    support: Support.of(values.subarray(0, days * experts.length)),
    fill: cycling(values),
    values,
  };
}

function fromColumns(spec: ScenarioSpec, { key, noun }: Vectors, columns: NonNullable<Vectors["columns"]>): Source {
  const specs = columns.map((each, i) => ({
    ...each,
    sequence: "costs" in each ? each.costs : each.rewards,
    path: [key, "columns", i, key],
  }));
  const days = settleDays(spec, extentsOf(specs, key), headcount(specs), [key, "columns"]);
  const panel = new Panel(compileGroups(specs, days, spec.seed));
  const gappy = panel.groups.find((group) => group.sequence.support.sleeps);
  if (gappy) reject(gappy.path, `These ${key} have a null, but only forecasters can sleep. Give every day a ${noun}.`);
  return {
    days,
    names: panel.names,
    support: panel.support,
    fill: (day, out) => panel.fill(day, 0, out),
    means: (day, out) => panel.fillMeans(day, out),
    random: panel.groups.some(({ sequence }) => sequence.random),
    steady: panel.groups.every(({ sequence }) => sequence.steady),
  };
}
