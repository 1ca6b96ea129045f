import * as z from "zod";
import { filePath } from "./path-schema";
import { type Path, reject } from "./problem";

const MOST_SECONDS = 3600;

export const programShape = {
  file: filePath
    .optional()
    .describe("Your TypeScript, JavaScript or Python file, relative to this scenario. It imports nothing of ours."),
  command: z
    .union([z.array(z.string().min(1)).min(1), z.string().trim().min(1)])
    .optional()
    .describe(
      'For any other language: a command that speaks the line protocol, such as `["julia", "hedge.jl"]`. ' +
        "It runs in the scenario's folder, without a shell.",
    ),
  timeLimit: z.number().positive().max(MOST_SECONDS).default(10).describe("Seconds allowed for each answer."),
};

export const programSchema = z.strictObject(programShape);

export type ProgramSpec = z.output<typeof programSchema>;

export function programOf(summary: string) {
  return z.strictObject({ type: z.literal("program"), ...programShape }).describe(summary);
}

/** Gives just the keys that say what to run, once they are known to name one runnable thing. */
export function checkProgram({ file, command, timeLimit }: ProgramSpec, path: Path): ProgramSpec {
  if (file === undefined && command === undefined) {
    reject(path, 'Say what to run: add "file" (.ts, .js or .py), or "command" for any other language.');
  }
  if (file !== undefined && command !== undefined) {
    reject([...path, "command"], 'A program has a "file" or a "command", not both. Remove one.', { onKey: true });
  }
  if (file !== undefined && !/\.(py|[cm]?[jt]s)$/i.test(file)) {
    reject([...path, "file"], 'A "file" ends in .ts, .js or .py. For any other language, give a "command".');
  }
  return { file, command, timeLimit };
}

/** As the user would type it. */
export function programName({ file, command }: ProgramSpec): string {
  return file ?? [command].flat().join(" ");
}
