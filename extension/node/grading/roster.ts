// Who handed in what, in a folder as course sites export it.
import { join, parse } from "node:path";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import type { Person } from "../../../core/grading/reports/gradebook";
import { isInside } from "../confinement";
import { readText } from "../files";
import type { Course } from "./course";
import { entriesOf, type Files, isFile, isFolder } from "./sources";
import { ARCHIVE, type Handed } from "./submission";

export interface Student {
  /** The folder's name, or what the files' names share. */
  readonly label: string;
  readonly people: readonly Person[];
  readonly handed: Handed;
}

const GRADESCOPE = "submission_metadata.yml";
/** name_[LATE_]user_file_original, where a second upload of a file gets "-1". */
const CANVAS = /^([^_]+)_(?:LATE_)?(\d+)_\d+_(.+?)(?:-\d+)?(\.\w+)$/;

/** As far as it is used. Every value is text, so that an ID keeps its leading zeros. */
const submitter = z.object({ ":name": z.string(), ":sid": z.string().optional(), ":email": z.string().optional() });
const metadata = z.record(z.string(), z.object({ ":submitters": z.array(submitter).or(z.literal("")).optional() }));

/** A folder for each student, or files named after them. `out` is where the results go, and so is no student. */
export async function rosterOf(course: Course, folder: string, out: string): Promise<Student[]> {
  if (!isFolder(folder)) throw new Error(`${folder} is not a folder. Unpack the submissions into one, and name that.`);
  if (isInside(course.file, [folder]))
    throw new Error("The assignment lies among the submissions. Give them a folder of their own.");
  const listed = await submittersIn(join(folder, GRADESCOPE));
  const students: Student[] = [];
  const loose = new Map<string, Files<string>>();
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (entry.name === GRADESCOPE || path === out) continue;
    if (entry.isDirectory()) {
      students.push({ label: entry.name, people: listed.get(entry.name) ?? [{ name: entry.name }], handed: path });
      continue;
    }
    const { label: owner, person, name } = ownerOf(course, entry.name);
    const hasFolder = isFolder(join(folder, owner));
    // It has been unpacked where it lay.
    if (hasFolder && ARCHIVE.test(name)) continue;
    const label = hasFolder ? entry.name : owner;
    const files = loose.get(label) ?? new Map();
    if (!loose.has(label)) students.push({ label, people: [person], handed: files });
    loose.set(label, files.set(files.has(name) ? entry.name : name, path));
  }
  for (const [label, people] of listed) {
    if (!students.some((student) => student.label === label)) students.push({ label, people, handed: new Map() });
  }
  if (students.length === 0)
    throw new Error(`${folder} holds no submissions. Put a folder or a file in it for each student.`);
  return students;
}

function ownerOf({ spec }: Course, file: string): { label: string; person: Person; name: string } {
  const [, name, id, original, ending] = CANVAS.exec(file) ?? [];
  if (name) return { label: `${name}_${id}`, person: { name, id }, name: original + ending };
  const { name: stem, ext } = parse(file);
  const part = [spec.submission ?? "", spec.answers]
    .map((each) => parse(each).name)
    .find((each) => each && stem.endsWith(each) && /.[-_ .]$/.test(stem.slice(0, -each.length)));
  const label = part ? stem.slice(0, -part.length - 1) : stem;
  return { label, person: { name: label }, name: part ? part + ext : file };
}

async function submittersIn(file: string): Promise<Map<string, Person[]>> {
  if (!isFile(file)) return new Map();
  try {
    const text = await readText(file);
    if (text.includes("\uFFFD")) throw new Error("it is not UTF-8 text");
    const { data: all } = metadata.safeParse(
      parseYaml(text, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 }),
    );
    if (!all) throw new Error("it does not list submissions and their submitters, as Gradescope's does");
    return new Map(
      Object.entries(all).map(([label, { ":submitters": submitters }]) => [
        label,
        submitters && submitters.length > 0
          ? submitters.map((one) => ({ name: one[":name"], id: one[":sid"], email: one[":email"] }))
          : [{ name: label }],
      ]),
    );
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0].replace(/[.:]$/, "");
    throw new Error(`Cannot read ${file}: ${cause}. Export it again, or remove it.`);
  }
}
