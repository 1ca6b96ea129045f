import { randomInt } from "node:crypto";
import { join } from "node:path";
import { LEAST_HIDDEN_SEED } from "../../../core/grading/schema";
import { decodeText } from "../files";
import { type Bundle, DIST, writeFolder } from "./bundle";
import { filesUnder, readAll } from "./sources";

const TEMPLATE = join(DIST, "..", "assignments", "the-weather-panel");
const FILE = "weather-panel.assignment.json";

/** Copies "The Weather Panel" into a folder that is new or empty, and gives the path of its assignment file. */
export async function newAssignment(folder: string): Promise<string> {
  const files = readAll(filesUnder(TEMPLATE));
  // The shipped seeds are public.
  const text = decodeText(files.get(FILE) as Uint8Array).replace(
    /(?<="hiddenSeed": )\d+/g,
    () => `${randomInt(LEAST_HIDDEN_SEED, 2 ** 48)}`,
  );
  await writeFolder(folder, (files as Bundle).set(FILE, text));
  return join(folder, FILE);
}
