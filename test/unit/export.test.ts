import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import { Session } from "../../core/trace/session";
import { writeWhole } from "../../extension/node/write-file";

const folder = mkdtempSync(join(tmpdir(), "weather-panel-export-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const PAIR = {
  experts: [
    { name: "=1+1", forecasts: "RRRR" },
    { name: "007", forecasts: "DDDD" },
  ],
  weather: "DRRR",
  learners: [{ type: "weighted-majority" }, { type: "average", name: "Mean" }],
};

/** Gives what it wrote, or else what it said. */
function exported(scenario: object, ...args: string[]): { status: number; said: string; bytes?: Buffer } {
  writeFileSync(join(folder, "a.panel.json"), JSON.stringify(scenario));
  const line = [resolve("dist/cli.js"), "export", "a.panel.json", ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, line, { cwd: folder, encoding: "utf8" });
  return {
    status,
    said: stdout.trim() || stderr,
    bytes: stdout ? readFileSync(join(folder, stdout.trim())) : undefined,
  };
}

function rowsOf(bytes: Buffer): Record<string, string>[] {
  return Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true }).data;
}

test("the CSV has a row a day, and names stay text in a spreadsheet", () => {
  const { said, bytes } = exported(PAIR, "--csv", "--day", "3");
  expect(said).toMatch(/^a-trace-weighted-majority.*\.csv$/);
  const columns = ["day", "forecast", "cost", "best expert", "regret", "share: =1+1", "total: 007"];
  expect(rowsOf(bytes).map((row) => columns.map((column) => row[column]))).toEqual([
    ["1", "1", "1", "'007", "1", "0.5", "0"],
    ["2", "0", "2", "'007", "1", expect.stringMatching(/^0\.3{15}/), "1"],
    ["3", "1", "2", "'=1+1", "1", "0.5", "2"],
  ]);
});

test("the CSV is in the scenario's own signs or rewards", () => {
  const firstRow = (world: object) =>
    rowsOf(exported({ ...world, learners: [{ type: "average" }] }, "--csv", "--out", "own.csv", "--force").bytes)[0];
  expect(firstRow({ signs: true, experts: [{ name: "A", forecasts: [-0.5] }], weather: [-1] })).toMatchObject({
    outcome: "-1",
    forecast: "-0.5",
    "forecast: A": "-0.5",
    paid: "0.25",
  });
  expect(firstRow({ rewards: { experts: ["A", "B"], rows: [[1, 0.5]] } })).toMatchObject({
    earned: "0.75",
    "reward: B": "0.5",
    "total reward: A": "1",
  });
});

test("a chart has a program's reference only if they differ", () => {
  const chart = (answer: number): string => {
    writeFileSync(join(folder, "own.js"), `export default class { predict() { return ${answer}; } update() {} }`);
    const learners = [{ type: "program", file: "own.js", like: { type: "average" } }];
    return exported(
      { ...PAIR, learners },
      "--svg",
      "--chart",
      "regret",
      "--out",
      "own.svg",
      "--force",
    ).bytes.toString();
  };
  expect(chart(0.5)).not.toContain("reference");
  expect(chart(0.25)).toContain("reference");
});

test("experts' totals are charted only with the learners who met their days", () => {
  const totals = (weather: unknown): string =>
    exported({ ...PAIR, weather }, "--svg", "--chart", "totals", "--force").bytes.toString();
  expect(totals("DRRR")).toContain(">Mean</text>");
  expect(totals({ type: "contrary" })).not.toContain(">Mean</text>");
});

test("a learner is picked by name or by number, and no file is replaced unasked", () => {
  expect(rowsOf(exported(PAIR, "--csv", "--learner", "Mean").bytes)[3].cost).toBe("2");
  expect(exported(PAIR, "--csv", "--learner", "2")).toMatchObject({
    status: 2,
    said: expect.stringMatching(/a-trace-mean\.csv already/),
  });
  expect(exported(PAIR, "--csv", "--learner", "2", "--force").status).toBe(0);
});

test("a chart is written as SVG and as PNG", () => {
  const svg = exported(PAIR, "--svg", "--chart", "regret").bytes.toString();
  for (const text of ["Regret against the best expert", "Day", "Regret", "Mean"])
    expect(svg).toContain(`>${text}</text>`);
  const { bytes } = exported(PAIR, "--png", "--chart", "regret");
  const height = Number(/height="(\d+)"/.exec(svg)[1]);
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([
    "PNG",
    1920,
    3 * height,
  ]);
});

test("names and titles stay text in an SVG", () => {
  const name = '<a b="c">&$x$';
  const scenario = { ...PAIR, title: name, learners: [{ type: "hedge", name }] };
  const svg = exported(scenario, "--svg", "--chart", "regret", "--out", "names.svg").bytes.toString();
  expect(svg).toMatch(/&(lt|#60);a b=/);
  expect(svg).not.toMatch(/<a |b="c">|&(?![#\w]+;)/);
});

test("an experiment gives its summary and its charts, or one of its runs", () => {
  const experiment = { ...PAIR, repeats: 3 };
  expect(exported(experiment, "--csv").said).toBe("a-summary.csv");
  expect(exported(experiment, "--svg", "--chart", "mean", "--band", "sd").bytes.toString()).toContain(
    "standard deviation",
  );
  expect(rowsOf(exported(experiment, "--csv", "--seed", "2", "--out", "one.csv").bytes)).toHaveLength(4);
});

test.each([
  [["--svg"], /charts are: cost, regret, average-regret, totals, weights, potential\./],
  [["--png", "--chart", "gap"], /no chart "gap"/],
  [["--csv", "--learner", "3"], /2 for "Mean"/],
  [["--csv", "--day", "5"], /from 1 to 4/],
  [["--csv", "--svg"], /one thing at a time/],
  [["--html", "--day", "2"], /--day does not apply/],
])("%j is refused", (args, words) => {
  expect(exported(PAIR, ...args)).toMatchObject({ status: 2, said: expect.stringMatching(words) });
});

test("a trace that breaks off leaves the old file, and no half of the new one", async () => {
  const path = join(folder, "kept.csv");
  writeFileSync(path, "mine");
  async function* pieces(): AsyncGenerator<string> {
    yield "day\r\n";
    throw new Error("The trace changed.");
  }
  await expect(writeWhole(path, pieces(), true)).rejects.toThrow("The trace changed.");
  expect(readFileSync(path, "utf8")).toBe("mine");
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a long run's samples and average regret are those of its single days", async () => {
  const session = new Session({ readTable: () => Promise.reject(), pause: async () => {}, changed: () => {} });
  const costs = { columns: [{ count: 3, costs: { type: "coin", p: 0.5 } }] };
  await session.update(JSON.stringify({ days: 9001, costs, learners: [{ type: "exp3" }] }));
  const query = { revision: (await session.status()).revision, learner: 0 };
  const { samples, averageRegret, ends } = await session.window({ ...query, from: 1, to: 9001, pixels: 500 });
  expect([samples.days[0], samples.days.at(-1)]).toEqual([1, 9001]);
  for (const index of [0, 1, 777, samples.days.length - 1]) {
    const [record] = await session.days({ ...query, from: samples.days[index], to: samples.days[index] });
    expect([samples.chosen[index], samples.totals[2][index]]).toEqual([record.chosen, record.panel[2].total]);
  }
  const first = (await session.days({ ...query, from: 1, to: ends[0] })).map(({ regret, day }) => regret / day);
  expect([averageRegret.low[0], averageRegret.high[0]]).toEqual([Math.min(...first), Math.max(...first)]);
});
