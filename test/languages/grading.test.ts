// The shipped assignment in Python, from `new` to Gradescope's results.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { command, PANEL, SHIPPED } from "../unit/grading/support";
import { folderOf, write } from "../unit/support/folders";

const home = folderOf();
const shipped = (name: string): string => readFileSync(join(SHIPPED, name), "utf8");

beforeAll(() => {
  expect(command(home, "new", ".").status).toBe(0);
  expect(command(home, "autograder", PANEL)).toEqual({ status: 0, stdout: "autograder.zip\n", stderr: "" });
}, 60_000);

test("the handout passes its checks, and the student starts from nothing", () => {
  expect(command(home, "handout", PANEL).status).toBe(0);
  expect(command(join(home, "handout"), "grade", PANEL).stdout).toContain("0 of 19 points");
}, 120_000);

test.each<[string, Record<string, string>, number, RegExp]>([
  [
    "the solution",
    { "station.py": shipped("solution/station.py"), "answers.json": shipped("solution/answers.json") },
    20,
    /within/,
  ],
  [
    "a package",
    {
      "station.py": "from mine import Learner",
      "mine/__init__.py": "from .core import *",
      "mine/core.py": shipped("solution/station.py"),
    },
    15,
    /within/,
  ],
  ["a syntax error", { "station.py": "class Learner\n" }, 0, /SyntaxError.*station\.py:1/s],
  ["a process that dies", { "station.py": "import os\nos._exit(3)" }, 0, /status 3/],
  ["nothing", {}, 0, /station\.py was not found/],
])("the unpacked autograder grades %s", (_, files, score, output) => {
  const root = folderOf();
  // As Gradescope does, with a tool that keeps the files' modes.
  execFileSync("unzip", ["-q", join(home, "autograder.zip"), "-d", join(root, "source")]);
  cpSync(join(root, "source", "run_autograder"), join(root, "run_autograder"));
  mkdirSync(join(root, "submission"));
  write(join(root, "submission"), files);
  execFileSync("bash", ["-n", join(root, "source", "setup.sh")]);
  execFileSync(join(root, "run_autograder"));
  const results = JSON.parse(readFileSync(join(root, "results", "results.json"), "utf8"));
  expect([results.score, results.tests.length]).toEqual([score, 8]);
  expect(results.tests[2].output).toMatch(output);
  expect(results.tests[7]).toMatchObject({ name: "Hidden test 8", visibility: "after_published" });
  expect(existsSync(join(root, "source", "assignment", "solution"))).toBe(false);
});
