// `run` and `export` with programs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { unpackScenario } from "../../../webview/exported-scenario";
import { folderOf } from "../support/folders";
import { newSession } from "../support/scenarios";
import { CLI, FIVE_DAYS, type Files, script } from "./support";

function command(files: Files, learner: object, [name, ...args]: string[], env = {}) {
  const learners = [{ type: "program", file: Object.keys(files)[0], ...learner }, { type: "average" }];
  const cwd = folderOf({ ...files, "a.panel.json": JSON.stringify({ learners, ...FIVE_DAYS }) });
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env } } as const;
  return { cwd, ...spawnSync(process.execPath, [CLI, name, "a.panel.json", ...args], options) };
}

test("a failure goes to standard error with its line, and the results are still printed", () => {
  const files = script('console.log("day", this.day); if (this.day < 3) return 0;\nthrow new Error("no");');
  const { status, stdout, stderr } = command(files, {}, ["run", "--json"]);
  expect(stderr.split("\n")).toEqual([
    "learner.ts:5:7: learner.ts failed on day 3. Error: no",
    "  learner.ts:5, in predict",
    '    throw new Error("no");',
    "  Printed that day:",
    "    day 3",
    "",
  ]);
  expect([status, ...JSON.parse(stdout).learners.map(({ cost }) => cost)]).toEqual([1, 1, 2.5]);
});

test("a difference is put at the learner, and --day stops before it", () => {
  const run = (...args: string[]) =>
    command(script("return this.day < 4 ? 0.5 : 1;"), { like: { type: "average" } }, ["run", ...args]);
  expect(run()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^a\.panel\.json:1:14: On day 4 your learner/),
  });
  expect(run("--day", "3")).toMatchObject({ status: 0, stderr: "" });
});

test("the option chooses Python before the variable does", () => {
  const run = (...args: string[]) => command({ "a.py": "" }, {}, ["run", ...args], { WEATHER_PANEL_PYTHON: "first" });
  expect(run().stderr).toContain('no Python at "first"');
  expect(run("--python", "second").stderr).toContain('no Python at "second"');
});

test("an exported page replays the program, and names none of its author's folders", async () => {
  const files = script(
    `console.log(__filename, require("os").homedir() + "/notes/a.txt", "/opt/lib/b.py:1", "D:\\\\lib\\\\c.py", "1/2/3");
    this.weights = [this.day, 1]; return this.day < 4 ? this.day / 3 : require("fs").readFileSync(__dirname + "/gone");`,
  );
  const { cwd, status, stderr } = command(files, {}, ["export", "--html"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("failed on day 4")]);
  const [, packed] = /id="scenario">(.*?)<\/script>/s.exec(readFileSync(join(cwd, "a.html"), "utf8"));
  expect(packed).not.toContain(basename(cwd));

  const { text, recordings } = unpackScenario(packed);
  const session = newSession({ recordings });
  await session.update(text);
  const { revision, hold, overview } = await session.status();
  const days = await session.days({ revision, learner: 0, from: 1, to: 5 });
  expect([hold, overview.learners[0].failure?.place?.file]).toEqual([null, "learner.ts"]);
  expect(days.map(({ forecast }) => forecast)).toEqual([1 / 3, 2 / 3, 1]);
  expect(days[2].panel[0].share).toBeCloseTo(0.75, 12);
  expect(days[2].printed).toBe("learner.ts …/a.txt …/b.py:1 …/c.py 1/2/3\n");
});
