import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { folderOf, write } from "../support/folders";
import { answering, assignmentOf, CLI, command, FILE } from "./support";

const [RAIN, HALF, CRASH] = ["return 1;", "return 0.5;", 'throw new Error("Secret");'].map(answering);
const TESTS = [{ points: 2 }, { type: "number", key: "A", expected: 4 }];

function rowsIn(folder: string): Record<string, string>[] {
  return Papa.parse(readFileSync(join(folder, "grades", "gradebook.csv"), "utf8"), {
    header: true,
    skipEmptyLines: true,
  }).data;
}

function gradeAll(folder: string, submissions: string, ...more: string[]) {
  return command(folder, "gradebook", FILE, "--submissions", submissions, ...more);
}

test("folders, files and Canvas's names are each one student, whose name stays text", () => {
  const folder = assignmentOf(TESTS);
  const submissions = folderOf({
    "=1+1/station.js": RAIN,
    "=1+1/answers.json": { A: 4 },
    "ben.js": HALF,
    "cy_station.js": CRASH,
    "cy_answers.json": { A: 4 },
    "doedee_LATE_17_901_station-1.js": RAIN,
    "doedee_LATE_17_902_answers.json": { A: 5 },
    "Zoë, Z/essay.txt": "",
    ".DS_Store": "",
    "=1+1.zip": "",
  });
  const { status, stdout, stderr } = gradeAll(folder, submissions);
  expect(status).toBe(0);
  expect(rowsIn(folder).map((row) => [row.Name, row.ID, row.Status, row.Score, row.T1, row.Faults])).toEqual([
    ["'=1+1", "", "graded", "3", "2", ""],
    ["ben", "", "graded", "0", "0", "never-updates missing"],
    ["cy", "", "graded", "1", "0", "crash"],
    ["doedee", "17", "graded", "2", "2", ""],
    ["Zoë, Z", "", "missing", "0", "0", "missing"],
  ]);
  expect(stderr).toContain("[5/5]");
  expect(stdout).toMatch(/Mean 1\.2 and median 1, out of 3; 1 passed every test.*T1 +1 +2.*missing +2/s);
});

test.each<[string | Uint8Array, string]>([
  ["", "does not list submissions"],
  ["submission_1:\n  :submitters: Ana\n", "does not list submissions"],
  [Buffer.from("submission_1:\n  :submitters:\n  - :name: Inès\n", "latin1"), "not UTF-8"],
])("a faulty list of submitters is refused: %#", (content, cause) => {
  const submissions = folderOf({ "submission_1/station.js": RAIN });
  writeFileSync(join(submissions, "submission_metadata.yml"), content);
  const { status, stderr } = gradeAll(assignmentOf(TESTS), submissions);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`${cause}.*Export it again`)]);
});

test("Gradescope's export gives a row to each member of a group, and feedback hides what is hidden", () => {
  const folder = assignmentOf([{ hidden: true }]);
  const submissions = folderOf({
    "submission_1/station.js": CRASH,
    "submission_metadata.yml":
      "---\nsubmission_1:\n  :submitters:\n  - :name: Ana\n    :sid: 007\n    :email: ana@example.org\n  - :name: Ben\n" +
      "submission_2:\n  :submitters:\n  - :name: Cy\n",
  });
  gradeAll(folder, submissions);
  expect(rowsIn(folder)).toMatchObject([
    { Name: "Ana", ID: "007", Email: "ana@example.org", Faults: "crash" },
    { Name: "Ben", Submission: "submission_1" },
    { Name: "Cy", Status: "missing" },
  ]);
  expect(readFileSync(join(folder, "grades/feedback/submission_1.txt"), "utf8")).not.toMatch(/Secret|crash/i);
});

test.each(["SIGINT", "SIGKILL"] as const)(
  "%s keeps the grades so far, and only the rest are graded on resuming",
  async (signal) => {
    const folder = assignmentOf([{ timeLimit: 50 }]);
    const marks = join(folder, "marks");
    const marking = `require("fs").appendFileSync(${JSON.stringify(marks)}, "x");\n${RAIN}`;
    const submissions = folderOf({ "a.js": marking, "b.js": answering("for (;;);") });
    const env = { ...process.env, TMPDIR: folderOf() };
    const batch = spawn(process.execPath, [CLI, "gradebook", FILE, "--submissions", submissions, "--jobs", "1"], {
      cwd: folder,
      env,
    });
    await once(batch.stderr, "data");
    batch.kill(signal);
    await once(batch, "close");
    expect(rowsIn(folder)).toMatchObject([{ Score: "1" }, { Status: "not graded", Score: "" }]);

    write(submissions, { "b.js": RAIN });
    expect(gradeAll(folder, submissions)).toMatchObject({ status: 2, stderr: expect.stringContaining("--resume") });
    gradeAll(folder, submissions, "--resume");
    expect([rowsIn(folder).map(({ Score }) => Score), readFileSync(marks, "utf8")]).toEqual([["1", "1"], "x"]);
    write(folder, { "rain.panel.json": readFileSync(join(folder, "dry.panel.json"), "utf8") });
    gradeAll(folder, submissions, "--resume");
    expect(rowsIn(folder).map(({ Score }) => Score)).toEqual(["0", "0"]);
  },
);

test("a grader without Python gives nobody a zero", () => {
  const folder = assignmentOf([{}]);
  const { status, stderr } = gradeAll(folder, folderOf({ "a.py": "" }), "--python", "no-such-python");
  expect([status, stderr]).toEqual([2, expect.stringContaining("no Python")]);
  expect(rowsIn(folder)).toMatchObject([{ Status: "not graded" }]);
  expect(existsSync(join(folder, "grades", "feedback"))).toBe(false);
});
