// Follows the manual's commands to the letter, and compares what they print with what it shows.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { command, PANEL, SHIPPED } from "../unit/grading/support";
import { folderOf, write } from "../unit/support/folders";
import { blocks } from "../unit/support/manual";
import { EXAMPLES, OPPOSITES, ROOT, repeat } from "../unit/support/scenarios";

function withExamples(): string {
  const folder = folderOf();
  cpSync(EXAMPLES, join(folder, "examples"), { recursive: true });
  return folder;
}

/** Runs a block's lines in turn, and gives what each `weather-panel` answered. */
function follow(block: string, start: string): ReturnType<typeof command>[] {
  let folder = start;
  const steps = block.replace(/#.*/g, "").trim().split(/&&|\n/);
  return steps.flatMap((step) => {
    const [program, ...args] = step.trim().split(/ +/);
    if (program === "weather-panel") return [command(folder, ...args)];
    expect(program).toBe("cd");
    folder = join(folder, args[0]);
    return [];
  });
}

function statuses(block: string, folder: string): (number | null)[] {
  return follow(block, folder).map(({ status }) => status);
}

/** Lines may wrap elsewhere, and … stands for anything. */
function expectShown({ stdout, stderr }: ReturnType<typeof command>, shown: string): void {
  const flat = (text: string): string => text.replaceAll("\\", "/").replace(/\s+/g, " ").trim();
  for (const piece of shown.split("…")) expect(flat(stdout + stderr)).toContain(flat(piece));
}

function expectTranscript(name: string, folder: string): void {
  const [typed, ...shown] = blocks(name, "console")[0].split("\n");
  expectShown(follow(typed.replace("$ ", ""), folder)[0], shown.join("\n"));
}

test.each(["faults.md", "command-line.md"])("%s", (name) => expectTranscript(name, withExamples()));

test("counterexamples.md", () => {
  const folder = withExamples();
  expectTranscript("counterexamples.md", folder);
  const saved = readFileSync(join(folder, "examples/programs/faulty-counterexample.panel.json"), "utf8");
  for (const piece of blocks("counterexamples.md", "json")[0].split("…")) expect(saved).toContain(piece);
});

test("debugging.md mends the faulty learner", () => {
  const folder = write(withExamples(), { "examples/programs/faulty.py": blocks("debugging.md", "python")[0] });
  expect(command(folder, "run", "examples/programs/faulty.panel.json").status).toBe(0);
});

test("programs.md", () => {
  const learner = `class Learner:
    def __init__(self, experts, days):
        self.day = 0

    def update(self, forecasts, outcome):
        pass

    def predict(self, forecasts):
        self.day += 1
        p = 0.5
        return p / (5 - self.day)
`;
  const learners = [{ type: "program", file: "mine.py" }];
  const folder = write(withExamples(), {
    "mine.py": learner,
    "mine.panel.json": { experts: OPPOSITES, weather: "DRDRD", learners },
  });
  expect(statuses(blocks("programs.md", "sh")[0], folder)).toEqual([0]);
  // Python's versions differ in the column that they give, and in their words for this error.
  const failed = command(folder, "run", "mine.panel.json");
  expectShown(failed, blocks("programs.md", "console")[0].replace(/^\$.*|:16:|float division by zero/g, "…"));
});

test("protocol.md", () => {
  const learners = [{ ...JSON.parse(blocks("protocol.md", "json")[0]), like: { type: "hedge" } }];
  const scenario = { "examples/programs/p.panel.json": { experts: OPPOSITES, weather: "DRDR", learners } };
  expect(command(write(withExamples(), scenario), "run", "examples/programs/p.panel.json").status).toBe(0);
});

test("tables.md", () => {
  const [days, arms] = blocks("tables.md", "csv");
  const folder = folderOf({
    "days.csv": days,
    "t.panel.json": blocks("tables.md", "json")[0],
    "arms.csv": arms,
    "arms.panel.json": { costs: { file: "arms.csv", rowPer: "expert" }, learners: [{ type: "hedge" }] },
  });
  expectShown(command(folder, "run", "t.panel.json"), "3 days · 2 experts");
  expectShown(command(folder, "run", "arms.panel.json"), "3 days · 2 experts");
  expect(command(folder, "from-table", "days.csv").status).toBe(0);
  write(folder, { "days.csv": days.replace("0.07", "O.07") });
  expectShown(command(folder, "run", "t.panel.json"), blocks("tables.md", "text")[0]);
});

test("experiments.md", () => {
  const folder = folderOf({ "e.panel.json": blocks("experiments.md", "jsonc")[0] });
  const commands = blocks("experiments.md", "sh")[0].replaceAll("FILE", "e.panel.json");
  expect(statuses(commands, folder)).toEqual([0, 0, 0, 0, 0, 0]);
});

test("reports.md", () => {
  const folder = withExamples();
  expect(statuses(blocks("reports.md", "sh")[0], folder)).toEqual([0, 0, 0, 0]);
  expect(readdirSync(folder).sort()).toEqual([
    "06-unknown-horizon-regret.png",
    "06-unknown-horizon-weights.svg",
    "22-bandits-over-seeds-mean.svg",
    "examples",
    "trace.csv",
  ]);
});

test("the README's command, and those that --help starts with", () => {
  const folder = withExamples();
  const lines = [blocks("../README.md", "sh")[1], command(folder, "--help").stdout].join("\n");
  expect(statuses(lines.match(/^ *weather-panel .*/gm).join("\n"), folder)).toEqual([0, 0, 0]);
});

test("instructors.md and then students.md, from nothing to a graded class", { timeout: 240_000 }, () => {
  const folder = folderOf();
  cpSync(join(SHIPPED, "solution"), join(folder, "class/ana"), { recursive: true });
  expect(statuses(blocks("instructors.md", "sh")[0], folder)).toEqual([0, 1, 0, 0, 0]);
  expect(readFileSync(join(folder, "hw1/grades/gradebook.csv"), "utf8")).toMatch(/^ana,.*\b20\b/m);

  const handout = write(join(folder, "hw1/handout"), { "answers.json": blocks("students.md", "jsonc")[0] });
  const halving = "        self.weights = [w / 2 ** abs(f - outcome) for w, f in zip(self.weights, forecasts)]\n";
  appendFileSync(join(handout, "station.py"), halving);
  const [grading, experiment] = blocks("students.md", "sh");
  expectShown(follow(grading, handout)[1], blocks("students.md", "text")[0]);
  expectShown(follow(experiment, handout)[0], "station.py…Day 889");
  expectShown(command(handout, "grade", PANEL, "--test", "1"), "unchecked");
});

test("the assignment in instructors.md can be given full marks", () => {
  const scenario = (weather: object, type: string, days: number): object => ({
    days,
    experts: OPPOSITES,
    weather,
    learners: [{ type }],
  });
  const folder = folderOf({
    [PANEL]: blocks("instructors.md", "jsonc")[0],
    "contrary.panel.json": scenario({ type: "contrary" }, "hedge", 100),
    "coins.panel.json": scenario({ type: "coin" }, "hedge", 100),
    "leader.panel.json": scenario(repeat("D"), "follow-the-leader", 4),
    "answers.json": { A: "sqrt(8 * ln(2) / 2000)", B: "DRDR" },
  });
  cpSync(join(SHIPPED, "solution/station.py"), join(folder, "station.py"));
  expectShown(command(folder, "grade", PANEL), "10 of 10 points");
});

test("the learner in contributing.md plays once it is registered", async () => {
  const folder = folderOf({ "f.panel.json": blocks("contributing.md", "json")[0] });
  const registered = (path: string): string =>
    `import { forgetful } from "./forgetful";${readFileSync(path, "utf8").replace("LEARNERS = [", "$&forgetful,")}`;
  await build({
    entryPoints: [join(ROOT, "extension/cli/entry.ts")],
    outfile: join(folder, "cli.js"),
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    plugins: [
      {
        name: "forgetful",
        setup({ onLoad, onResolve }) {
          onLoad({ filter: /learners.registry\.ts$/ }, ({ path }) => ({ contents: registered(path), loader: "ts" }));
          onResolve({ filter: /^\.\/forgetful$/ }, ({ resolveDir }) => ({ path: join(resolveDir, "forgetful.ts") }));
          onLoad({ filter: /forgetful\.ts$/ }, () => ({ contents: blocks("contributing.md", "ts")[0], loader: "ts" }));
        },
      },
    ],
  });
  const { stdout } = spawnSync(process.execPath, ["cli.js", "run", "f.panel.json"], { cwd: folder, encoding: "utf8" });
  expect(stdout).toContain(`forgetful: cost ${(1 / 2 + 1 / (1 + Math.E)).toFixed(3)} ≤ 2 ✓`);
});
