// `weather-panel counterexample`, with real processes. Searches that end by finding something are given ample time.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { CLI, script } from "../programs/support";
import { folderOf } from "../support/folders";
import * as p from "./pupils";

const IN_PLACE = `export default class Learner {
  weights: number[];
  day = 0;
  constructor(experts: number) { this.weights = new Array(experts).fill(1); }
  predict(forecasts: number[]) {
    const total = this.weights.reduce((sum, weight) => sum + weight);
    this.weights = this.weights.map((weight) => weight / total);
    return forecasts.reduce((sum, forecast, i) => sum + forecast * this.weights[i], 0);
  }
  update(forecasts: number[], outcome: number) {
    const eta = 2 * Math.sqrt(Math.LN2 / ++this.day);
    this.weights = this.weights.map((weight, i) => weight * Math.exp(-eta * Math.abs(forecasts[i] - outcome)));
  }
}`;
const AMPLE = ["--seconds", "50"];

function project(learner: object = { file: "learner.ts" }, files = { "learner.ts": IN_PLACE }): string {
  const scenario = { ...p.CONTRARY_PAIR, learners: [p.HEDGE, { type: "program", ...learner }], claims: [p.ALLOWANCE] };
  return folderOf({ ...files, "a.panel.json": JSON.stringify(scenario), "taken.panel.json": "mine" });
}

function command(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: "utf8" });
}

function search(cwd: string, ...args: string[]) {
  return command(cwd, "counterexample", "a.panel.json", ...args);
}

test("saves a scenario that breaks in the same way from its new folder", () => {
  const [cwd, out] = [project(), join("found", "here", "late.panel.json")];
  expect(command(cwd, "run", "a.panel.json").status).toBe(0);
  const { status, stdout, stderr } = search(cwd, ...AMPLE, "--out", out);
  expect([status, stderr]).toEqual([1, ""]);
  expect(stdout).toContain("Diagnosis: It multiplies yesterday's weights");
  expect(stdout).toContain(`Saved as ${out}`);
  const day = Number(/^learner\.ts breaks a claim on day (\d+)/.exec(stdout)[1]);
  expect(JSON.parse(readFileSync(join(cwd, out), "utf8")).learners[0].file).toBe("../../learner.ts");
  const again = command(cwd, "run", out, "--json");
  expect([again.status, JSON.parse(again.stdout).learners[0].claims[0].firstViolation]).toEqual([1, day]);
});

test("replaces nothing unasked", () => {
  const cwd = project();
  const refused = search(cwd, "--out", "taken.panel.json");
  expect([refused.status, refused.stdout]).toEqual([2, ""]);
  expect(refused.stderr).toContain("already exists");
  expect(search(cwd, ...AMPLE).stdout).toContain("Saved as a-counterexample.panel.json");
  expect(search(cwd, ...AMPLE).stdout).toContain("Saved as a-counterexample-2.panel.json");
  expect(readFileSync(join(cwd, "taken.panel.json"), "utf8")).toBe("mine");
  expect(search(cwd, ...AMPLE, "--out", "taken.panel.json", "--force").status).toBe(1);
  expect(readFileSync(join(cwd, "taken.panel.json"), "utf8")).toContain("Counterexample");
});

test("writes nothing when it finds nothing", () => {
  const cwd = project();
  const before = readdirSync(cwd);
  const { status, stdout } = search(cwd, "--learner", "1", "--seconds", "0.2");
  expect([status, readdirSync(cwd)]).toEqual([0, before]);
  expect(stdout).toMatch(/^None found for tuned Hedge/);
});

test.each([
  [["--learner", "Cleo"], 'There is no learner "Cleo". Give --learner a name, or its number: 1 for "tuned Hedge'],
  [["--seconds", "soon"], "--seconds takes a number"],
  [["--goal", "bond"], 'Did you mean "bound"?'],
  [["--goal", "difference"], "no reference to differ from"],
])("refuses %j", (args, message) => {
  const { status, stderr } = search(project(), ...args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test("refuses a learner that cannot start, and a command that would lose its folder", () => {
  const missing = search(project({ file: "absent.ts" }));
  expect([missing.status, missing.stderr]).toEqual([2, expect.stringContaining("needs a learner that starts")]);
  const moved = search(project({ command: ["perl", "hedge.pl"] }), "--out", join("elsewhere", "b.panel.json"));
  expect([moved.status, moved.stderr]).toEqual([2, expect.stringContaining("runs in its scenario's folder")]);
});

// On Windows, a signal from another process kills at once.
test.skipIf(process.platform === "win32")("Ctrl-C cancels, even while the learner is stuck", async () => {
  const stuck = script(
    'writeFileSync("pid", String(process.pid)); for (;;);',
    "",
    'import { writeFileSync } from "node:fs";',
  );
  const cwd = project({ file: "learner.ts", timeLimit: 600 }, stuck);
  const child = spawn(process.execPath, [CLI, "counterexample", "a.panel.json"], { cwd });
  const [stdout, exit] = [text(child.stdout), once(child, "exit")];
  await vi.waitUntil(() => existsSync(join(cwd, "pid")), 30_000);
  child.kill("SIGINT");
  expect([await exit, await stdout]).toEqual([[130, null], expect.stringMatching(/^Cancelled, with none found/)]);
  const pid = Number(readFileSync(join(cwd, "pid"), "utf8"));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 30_000);
});
