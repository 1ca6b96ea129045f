// Experiments through the built command and its threads.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startExperiment } from "../../../extension/node/experiment/pool";
import { CLI, type Files, script } from "../programs/support";
import { folderOf } from "../support/folders";
import { OPPOSITES, result } from "../support/scenarios";
import { ARMS, planOf, summaryOf } from "./support";

const PLAIN = { days: 300, costs: ARMS, learners: [{ type: "exp3" }] };
const SWEPT = { ...PLAIN, repeats: 6, sweep: { parameter: "gamma", values: [0.1, 0.5] } };
const COINS = { days: 20, repeats: 4, experts: OPPOSITES, weather: { type: "coin" } };

function inFolder(scenario: object, files: Files = {}) {
  const cwd = folderOf({ ...files, "a.panel.json": JSON.stringify(scenario) });
  const command = (name: string, ...args: string[]) =>
    spawnSync(process.execPath, [CLI, name, "a.panel.json", ...args], { cwd, encoding: "utf8" });
  return { cwd, command, run: (...args: string[]) => command("run", ...args) };
}

test("any number of threads gives the summary of a plain loop, to the last bit", async () => {
  const table = { file: "synthetic-forecasts.csv", outcome: "rain", scale: 0.01 };
  for (const scenario of [
    { ...SWEPT, days: 20_000 },
    { table, repeats: 3, learners: [{ type: "hedge", draw: true }] },
  ]) {
    const plan = await planOf(scenario);
    const expected = await summaryOf(scenario);
    for (const threads of [1, 3]) {
      const trial = startExperiment(plan, { context: { folder: "", trusted: false }, threads, progress() {} });
      expect(await trial.summary).toEqual(expected);
    }
  }
});

test("run prints a table, and --json the summary", async () => {
  const { run } = inFolder(SWEPT);
  const { status, stdout, stderr } = run();
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("2 values of gamma × 6 runs (seeds 0 to 5)");
  expect(stdout).toMatch(/gamma +Realised regret +Expected regret +Pseudo-regret.*\n +0\.1 .* ± .*\n +0\.5 /);
  expect(stdout).toContain("✓ In expectation: Holds on the mean of 6 runs at every value.");
  const { points } = await summaryOf(SWEPT);
  expect(JSON.parse(run("--json").stdout)).toMatchObject({
    repeats: 6,
    sweep: { parameter: "gamma", values: [0.1, 0.5] },
    points: points.map(({ value, days, learners }) => ({ value, days: 300, sampledDays: days, learners })),
  });
});

test("--seed and --value give one run, which is an ordinary scenario's", async () => {
  const { run } = inFolder(SWEPT);
  const { record } = await result({ ...PLAIN, seed: 4, learners: [{ type: "exp3", gamma: 0.5 }] }, 120);
  expect(JSON.parse(run("--seed", "4", "--value", "0.5", "--day", "120", "--json").stdout).learners[0].cost).toBe(
    record.cost,
  );
  expect(run("--value", "0.5").stdout).not.toContain('Add "repeats"');
  expect(JSON.parse(inFolder(PLAIN).run("--seed", "9", "--json").stdout).learners[0].cost).toBe(
    (await result({ ...PLAIN, seed: 9 })).record.cost,
  );
});

test.each([
  [["--seed", "4"], /--value with one of the values of gamma: 0\.1, 0\.5/],
  [["--value", "0.2"], /0\.1, 0\.5/],
  [["--seed", "1.5", "--value", "0.1"], /whole number/],
  [["--day", "3"], /Add --seed/],
])("%j is refused", (args, message) => {
  expect(inFolder(SWEPT).run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a claim that some run breaks gives exit 1 and a seed that breaks it", () => {
  const { run } = inFolder({ ...PLAIN, days: 60, repeats: 20, claims: ["regret <= 11"] });
  const { status, stdout } = run();
  const [, seed, day] = /✗ Claim regret <= 11: Fails in \d+ of 20 runs, first with seed (\d+), on day (\d+)/.exec(
    stdout,
  );
  expect(status).toBe(1);
  expect(run("--seed", seed)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`first fails on day ${day}`),
  });
});

