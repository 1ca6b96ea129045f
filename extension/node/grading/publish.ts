// Writes what is made of an assignment. A zip is replaced, so the caller asks first.
import { isQuestion } from "../../../core/grading/assignment";
import { total } from "../../../core/grading/result";
import { writeWhole } from "../write-file";
import { makeAutograder } from "./autograder";
import { writeFolder, zipped } from "./bundle";
import { classroomFiles } from "./classroom";
import type { Course } from "./course";
import type { MachineOptions } from "./grade";
import { makeHandout } from "./handout";

/** Gradescope's default, in minutes. */
const TIMEOUT = 10;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** `out` is a new folder, or a zip. */
export async function writeHandout(
  course: Course,
  out: string,
  classroom: boolean,
  machine: MachineOptions,
): Promise<{ files: string[]; warning?: string }> {
  const workflow = classroom ? classroomFiles(course) : [];
  const handout = await makeHandout(course, machine);
  const bundle = new Map([...handout, ...workflow]);
  await (isZip(out) ? writeWhole(out, zipped(bundle), true) : writeFolder(out, bundle));
  const unseen = total(course.tests.map(({ hidden, type, points }) => (hidden || type === "number" ? points : 0)));
  const warning = `The workflow leaves out hidden tests and numbers, worth ${unseen} points. Grade those with gradebook.`;
  return { files: [...handout.keys()].sort(), warning: classroom && unseen > 0 ? warning : undefined };
}

/** Gives a warning, if there is one. */
export async function writeAutograder(
  course: Course,
  out: string,
  machine: MachineOptions,
): Promise<string | undefined> {
  await writeWhole(out, zipped(await makeAutograder(course, machine)), true);
  const minutes = Math.ceil(total(course.tests.map((test) => (isQuestion(test) ? 0 : test.testTimeLimit))) / 60);
  if (minutes < TIMEOUT) return undefined;
  return `A slow submission can take ${minutes} minutes. Set Gradescope's timeout above that, or lower "testTimeLimit".`;
}
