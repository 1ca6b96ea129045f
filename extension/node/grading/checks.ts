// What is proved of an assignment before anything is made from it.
import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { isQuestion, lacksAnswer } from "../../../core/grading/assignment";
import { type Grade, isMiss } from "../../../core/grading/result";
import type { Course } from "./course";
import { grade, type MachineOptions } from "./grade";
import { filesUnder, isFolder } from "./sources";
import { findSubmission, programsIn } from "./submission";

/** The assignment is well-formed, but would not grade as its author means it to. */
export class FailedCheck extends Error {}

/** Grading with a handout would give nobody the points for a number. */
export function refuseHandout({ tests }: Course): void {
  const test = tests.find(lacksAnswer);
  if (test)
    throw new Error(`"${test.name}" has no "expected" number. Add it or, if this is the handout, use your own copy.`);
}

/** Gives the solutions, one for each language, once every one has full marks. */
export async function checkSolutions(course: Course, options: MachineOptions): Promise<string[]> {
  refuseHandout(course);
  const solution = resolve(course.folder, course.spec.solution);
  if (!existsSync(solution)) {
    throw new Error(`There is no solution to check the tests with. Put one in ${solution}, or name it in "solution".`);
  }
  const programs = isFolder(solution) ? programsIn(course, filesUnder(solution)) : [];
  const solutions = programs.length > 1 ? programs : [solution];
  for (const path of solutions) {
    const miss = (await gradeFully(course, path, options)).tests.find(isMiss);
    if (miss)
      throw new FailedCheck(`The solution ${relative(course.folder, path)} misses "${miss.name}": ${miss.message}`);
  }
  return solutions;
}

/** By the program's tests alone, since one that passed them all would be a solution whatever the answers say. */
export async function checkStarter(course: Course, starter: string, options: MachineOptions): Promise<Grade> {
  const tests = course.tests.filter((test) => !isQuestion(test)).map(({ number }) => number);
  const result = await grade(course, await findSubmission(course, starter), { ...options, tests });
  if (result.tests.some(isMiss)) return result;
  throw new FailedCheck(
    `The starter ${basename(starter)} passes every test of the program. Take the solution out of it.`,
  );
}

export async function gradeFully(course: Course, path: string, options: MachineOptions): Promise<Grade> {
  return grade(course, await findSubmission(course, path), { ...options, reveal: true });
}
