import { randomInt } from "node:crypto";
import { join } from "node:path";
import { LEAST_HIDDEN_SEED } from "../../../core/grading/schema";
import { decodeText } from "../files";
import { type Bundle, DIST, writeFolder } from "./bundle";
import { ASSIGNMENT_SUFFIX, type Template } from "./protocol";
import { filesUnder, readAll } from "./sources";

/** Copies a shipped assignment into a folder that is new or empty, and gives the path of its assignment file. */
export async function newAssignment(folder: string, template: Template): Promise<string> {
  const files = readAll(filesUnder(join(DIST, "..", "assignments", template)));
  const file = [...files.keys()].find((name) => name.endsWith(ASSIGNMENT_SUFFIX)) as string;
  // The shipped seeds are public.
  const text = decodeText(files.get(file) as Uint8Array).replace(
    /(?<="hiddenSeed": )\d+/g,
    () => `${randomInt(LEAST_HIDDEN_SEED, 2 ** 48)}`,
  );
  await writeFolder(folder, (files as Bundle).set(file, text));
  return join(folder, file);
}
