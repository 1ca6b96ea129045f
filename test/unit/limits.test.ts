// What is past a limit is refused by the built command, with little memory and long before the work could be done.
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadScenario } from "../../core/scenario/load";
import { tableReader } from "../../core/scenario/table/read-table";
import { CLI } from "./grading/support";
import { folderOf } from "./support/folders";

/** Far more than a refusal takes on a busy machine, and far less than any of these would take to run. */
const CAP = { megabytes: 512, seconds: 30 };

const COIN = { type: "coin" };
/** Costs outside [0, 1] are measured by a pass over every day. */
const HEAT = { type: "uniform", low: 2, high: 9 };
const HEDGE = { type: "hedge" };
const SMALL = { days: 2, weather: COIN, experts: [{ count: 2, forecasts: COIN }], learners: [HEDGE] };
const TABLE = { table: { file: "days.csv", outcome: "rain" }, learners: [HEDGE] };
const DEEP = `${"[".repeat(1e6)}${"]".repeat(1e6)}`;

const many = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const heat = (days: number, count: number): object => ({ days, weather: HEAT, experts: [{ count, forecasts: HEAT }] });
const scenario = (keys: object): string => JSON.stringify({ ...SMALL, ...keys });
const alone = (keys: object): string => JSON.stringify(keys);

