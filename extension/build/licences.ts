// The bundles hold other people's code, whose licences must travel with it.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of every package that one of these source files belongs to. */
export async function licencesOf(sources: readonly string[]): Promise<string> {
  const folders = new Set(sources.flatMap((source) => source.match(PACKAGE_FOLDER) ?? []));
  const licences = await Promise.all([...folders].sort().map(licenceOf));
  return ["Weather Panel bundles these libraries.\n", ...licences].join(`\n${"=".repeat(80)}\n`);
}

async function licenceOf(folder: string): Promise<string> {
  const { name, version, license, repository } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  // This licence asks for a notice that says where to get its text and the source.
  if (!file && license === "MPL-2.0") {
    const source = repository.url ?? repository;
    return `${name} ${version}\n\nUnder the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\nIts source is at ${source}\n`;
  }
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${name} ${version}\n\n${await readFile(join(folder, file), "utf8")}`;
}
