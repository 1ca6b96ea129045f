// A program's own files. Its folder may be a whole home or a whole course, so only what it mentions is taken.
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, parse, posix } from "node:path";
import { PROGRAM_ENDING } from "../../../core/grading/assignment";
import { decodeText } from "../files";

/** By their paths within a folder, written with "/". */
export type Files<Content = Uint8Array> = Map<string, Content>;

const MOST_BYTES = 50e6;
const CLUTTER = /^(\..*|node_modules|__pycache__|__MACOSX|venv|Thumbs\.db|desktop\.ini)$/;
/** Loaded by their folder's name alone. */
const IMPLIED = ["__init__", "index"];

/** Without links, which could lead to anything, and without what tools leave behind. */
export function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => (entry.isFile() || entry.isDirectory()) && !CLUTTER.test(entry.name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** Each file's name and absolute path, down to that many folders deep. */
export function filesUnder(folder: string, depth = Infinity, prefix = ""): Files<string> {
  return new Map(
    entriesOf(folder).flatMap((entry): [string, string][] => {
      const [name, path] = [posix.join(prefix, entry.name), join(folder, entry.name)];
      return entry.isFile() ? [[name, path]] : depth > 0 ? [...filesUnder(path, depth - 1, name)] : [];
    }),
  );
}

/** The program, then each file and folder beside it that it names, and so on, as absolute paths. */
export function sourcesOf(program: string, mayTake: (path: string) => boolean = () => true): Files<string> {
  const taken: Files<string> = new Map();
  const waiting = new Map<string, Dirent>();
  const home = dirname(program);
  let text = "";
  const open = (folder: string): void => {
    for (const entry of entriesOf(join(home, folder))) waiting.set(posix.join(folder, entry.name), entry);
  };
  const take = (name: string): void => {
    const path = join(home, name);
    taken.set(name, path);
    if (PROGRAM_ENDING.test(name) && statSync(path).size <= MOST_BYTES) text += `\n${decodeText(readFileSync(path))}`;
  };
  const isWanted = (name: string, entry: Dirent): boolean => {
    const word = entry.isFile() && PROGRAM_ENDING.test(name) ? parse(name).name : entry.name;
    const mention = new RegExp(`(?<!\\w)${word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(?!\\w)`);
    return (mention.test(text) || (name.includes("/") && IMPLIED.includes(word))) && mayTake(join(home, name));
  };

  open("");
  waiting.delete(basename(program));
  take(basename(program));
  for (let more = true; more;) {
    const wanted = [...waiting].filter(([name, entry]) => isWanted(name, entry));
    for (const [name, entry] of wanted) {
      waiting.delete(name);
      if (entry.isFile()) take(name);
      else open(name);
    }
    more = wanted.length > 0;
  }
  return taken;
}

export function readAll(paths: Files<string>): Files {
  const bytes = [...paths.values()].reduce((sum, path) => sum + statSync(path).size, 0);
  if (bytes > MOST_BYTES)
    throw new Error(`its files hold ${Math.ceil(bytes / 1e6)} MB, and the limit is ${MOST_BYTES / 1e6} MB`);
  return new Map([...paths].map(([name, path]) => [name, readFileSync(path)]));
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
