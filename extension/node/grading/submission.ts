// Finds the program and the answers in whatever a student has handed in.
import { readFileSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { isQuestion, PROGRAM_ENDING } from "../../../core/grading/assignment";
import type { Lack, Work } from "../../../core/grading/grade";
import { isInside } from "../confinement";
import { readText } from "../files";
import { type Course, materialsOf } from "./course";
import { entriesOf, type Files, filesUnder, isFile, isFolder, readAll, sourcesOf } from "./sources";

/** A file, a folder, or one student's files out of a folder that holds everyone's. */
export type Handed = string | Files<string>;

export interface Submission extends Work {
  /** The program's files, as they were when it was found. */
  readonly sources: Files;
  /** Where they came from. */
  readonly paths: Files<string>;
}

export const ARCHIVE = /\.(zip|tar|t?gz|rar|7z)$/i;
const DEEPEST = 3;
const NEVER_TAKEN = /\.(panel|assignment)\.json$/i;

/** By default, what lies beside the assignment. Whatever is wrong with it ends up as a `Lack`. */
export async function findSubmission(course: Course, handed: Handed = course.folder): Promise<Submission> {
  const notes: string[] = [];
  const given = typeof handed === "string" ? resolve(handed) : handed;
  const answers = await orLack(course.spec.answers, async () => {
    const file = findAnswers(course, given);
    return typeof file === "string" ? { file, text: await readText(file) } : file;
  });
  const found = await orLack(course.spec.submission ?? "the program", async () => {
    const file = findProgram(course, given, notes);
    if (typeof file !== "string") return file;
    const paths = typeof given === "string" ? sourcesOf(file, mayTake(course, file)) : given;
    const [name] = [...paths].find(([, path]) => path === file) ?? [basename(file)];
    return { program: { file, name }, paths, sources: readAll(paths) };
  });
  return { answers, notes, ...("lack" in found ? { program: found, paths: new Map(), sources: new Map() } : found) };
}

/** Those that could be the program: with the name that the assignment gives it, in any language. */
export function programsIn({ spec: { submission = "" } }: Course, files: Files<string>): string[] {
  const stem = parse(submission).name.toLowerCase();
  return shallowest(files, (name) => PROGRAM_ENDING.test(name) && parse(name).name.toLowerCase() === stem);
}

async function orLack<Found>(what: string, find: () => Promise<Found | Lack>): Promise<Found | Lack> {
  return find().catch((error: Error) => ({ lack: `Cannot read ${what}: ${error.message}.` }));
}

function findProgram(course: Course, handed: Handed, notes: string[]): string | Lack {
  const { submission } = course.spec;
  if (submission === undefined) return { lack: "This assignment asks for no program." };
  const isOne = typeof handed === "string" && !isFolder(handed);
  if (isOne && !isFile(handed)) return missing(basename(handed), new Map());
  if (isOne && PROGRAM_ENDING.test(handed)) return handed;
  if (isOne && !isAnswers(handed)) return { lack: `${basename(handed)} is not a .py, .ts or .js file, or a folder.` };
  const files = candidates(course, handed, submission);
  const worked = new Map([...files].filter(([name, path]) => !(PROGRAM_ENDING.test(name) && isStarter(course, path))));
  // A course site may have renamed the file, but only a folder of the student's own holds nobody else's.
  const renamed = isOne || isHome(course, handed) ? [] : shallowest(worked, (name) => PROGRAM_ENDING.test(name));
  const rivals = [programsIn(course, worked), programsIn(course, files), renamed].find(({ length }) => length > 0);
  if (!rivals) return missing(basename(submission), files);
  const exact = rivals.filter((path) => basename(path) === basename(submission));
  const [chosen, second] = exact.length > 0 ? exact : rivals;
  const list = (paths: string[]): string =>
    [...files].flatMap(([name, path]) => (paths.includes(path) ? name : [])).join(", ");
  if (second) return { lack: `Any of ${list(rivals)} could be the program. Hand in just one ${basename(submission)}.` };
  const others = rivals.filter((path) => path !== chosen);
  if (others.length > 0) notes.push(`To have ${list(others)} graded instead, remove ${basename(chosen)}.`);
  return chosen;
}

function findAnswers(course: Course, handed: Handed): string | Lack {
  if (!course.tests.some(isQuestion)) return { lack: "This assignment asks no question." };
  if (typeof handed === "string" && isFile(handed) && isAnswers(handed)) return handed;
  const name = basename(course.spec.answers);
  const files = candidates(course, handed, course.spec.answers);
  const named = shallowest(files, (each) => basename(each).toLowerCase() === name.toLowerCase());
  const [file, second] = named.length > 0 || typeof handed === "string" ? named : shallowest(files, isAnswers);
  if (second) return { lack: `Several files could be ${name}. Hand in just one.` };
  return file ?? missing(name, files);
}

/** Under the assignment's own folder, or beside a file, lies other people's work, so those are not searched. */
function candidates(course: Course, handed: Handed, wanted: string): Files<string> {
  if (typeof handed !== "string") return handed;
  if (isFolder(handed) && !isHome(course, handed)) return filesUnder(handed, DEEPEST);
  const folder = isFile(handed) ? dirname(handed) : dirname(join(handed, wanted));
  if (!isFolder(folder)) return new Map();
  return new Map(
    entriesOf(folder).flatMap((entry) => (entry.isFile() ? [[entry.name, join(folder, entry.name)]] : [])),
  );
}

function shallowest(files: Files<string>, fits: (name: string) => boolean): string[] {
  const depthOf = (name: string): number => name.split("/").length;
  const fitting = [...files].filter(([name]) => fits(name));
  const least = fitting.reduce((depth, [name]) => Math.min(depth, depthOf(name)), Infinity);
  return fitting.filter(([name]) => depthOf(name) === least).map(([, path]) => path);
}

function missing(name: string, files: Files<string>): Lack {
  const archive = [...files.keys()].find((each) => ARCHIVE.test(each));
  return {
    lack: `${name} was not found.${archive ? ` If it is inside ${archive}, unpack that.` : " Check its name and folder."}`,
  };
}

function isHome({ folder }: Course, handed: Handed): boolean {
  return handed === folder;
}

function isAnswers(name: string): boolean {
  return /\.json$/i.test(name) && !NEVER_TAKEN.test(name);
}

/** An untouched copy, handed in along with the work in another language. */
function isStarter({ folder, spec }: Course, path: string): boolean {
  const starter = resolve(folder, spec.submission ?? "");
  return path !== starter && isFile(starter) && readFileSync(starter).equals(readFileSync(path));
}

function mayTake(course: Course, program: string): (path: string) => boolean {
  const solution = resolve(course.folder, course.spec.solution);
  const kept = course.tests.flatMap((test) => materialsOf(course, test));
  if (!isInside(program, [solution])) kept.push(solution);
  return (path) => !NEVER_TAKEN.test(path) && path !== course.file && !kept.includes(path);
}
