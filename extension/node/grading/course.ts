// An assignment on disk, and the files that it names.
import { dirname, resolve } from "node:path";
import type { Assignment, Test } from "../../../core/grading/assignment";
import { loadAssignment } from "../../../core/grading/load";
import type { Problem } from "../../../core/scenario/problem";
import { readText } from "../files";
import { splitCommand } from "../programs/command";
import { isFile } from "./sources";

export interface Course extends Assignment {
  /** The assignment's file and its folder, both absolute. */
  readonly file: string;
  readonly folder: string;
}

interface OpenedCourse {
  /** Null if there are problems. */
  readonly course: Course | null;
  readonly problems: readonly Problem[];
}

/** Starts no program. `read` takes absolute paths: an editor can answer with unsaved text, or refuse. */
export async function openCourse(path: string, read: typeof readText = readText): Promise<OpenedCourse> {
  const file = resolve(path);
  const folder = dirname(file);
  const text = await read(file).catch((error: Error) => error);
  if (typeof text !== "string") {
    const span = { line: 1, column: 1, endLine: 1, endColumn: 1 };
    const message = `Cannot read this file: ${text.message}.`;
    return { course: null, problems: [{ severity: "error", code: "scenario", message, span }] };
  }
  const { assignment, problems } = await loadAssignment(text, (named) => read(resolve(folder, named)));
  return { course: assignment && { ...assignment, file, folder }, problems };
}

/** A test's scenario and the files that it names, as absolute paths. */
export function materialsOf({ folder }: Course, { stage }: Test): string[] {
  if (!stage) return [];
  const scenario = resolve(folder, stage.file);
  const programs = (stage.scenario.world.programs ?? [])
    .flatMap(
      ({ spec: { file, command = [] } }) => file ?? (typeof command === "string" ? splitCommand(command) : command),
    )
    .map((word) => resolve(dirname(scenario), word));
  return [scenario, ...stage.tables.map((table) => resolve(folder, table)), ...programs.filter(isFile)];
}
