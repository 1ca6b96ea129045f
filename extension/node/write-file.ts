import { existsSync, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Also for before the work, so that none is wasted. */
export function refuseToReplace(path: string, replace = false): void {
  if (!existsSync(path)) return;
  if (statSync(path).isDirectory()) throw new Error(`${path} is a folder. Name a file in it.`);
  if (!replace) throw new Error(`${path} already exists. Add --force to replace it, or choose another path.`);
}

/** Writes beside the target and then renames, so that an interrupted write never leaves half a file. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  replace: boolean,
): Promise<void> {
  refuseToReplace(path, replace);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content);
    await rename(draft, path);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    const { code } = error as NodeJS.ErrnoException;
    // An error with no code is the content's own.
    throw code ? new Error(`Cannot write ${path} (${code}). Choose another path.`) : error;
  }
}