test("export writes the summary as CSV, and its charts", async () => {
  const { cwd, command } = inFolder({ ...SWEPT, learners: [{ type: "exp3", name: "=A1" }] });
  expect(command("export", "--csv", "--out", "a.csv").status).toBe(0);
  const rows = readFileSync(join(cwd, "a.csv"), "utf8").trim().split("\r\n");
  const { mean, sd, margin, min, max } = (await summaryOf(SWEPT)).points[1].learners[0].final.regret;
  expect(rows[0]).toBe("gamma,learner,figure,day,runs,mean,sd,low95,high95,min,max");
  expect(rows).toContain(
    ["0.5", '"\'=A1"', "regret", 300, 6, mean, sd, mean - margin, mean + margin, min, max].join(","),
  );

  expect(
    command("export", "--svg", "--chart", "sweep", "--figure", "pseudoRegret", "--band", "sd", "--out", "a.svg").status,
  ).toBe(0);
  const svg = readFileSync(join(cwd, "a.svg"), "utf8");
  for (const text of ["Mean pseudo-regret against gamma", "standard deviation", "=A1"]) expect(svg).toContain(text);
  expect(command("export", "--svg", "--chart", "sweep", "--figure", "pseudoregret").stderr).toContain(
    'Did you mean "pseudoRegret"?',
  );
});

describe("users' programs", () => {
  const MINE = { type: "program", file: "learner.ts" };

  test("get each run's seed, and are compared with their reference in each", () => {
    const { run } = inFolder({ ...COINS, learners: [MINE] }, script("return Math.random();"));
    const costs = [0, 1, 2, 3].map((seed) => JSON.parse(run("--seed", String(seed), "--json").stdout).learners[0].cost);
    const { cost } = JSON.parse(run("--json").stdout).points[0].learners[0].final;
    expect(new Set(costs).size).toBe(4);
    expect(cost.mean).toBeCloseTo(costs.reduce((sum, each) => sum + each) / 4, 10);

    const unlike = inFolder(
      { ...COINS, learners: [{ ...MINE, like: { type: "hedge" } }] },
      script("return 0.5;"),
    ).run();
    expect(unlike).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Differs in 4 of 4 runs, first with seed 0, on day 2"),
    });
  });

  test("that keep to a bad arm break their reference's bound on the mean", () => {
    const files = {
      "learner.ts": "export default class { weights = [0, 1, 0]; choose() { return 1; } observeArmCost() {} }",
    };
    const costs = { columns: [0.05, 0.95, 0.95].map((p) => ({ costs: { type: "coin", p } })) };
    const { status, stdout } = inFolder(
      { days: 400, repeats: 10, costs, learners: [{ ...MINE, like: { type: "exp3" } }] },
      files,
    ).run();
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining("✗ In expectation: Violated on the mean of 10 runs."),
    ]);
  });

  test("that fail in one run get no figures, and the other learners keep theirs", async () => {
    const first = async (seed: number) =>
      (await result({ ...COINS, seed, learners: [{ type: "hedge" }] }, 1)).record.outcome;
    const outcomes = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(first));
    const seed = outcomes.indexOf(1 - outcomes[0]);
    const files = script("return 0.5;", `if (this.day === 1 && outcome !== ${outcomes[0]}) throw new Error("Oops");`);
    const { status, stdout, stderr } = inFolder(
      { ...COINS, repeats: 8, learners: [MINE, { type: "hedge" }] },
      files,
    ).run("--json");
    const [mine, hedge] = JSON.parse(stdout).points[0].learners;
    expect([status, mine.final, mine.failure.seed, hedge.failure]).toEqual([1, {}, seed, null]);
    expect(hedge.final.cost.mean).toBeGreaterThan(0);
    expect(stderr).toMatch(
      new RegExp(`learner\\.ts:7:\\d+: With seed ${seed}, learner\\.ts failed on day 1\\. .*Oops`),
    );
  });

  test("never start without trust, and end when the experiment is cancelled", async () => {
    const top = 'import { writeFileSync } from "node:fs"; writeFileSync("pid", String(process.pid));';
    const folder = folderOf(script("for (;;);", "", top));
    const plan = await planOf({ ...COINS, learners: [MINE] });
    const start = (trusted: boolean) =>
      startExperiment(plan, { context: { folder, trusted }, threads: 1, progress() {} });
    expect((await start(false).summary).points[0].learners[0].failure.message).toContain("trusted workspace");
    expect(existsSync(join(folder, "pid"))).toBe(false);

    const trial = start(true);
    trial.summary.catch(() => {});
    const pid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
    await expect.poll(pid, { timeout: 20_000 }).toBeGreaterThan(0);
    trial.cancel();
    const isAlive = () => {
      try {
        return process.kill(pid(), 0);
      } catch {
        return false;
      }
    };
    await expect.poll(isAlive, { timeout: 5000 }).toBe(false);
  });
});
