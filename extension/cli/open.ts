// Loads a scenario from disk, and prints its problems as file:line:column.
import { dirname, isAbsolute, join } from "node:path";
import type { Design, RunChoice } from "../../core/analysis/experiment/contract";
import type { Plan } from "../../core/analysis/experiment/plan";
import { loadScenario, type Scenario } from "../../core/scenario/load";
import type { Problem } from "../../core/scenario/problem";
import { tableReader } from "../../core/scenario/table/read-table";
import type { Table } from "../../core/scenario/table/table";
import { readText } from "../node/files";
import { printable } from "./terminal";

export interface Opened {
  readonly scenario: Scenario;
  readonly tables: readonly Table[];
  readonly experiment?: Plan;
}

/** Undefined if the scenario is unusable. */
export async function openScenario(file: string, choose?: (design: Design) => RunChoice): Promise<Opened | undefined> {
  let text: string;
  try {
    text = await readText(file);
  } catch (error) {
    console.error(`${file}:1:1: Cannot read this file: ${(error as Error).message}.`);
    return undefined;
  }
  const tables: Table[] = [];
  const read = tableReader((named) => readText(beside(file, named)));
  const { scenario, problems, experiment } = await loadScenario(
    text,
    async (request) => {
      const table = await read(request);
      tables.push(table);
      return table;
    },
    choose,
  );
  for (const problem of problems) console.error(printable(describeProblem(file, problem)));
  return scenario ? { scenario, tables, experiment } : undefined;
}

function beside(file: string, named: string): string {
  return isAbsolute(named) ? named : join(dirname(file), named);
}

export function describeProblem(file: string, { severity, message, span, cause }: Problem): string {
  const { line, column } = cause?.span ?? span;
  return `${cause ? beside(file, cause.file) : file}:${line}:${column}: ${severity === "note" ? "note: " : ""}${message}`;
}
