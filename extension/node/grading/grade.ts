// Grading on this machine, for the command line and the editor alike.
import { dirname, format, parse, resolve } from "node:path";
import { isQuestion, PROGRAM_ENDING, type StagedTest, type Test } from "../../../core/grading/assignment";
import { type GradeOptions, gradeWork } from "../../../core/grading/grade";
import type { Grade } from "../../../core/grading/result";
import type { Launcher } from "../../../core/programs/protocol";
import { launcher } from "../programs/launcher";
import { type Course, materialsOf } from "./course";
import { Scratch, type ScratchOptions } from "./scratch";
import { sourcesOf } from "./sources";
import { timed } from "./stopwatch";
import type { Submission } from "./submission";

export interface MachineOptions extends ScratchOptions {
  /** Ends every program, and makes grading reject with the signal's reason. */
  readonly signal?: AbortSignal;
}

export async function grade(
  course: Course,
  submission: Submission,
  options: GradeOptions & MachineOptions,
): Promise<Grade> {
  const { trusted, python, signal } = options;
  const { program } = submission;
  const scratch = new Scratch(submission, options);
  const launcherFor = ({ stage, testTimeLimit }: StagedTest): Launcher => {
    const world = launcher({ folder: dirname(resolve(course.folder, stage.file)), trusted, python });
    const launch: Launcher = (what) => {
      signal?.throwIfAborted();
      return what.role === "learner" && "name" in program ? scratch.launch(what, program.name) : world(what);
    };
    return timed(launch, testTimeLimit, signal);
  };
  try {
    const result = await gradeWork(course, submission, launcherFor, options);
    signal?.throwIfAborted();
    return result;
  } finally {
    await scratch.remove();
  }
}

/** The instructor's files behind a test: its scenario, tables and programs, and what those programs import. */
export function inputsOf(course: Course, test: Test): string[] {
  const solution = resolve(course.folder, course.spec.solution);
  return materialsOf(course, test).flatMap((file) =>
    PROGRAM_ENDING.test(file) ? [...sourcesOf(file, (path) => path !== solution).values()] : file,
  );
}

/** Every file whose change, coming or going outdates a test's result, as absolute paths. Some may not exist. */
export function dependenciesOf(course: Course, test: Test, { answers, paths }: Submission): string[] {
  const { folder, spec } = course;
  const { dir, name } = parse(resolve(folder, spec.submission ?? ""));
  const own = isQuestion(test)
    ? [resolve(folder, spec.answers), ...("file" in answers ? [answers.file] : [])]
    : [...[".py", ".ts", ".js"].map((ext) => format({ dir, name, ext })), ...paths.values()];
  return [...new Set([course.file, ...inputsOf(course, test), ...own])];
}
