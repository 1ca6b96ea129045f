// What a file's name says that it is, so that one given to the wrong command is sent to the right one.
import { ASSIGNMENT_SUFFIX } from "../node/grading/protocol";

const KINDS = [
  { kind: "a scenario", endings: [".panel.json"], command: "run" },
  { kind: "an assignment", endings: [ASSIGNMENT_SUFFIX], command: "grade" },
  { kind: "a table", endings: [".csv", ".tsv"], command: "from-table" },
  { kind: "a program", endings: [".py", ".ts", ".js"], command: undefined },
] as const;

export type FileKind = (typeof KINDS)[number]["kind"];

const FOR_A_PROGRAM =
  'Run a scenario that has it as a learner, { "type": "program", "file": … }, or grade it with --submission.';

/** What to do with the file instead, if its name says that it is of another kind than the one `wanted`. */
export function redirection(file: string, wanted?: FileKind): string | undefined {
  const found = KINDS.find(({ endings }) => endings.some((ending) => file.toLowerCase().endsWith(ending)));
  if (!found || found.kind === wanted) return undefined;
  const next = found.command ? `Try: weather-panel ${found.command} "${file}"` : FOR_A_PROGRAM;
  return `This is ${found.kind}, not ${wanted ?? "a command"}. ${next}`;
}