function refusal(folder: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${CAP.megabytes}`, CLI, ...args],
    {
      cwd: folder,
      encoding: "utf8",
      timeout: CAP.seconds * 1000,
      killSignal: "SIGKILL",
    },
  );
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^[\w.]+:\d+:\d+: /);
  // After a limit comes the next step.
  expect(stderr).not.toMatch(/limit[^.\n]*\.\n/);
  expect(stderr.length).toBeLessThan(10_000);
  return stderr;
}

test.each<[string, () => string, RegExp]>([
  ["days", () => scenario({ days: 1e7 + 1 }), /limit of 10,000,000/],
  ["days in 150 MB of letters", () => scenario({ weather: "DR".repeat(75e6) }), /limit of 10,000,000 days/],
  [
    "days in phases",
    () => scenario({ days: undefined, weather: { type: "phases", phases: many(1e4, { days: 1e7, sequence: COIN }) } }),
    /limit of 10,000,000/,
  ],
  ["experts", () => scenario({ experts: [{ count: 1e5 + 1, forecasts: COIN }] }), /limit of 100,000/],
  ["experts in groups", () => scenario({ experts: many(1e4, { count: 1e5, forecasts: COIN }) }), /limit of 100,000/],
  ["expert-days", () => scenario(heat(1e7, 1001)), /10,000,000,000 expert-days/],
  ["expert-days over learners", () => scenario({ ...heat(1e7, 1000), learners: many(2, HEDGE) }), /2 learners.*limit/],
  ["expert-days over repeats", () => scenario({ ...heat(1e7, 1000), repeats: 2 }), /2 repeats.*limit/],
  [
    "expert-days over a sweep",
    () => scenario({ ...heat(1e7, 1000), sweep: { parameter: "eta", values: [1, 2] } }),
    /2 values.*limit/,
  ],
  [
    "experts at the end of a sweep",
    () => scenario({ sweep: { parameter: "count", from: 1000, to: 100_001, steps: 100 } }),
    /count = 100001.*limit of 100,000/,
  ],
  [
    "expert-days in letters",
    () => scenario({ days: undefined, weather: "DR".repeat(5e6), repeats: 501 }),
    /501 repeats.* 10,020,000,000 expert-days/,
  ],
  ["a game", () => alone({ days: 1e7, game: { payoffs: many(500, many(500, 1)) } }), /limit of 10,000,000,000/],
  [
    "boosting",
    () => alone({ days: 1e7, boosting: { points: many(1e5, [1]), labels: many(1e5, -1) } }),
    /10,000,000,000 expert-days/,
  ],
  ["learners", () => scenario({ learners: many(1e4, HEDGE) }), /"learners" is past the limit of 100/],
  ["claims", () => scenario({ claims: many(1e4, "cost <= t") }), /"claims" is past the limit of 100/],
  ["a prior", () => scenario({ learners: [{ ...HEDGE, prior: many(1e6, 1) }] }), /1,000,000 numbers/],
  ["a formula", () => scenario({ learners: [{ ...HEDGE, eta: `${"-".repeat(1e6)}1` }] }), /limit of 1000 characters/],
  ["nesting in a claim", () => scenario({ claims: [`${"(".repeat(400)}t${")".repeat(400)} <= t`] }), /64 levels/],
  ["nesting in JSON", () => DEEP, /64 levels/],
  ["150 MB of numbers", () => `{ "weather": [${"0,".repeat(75e6)}0] }`, /2,000,000 keys and values.*CSV/],
  ["a million wrong values", () => scenario({ weather: many(1e6, "R") }), /must be a number/],
  ["one key over and over", () => `{${'"days": 1,\n'.repeat(1e4)}}`, /given twice/],
  ["keys", () => alone(Object.fromEntries(many(9e5, 1).map((one, i) => [i, one]))), /limit of 10,000 keys/],
  ["a long key", () => scenario({ ["k".repeat(1e7)]: 1 }), /Unknown key "k+…"/],
  ["100 MB of spaces", () => `{${" ".repeat(1e8)}}`, /limit of 10,000 in a row/],
  ["commas", () => `[${",".repeat(75e6)}]`, /2,000,000 keys and values/],
  ["listed experts", () => scenario({ experts: many(2e5, { forecasts: COIN }) }), /200,000 experts is past the limit/],
])("%s", (_, text, message) => {
  expect(refusal(folderOf({ "a.panel.json": text() }), "run", "a.panel.json")).toMatch(message);
});

test.each<[string, () => string, RegExp]>([
  ["days", () => `A,rain\n${"1,0\n".repeat(1e7 + 1)}`, /limit of 10,000,000 days/],
  ["days, with CRLF", () => `A,rain\r\n${"1,0\r\n".repeat(35e6)}`, /limit of 10,000,000 days/],
  ["experts", () => `${"A,".repeat(1e6)}rain\n`, /limit is 100,000 experts/],
])("a table's %s", (_, text, message) => {
  expect(refusal(folderOf({ "a.panel.json": alone(TABLE), "days.csv": text() }), "run", "a.panel.json")).toMatch(
    message,
  );
});

// Each file ends in a ragged row, which would be the complaint if the rows were read first.
const RAGGED = "1,1,1,1,1,1,1,1,1\n";
const DAYS = `day,A,B,note,rain\n${many(49_999, "7,0.25,0.75,wet,1\n").join("")}`;
const COSTS = { file: "days.csv", repeat: true };

test.each<[string, object, string, RegExp]>([
  // 50,000 rows × 2 experts × 2 learners × 50,001.
  ["repeats", { ...TABLE, learners: many(2, HEDGE), repeats: 50_001 }, DAYS, / 10,000,200,000 expert-days/],
  // 50,000 rows × 2 experts × 60,000 × 2.
  [
    "a sweep",
    { ...TABLE, repeats: 60_000, sweep: { parameter: "eta", values: [1, 2] } },
    DAYS,
    /^[^\n]*: With 1 learner × 60,000 repeats × 2 values.* 12,000,000,000 expert-days/,
  ],
  [
    "costs that repeat",
    { days: 1e7, costs: COSTS },
    `${many(1001, 0.5)}\n`.repeat(200),
    /10,000,000 days × 1,001 experts/,
  ],
  ["a row per expert", { days: 1e7, costs: { ...COSTS, rowPer: "expert" } }, "0.5,1\n".repeat(1000), /× 1,001 experts/],
])("a table's expert-days with %s", (_, keys, rows, message) => {
  const folder = folderOf({ "a.panel.json": { learners: [HEDGE], ...keys }, "days.csv": rows + RAGGED });
  expect(refusal(folder, "run", "a.panel.json")).toMatch(message);
});

test.each<[string, object, string]>([
  // 50,000 rows × 2 experts × 100,000.
  ["with empty rows", { ...TABLE, repeats: 1e5 }, `${DAYS}7,0,1,dry,0\n,,,,\n \n"","","","",""\n`],
  // 2 days × 50,000 experts × 100,000.
  [
    "with a row per expert",
    { costs: { file: "days.csv", rowPer: "expert" }, learners: [HEDGE], repeats: 1e5 },
    `name,Mon,Tue\n${Array.from({ length: 5e4 }, (_, i) => `E${i},0.5,1\n`).join("")}${",,\n".repeat(1e5)}`,
  ],
])("a table at the very limit loads, %s", async (_, keys, rows) => {
  const { problems, experiment } = await loadScenario(
    alone(keys),
    tableReader(async () => rows),
  );
  expect([problems.filter(({ severity }) => severity === "error"), experiment?.stages[0].expertDays]).toEqual([
    [],
    1e5,
  ]);
});

test.each([
  ["experts", { costs: { file: "rows.csv", rowPer: "expert" }, learners: [HEDGE] }],
  ["examples", { boosting: { file: "rows.csv", label: "label" } }],
])("a table's rows, where they are %s", (rows, world) => {
  const folder = folderOf({ "a.panel.json": world, "rows.csv": `day 1,label\n${"1,0\n".repeat(8e6)}` });
  expect(refusal(folder, "run", "a.panel.json")).toMatch(new RegExp(`^rows.csv:100002:1: .*limit of 100,000 ${rows}`));
});

test.each([
  ["a.panel.json", "run", "a.panel.json"],
  ["days.csv", "run", "a.panel.json"],
  ["days.csv", "from-table", "days.csv"],
  ["a.assignment.json", "grade", "a.assignment.json"],
])("%s of over 200 MB, for %s", (large, ...args) => {
  const folder = folderOf({ "a.panel.json": alone(TABLE), [large]: "" });
  truncateSync(join(folder, large), 200e6 + 1);
  expect(refusal(folder, ...args)).toContain("the limit is 200 MB");
});

test.each<[string, string, RegExp]>([
  ["nesting", DEEP, /64 levels/],
  ["tests", alone({ title: "Many", tests: many(1e4, { name: "A" }) }), /"tests" is past the limit of 1,000/],
])("an assignment's %s", (_, text, message) => {
  expect(refusal(folderOf({ "a.assignment.json": text }), "grade", "a.assignment.json")).toMatch(message);
});
