// What the commands that take an assignment share.
import { FailedCheck } from "../node/grading/checks";
import { type Course, openCourse } from "../node/grading/course";
import type { MachineOptions } from "../node/grading/grade";
import { EXIT, Misuse } from "./command";
import { describeProblem } from "./open";
import { chosenPython, PYTHON_OPTION } from "./programs";
import { printable } from "./terminal";

export const OUT_OPTIONS = { out: { type: "string" }, force: { type: "boolean" }, ...PYTHON_OPTION } as const;

/** Prints the assignment's problems, or runs `use`. An interrupt lets it end its programs and remove their folders. */
export async function withCourse(
  file: string,
  { python, user }: { python?: string; user?: string },
  use: (course: Course, machine: MachineOptions) => Promise<number>,
): Promise<number> {
  if (user !== undefined && !(/^\d+$/.test(user) && process.getuid?.() === 0)) {
    throw new Misuse("--user takes a numeric user ID, such as 65534, and works only for root.");
  }
  const { course, problems } = await openCourse(file);
  for (const problem of problems) console.error(printable(describeProblem(file, problem)));
  if (!course) return EXIT.unusable;
  const interrupt = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interrupt.abort());
  const { signal } = interrupt;
  try {
    // Naming an assignment is trusting it.
    const machine = { trusted: true, python: chosenPython(python), user: user ? Number(user) : undefined, signal };
    const status = await use(course, machine);
    return signal.aborted ? EXIT.interrupted : status;
  } catch (error) {
    if (signal.aborted) return EXIT.interrupted;
    if (!(error instanceof FailedCheck)) throw error;
    console.error(printable(`${file}:1:1: ${error.message} Nothing was written.`));
    return EXIT.failed;
  }
}
