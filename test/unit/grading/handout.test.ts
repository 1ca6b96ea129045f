import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { filesUnder } from "../../../extension/node/grading/sources";
import { splitCommand } from "../../../extension/node/programs/command";
import { folderOf, write } from "../support/folders";
import { OPPOSITES } from "../support/scenarios";
import { answering, assignmentOf, command, courseIn, FILE, PANEL, SECRET_SEED, SHIPPED } from "./support";

const TESTS = [
  { name: `It's \${{ shown }}`, scenario: "s/shown.panel.json", hiddenSeed: SECRET_SEED, points: 2 },
  { name: "SECRET test", scenario: "s/SECRET.panel.json", hidden: true },
  { type: "number", key: "A", expected: 987654 },
  { type: "weather", key: "B", scenario: "s/ask.panel.json", require: "cost == t" },
];
const world = { days: 4, experts: OPPOSITES, weather: "RRRR" };
const FILES = {
  "station.js": answering("return 0;"),
  "answers.json": '{ "A": 987654 } // SECRET',
  "notes.txt": "SECRET",
  "solution/station.js": answering("return 1; // SECRET"),
  "solution/answers.json": { A: 987654, B: "DRDR" },
  "s/shown.panel.json": `// SECRET\n${JSON.stringify({ ...world, learners: [{ type: "program", file: "../SECRET.js" }] })}`,
  "s/ask.panel.json": { ...world, weather: "DRDR", learners: [{ type: "weighted-majority" }] },
  "s/SECRET.panel.json": { table: { file: "t.csv", outcome: "y" }, learners: [{ type: "hedge" }] },
  "s/t.csv": "y,SECRET\n1,1\n1,1\n",
};

test("a handout holds no secret, even from a folder that is included whole, and works on its own", () => {
  const folder = assignmentOf(TESTS, FILES, { include: ["s"] });
  write(folder, { [FILE]: `// SECRET\n${readFileSync(join(folder, FILE))}` });
  expect(command(folder, "handout", FILE).status).toBe(0);
  const handout = join(folder, "handout");
  const files = filesUnder(handout);
  expect([...files.keys()].sort()).toEqual([
    "answers.json",
    FILE,
    "s/ask.panel.json",
    "s/shown.panel.json",
    "station.js",
  ]);
  for (const path of files.values())
    expect(readFileSync(path, "utf8")).not.toMatch(/SECRET|987654|DRDR|731902|solution|hidden/);
  expect(command(handout, "grade", FILE, "--submission", "../solution")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("3 of 3 points, and 1 more to be checked"),
  });
  expect(command(handout, "run", "s/shown.panel.json").stdout).toContain("station.js (your program): 4 mistakes");
  expect(command(handout, "gradebook", FILE, "--submissions", "s").stderr).toContain("use your own copy");

  expect(command(folder, "handout", FILE)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
  command(folder, "handout", FILE, "--out", "h.zip");
  expect(Object.keys(unzipSync(readFileSync(join(folder, "h.zip")))).sort()).toEqual([...files.keys()].sort());
});

test.each<[string, object, string[], RegExp]>([
  ["a wrong solution", { "solution/answers.json": { A: 1 } }, [], /solution misses "T3"/],
  ["a wrong second solution", { "solution/station.ts": answering("return 0;") }, [], /station\.ts misses/],
  ["a starter that is right", { "station.js": answering("return 1;") }, [], /starter station\.js passes/],
  ["a second starter that is right", { "ts/station.ts": answering("return 1;") }, ["ts"], /starter station\.ts passes/],
  ["an included solution", {}, ["solution/station.js"], /must not see/],
  ["including everything", {}, ["."], /must not see/],
  ["a seed in the instructions", { "README.md": `${SECRET_SEED}` }, ["README.md"], /README\.md holds the hidden seed/],
  [
    "a starter whose import is left out",
    { "station.js": `import "./u.js";${answering("return 0;")}`, "u.js": "" },
    [],
    /add it to "include"/,
  ],
])("%s stops the handout", (_, files, include, message) => {
  const folder = assignmentOf(TESTS, { ...FILES, ...files }, { include });
  expect(command(folder, "handout", FILE)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(existsSync(join(folder, "handout"))).toBe(false);
});

test("a Classroom workflow has a working command for each test that it can grade", () => {
  const folder = assignmentOf(TESTS, FILES);
  expect(command(folder, "handout", FILE, "--classroom").stderr).toContain("worth 2 points");
  const handout = write(join(folder, "handout"), { "package.json": { type: "module" }, "answers.json": { B: "DRDR" } });
  const { steps } = parse(readFileSync(join(handout, ".github/workflows/classroom.yml"), "utf8")).jobs[
    "run-autograding-tests"
  ];
  const graders = steps.slice(2, -1);
  expect(JSON.stringify(graders)).not.toContain("${{");
  const outcomes = graders.map(({ with: inputs }) => {
    const [, ...args] = splitCommand(inputs.command);
    return [
      inputs["max-score"],
      spawnSync(process.execPath, args, { cwd: handout, encoding: "utf8" }).stdout.match(/\d of \d points/)?.[0],
    ];
  });
  expect(outcomes).toEqual([
    [2, "0 of 2 points"],
    [1, "1 of 1 points"],
  ]);
  expect(steps.at(-1)).toMatchObject({
    with: { runners: "test-1,test-3" },
    env: { "TEST-3_RESULTS": expect.stringContaining("steps.test-3.") },
  });
});

test("new writes the shipped assignment with a seed of its own, and never over anything", async () => {
  const folder = folderOf({ "taken/notes.txt": "mine" });
  expect(command(folder, "new", "hw").status).toBe(0);
  expect([...filesUnder(join(folder, "hw")).keys()]).toEqual([...filesUnder(SHIPPED).keys()]);
  const [fresh, shipped] = await Promise.all([join(folder, "hw"), SHIPPED].map((each) => courseIn(each, PANEL)));
  expect(fresh.tests[5].hiddenSeed).not.toBe(shipped.tests[5].hiddenSeed);
  expect(command(folder, "new", "taken").status).toBe(2);
  expect(readdirSync(join(folder, "taken"))).toEqual(["notes.txt"]);
});
