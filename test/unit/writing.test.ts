import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFolder } from "../../extension/node/grading/bundle";
import { answering, assignmentOf, CLI, command, FILE } from "./grading/support";
import { folderOf } from "./support/folders";

test("a folder that cannot be finished is taken back, all but what was there", async () => {
  const folder = folderOf({ ".gitignore": "mine" });
  const bundle = new Map(["a.txt", "deep/b.txt", ".gitignore"].map((name) => [name, "ours"]));
  await expect(writeFolder(folder, bundle)).rejects.toThrow(/Cannot write .*\.gitignore/);
  expect([readdirSync(folder), readFileSync(join(folder, ".gitignore"), "utf8")]).toEqual([[".gitignore"], "mine"]);
});

describe.each(["autograder", "handout"])("the zip of %s", (verb) => {
  const args = [verb, FILE, "--out", "out/a.zip"];
  // Noise does not compress, so either zip is over 100 kB, though no file in the handout is large.
  const notes = Object.fromEntries(
    Array.from({ length: 10 }, (_, k) => [`${k}.txt`, randomBytes(1e4).toString("hex")]),
  );
  const course = (solution = "return 1;"): string =>
    assignmentOf(
      [{}],
      {
        "station.js": answering("return 0;"),
        "solution/station.js": answering(solution),
        ...notes,
        "out/a.zip": "mine",
      },
      { include: Object.keys(notes) },
    );
  const left = (folder: string): string[][] =>
    readdirSync(join(folder, "out")).map((name) => [name, readFileSync(join(folder, "out", name), "utf8")]);

  test("replaces nothing unasked, or if the solution fails", () => {
    const folder = course("return 0;");
    expect(command(folder, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining("Add --force") });
    expect(command(folder, ...args, "--force")).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining("solution"),
    });
    expect(left(folder)).toEqual([["a.zip", "mine"]]);
  });

  // The shell's cap on the size of a file stops the write part of the way, as a full disk does.
  test.skipIf(process.platform === "win32").each(["a.zip", "new.zip"])("leaves no half of %s", (name) => {
    const folder = course();
    const capped = ["-c", 'ulimit -f 64 && exec "$@"', "sh", process.execPath, CLI];
    const { status, stderr } = spawnSync("sh", [...capped, verb, FILE, "--out", `out/${name}`, "--force"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`Cannot write out/${name} (EFBIG)`)]);
    expect(left(folder)).toEqual([["a.zip", "mine"]]);
  });
});
