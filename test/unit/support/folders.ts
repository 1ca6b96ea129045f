// Files on disk, in folders that go when the test file ends. Their path has spaces and an accent, as users' do.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** By path: a text, or the value to write as JSON. */
export type Contents = Record<string, string | object>;

const root = realpathSync(mkdtempSync(join(tmpdir(), "weather panel é-")));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

export function write(folder: string, files: Contents): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function folderOf(files: Contents = {}): string {
  return write(mkdtempSync(join(root, "case-")), files);
}
