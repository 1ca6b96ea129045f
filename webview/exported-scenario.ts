// How a scenario and its tables travel inside an exported page. The command line packs; the page unpacks.
import type { Summary } from "../core/analysis/experiment/contract";
import type { Table } from "../core/scenario/table/table";
import { packRecordings, type Recordings, unpackRecordings } from "./exported-recordings";

/** The id of the element that holds the packed scenario. */
export const SCENARIO_ELEMENT = "scenario";

export interface ExportedScenario {
  readonly text: string;
  /** In the order in which the scenario asks for them. */
  readonly tables: readonly Table[];
  /** What users' programs answered, one for each learner. */
  readonly recordings: Recordings;
  /** Of its experiment, which the page does not run again. */
  readonly summary?: Summary;
}

interface PackedTable extends Omit<Table, "values" | "outcomes" | "lines"> {
  /** JSON writes a sleeper's NaN as null. */
  readonly values: readonly (number | null)[];
  readonly outcomes: readonly number[];
  readonly lines: readonly number[];
}

/** JSON with no "<" in it, so that no text of the user's can close the element around it. */
export function packScenario({ text, tables, recordings, summary }: ExportedScenario): string {
  const packed = tables.map(
    (table): PackedTable => ({
      ...table,
      values: Array.from(table.values),
      outcomes: Array.from(table.outcomes),
      lines: Array.from(table.lines),
    }),
  );
  return JSON.stringify({ text, summary, tables: packed, recordings: packRecordings(recordings) }).replaceAll(
    "<",
    "\\u003c",
  );
}

export function unpackScenario(json: string): ExportedScenario {
  const {
    text,
    summary,
    tables,
    recordings,
  }: { text: string; summary?: Summary; tables: PackedTable[]; recordings: string } = JSON.parse(json);
  return {
    text,
    summary,
    recordings: unpackRecordings(recordings),
    tables: tables.map((table) => ({
      ...table,
      values: Float64Array.from(table.values, (value) => value ?? Number.NaN),
      outcomes: Float64Array.from(table.outcomes),
      lines: Int32Array.from(table.lines),
    })),
  };
}
