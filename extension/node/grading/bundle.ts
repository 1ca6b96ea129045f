// Sets of files that are handed to others: written as a new folder or as a zip.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { isInside } from "../confinement";
import { RUNNERS } from "../programs/command";
import type { Course } from "./course";
import { type Files, filesUnder, isFolder } from "./sources";

export type Bundle = Files<string | Uint8Array>;

const UNIX = 3;
const [PLAIN, EXECUTABLE] = [0o100644, 0o100755];

/** Where the built command and its runners are. */
export const DIST = dirname(RUNNERS);

/** A file's path from the assignment's folder, which a copy elsewhere must hold it under. */
export function nameIn({ folder }: Course, path: string): string {
  if (!isInside(path, [folder])) {
    throw new Error(`${path} lies outside the assignment's folder, so a copy would lack it. Move it inside.`);
  }
  return relative(folder, path).replaceAll(sep, "/");
}

/** This very command, so that a class is graded by the release that its assignment was checked with. */
export function toolIn(folder: string): Bundle {
  const runners = [...filesUnder(RUNNERS, Infinity, "runners").keys()];
  const names = ["cli.js", "command.js", "third-party-licences.txt", ...runners];
  const tool: Bundle = new Map(names.map((name) => [`${folder}/${name}`, readFileSync(join(DIST, name))]));
  // A package.json further up could otherwise make Node take it for an ES module.
  return tool.set(`${folder}/package.json`, '{ "type": "commonjs" }\n');
}

export function refuseIfTaken(folder: string): void {
  if (existsSync(folder) && !(isFolder(folder) && readdirSync(folder).every((name) => name.startsWith(".")))) {
    throw new Error(`${folder} already exists. Remove it, or choose another folder.`);
  }
}

/** Never replaces a file, and takes back what it wrote if it cannot write everything. */
export async function writeFolder(folder: string, bundle: Bundle): Promise<void> {
  refuseIfTaken(folder);
  const made: string[] = [];
  try {
    for (const [name, content] of bundle) {
      const path = join(folder, name);
      const outermost = await mkdir(dirname(path), { recursive: true });
      if (!existsSync(path)) made.push(outermost ?? path);
      await writeFile(path, content, { flag: "wx", mode: modeOf(content) & 0o777 });
    }
  } catch (error) {
    for (const path of made) await rm(path, { recursive: true, force: true });
    const { path = folder, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write ${path} (${code}). Choose another folder.`);
  }
}

export function zipped(bundle: Bundle): Uint8Array {
  const entries = [...bundle].map(([name, content]): [string, Zippable[string]] => [
    name,
    [Buffer.from(content), { os: UNIX, attrs: (modeOf(content) << 16) >>> 0 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

function modeOf(content: string | Uint8Array): number {
  return Buffer.from(content.slice(0, 2)).toString() === "#!" ? EXECUTABLE : PLAIN;
}
