import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFolder } from "../../extension/node/grading/bundle";
import { folderOf } from "./support/folders";

test("a folder that cannot be finished is taken back, all but what was there", async () => {
  const folder = folderOf({ ".gitignore": "mine" });
  const bundle = new Map(["a.txt", "deep/b.txt", ".gitignore"].map((name) => [name, "ours"]));
  await expect(writeFolder(folder, bundle)).rejects.toThrow(/Cannot write .*\.gitignore/);
  expect([readdirSync(folder), readFileSync(join(folder, ".gitignore"), "utf8")]).toEqual([[".gitignore"], "mine"]);
});
