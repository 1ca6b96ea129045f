// A write that fails leaves things as they were.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFolder } from "../../extension/node/grading/bundle";
import { writeWhole } from "../../extension/node/write-file";
import { folderOf } from "./grading/support";

test("a file that breaks off leaves the old one, and no draft", async () => {
  const folder = folderOf({ "a.csv": "mine" });
  async function* halfway(): AsyncIterable<string> {
    yield "day\n";
    throw new Error("Cancelled");
  }
  await expect(writeWhole(join(folder, "a.csv"), halfway(), true)).rejects.toThrow("Cancelled");
  expect([readdirSync(folder), readFileSync(join(folder, "a.csv"), "utf8")]).toEqual([["a.csv"], "mine"]);
});

test("a folder that cannot be finished is taken back, all but what was there", async () => {
  const folder = folderOf({ ".gitignore": "mine" });
  const bundle = new Map(["a.txt", "deep/b.txt", ".gitignore"].map((name) => [name, "ours"]));
  await expect(writeFolder(folder, bundle)).rejects.toThrow(/Cannot write .*\.gitignore/);
  expect([readdirSync(folder), readFileSync(join(folder, ".gitignore"), "utf8")]).toEqual([[".gitignore"], "mine"]);
});
