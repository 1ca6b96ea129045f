// A table's ranking, and its forecasts for rows with no outcome.
import { expect, test } from "vitest";
import { loadScenario } from "../../core/scenario/load";
import { tableReader } from "../../core/scenario/table/read-table";
import { resultThrough } from "../../core/trace/result";
import { MAX_OUTLOOK_ROWS, type Overview } from "../../core/trace/source";
import { jsonReport } from "../../extension/cli/json-report";
import { textReport } from "../../extension/cli/text-report";
import { packScenario, unpackScenario } from "../../webview/exported-scenario";
import { newSession } from "./support/scenarios";
import { read, refusal } from "./table-fixtures";

const HALVES = { type: "hedge", eta: Math.LN2 };
const HEADER = "date,Ana,Ben,Cy,rain";
const DAYS = [
  "1 May,0.9,0.2,,1",
  "2 May,0.3,0.6,0.1,0",
  "3 May,0.8,,0.4,0",
  "4 May,0.5,0.7,0.2,1",
  "5 May,0.1,0.4,1,1",
];

const textOf = (learners: object[]): string => JSON.stringify({ table: { file: "t.csv", outcome: "rain" }, learners });

async function overviewOf(rows: string[], learners: object[]): Promise<Overview> {
  const session = newSession({ readTable: tableReader(async () => [HEADER, ...rows].join("\n")) });
  await session.update(textOf(learners));
  return (await session.status()).overview;
}

async function run(rows: string[], learners: object[], day?: number) {
  const readTable = tableReader(async () => [HEADER, ...rows].join("\n"));
  const { scenario } = await loadScenario(textOf(learners), readTable);
  const results = scenario.learners.map((each) => resultThrough(scenario, each, day ?? scenario.world.setting.days));
  return { json: JSON.parse(jsonReport(scenario, results)), text: textReport(scenario, results, false) };
}

test("sleeping through the hard day earns an expert nothing", async () => {
  // The average pays 0.2 and then 0.8. Cy has the least mean cost, but only matched the average on its one day.
  const { ranking } = await overviewOf(["1 May,0.1,0.3,0.2,0", "2 May,0.3,0.1,,1"], [{ type: "average" }]);
  expect(ranking).toMatchObject([
    { rank: 1, kind: "expert", index: 0, days: 2, meanCost: expect.closeTo(0.4), excess: expect.closeTo(-0.1) },
    { rank: 2, kind: "learner", days: 2, cost: expect.closeTo(1), excess: 0 },
    { rank: 2, kind: "expert", index: 2, days: 1, from: 1, to: 1, meanCost: 0.2, excess: 0 },
    { rank: 4, kind: "expert", index: 1, excess: expect.closeTo(0.1) },
  ]);
});

test("a row with no outcome is forecast from the weights as they stood at that row", async () => {
  const rows = ["a,1,0,0,", "b,1,0,0,1", "c,1,0,,", "d,0,1,1,1", "e,0,1,0,", "f,,,,"];
  const { outlook, days } = await overviewOf(rows, [HALVES, { type: "weighted-majority" }]);
  expect(days).toBe(2);
  expect(outlook).toEqual({
    omitted: 0,
    rows: [
      { label: "a", line: 2, after: 0, forecasts: [expect.closeTo(1 / 3, 12), 0] },
      { label: "c", line: 4, after: 1, forecasts: [expect.closeTo(2 / 3, 12), null] },
      { label: "e", line: 6, after: 2, forecasts: [expect.closeTo(1 / 3, 12), 0] },
    ],
  });
});

test.each([
  HALVES,
  { type: "hedge", eta: "doubling" },
  { type: "hedge", eta: "anytime", apply: "in-place" },
  { type: "follow-the-leader" },
  { type: "adahedge" },
  { type: "ml-poly" },
  { type: "fixed-share", eta: 1, alpha: 0.1, switches: 1 },
  { type: "optimistic-hedge", eta: 1 },
])("%j gives such a row what it would give that day, and no figure changes", async (learner) => {
  const waiting = DAYS.flatMap((row) => [row.replace(/\d$/, ""), row]);
  const [{ json: plain }, { json: mixed }] = [await run(DAYS, [learner]), await run(waiting, [learner])];
  expect({ ...mixed, outlook: [] }).toEqual(plain);
  for (const [index, { forecasts }] of mixed.outlook.entries())
    expect(forecasts).toEqual([(await run(DAYS, [learner], index + 1)).json.learners[0].forecast]);
  expect(mixed.outlook).toHaveLength(DAYS.length);
});

test("the reports stop at the day asked for, and name the days scored", async () => {
  const { json, text } = await run([DAYS[0], "x,1,0,,", DAYS[1], DAYS[2], "y,1,0,,"], [HALVES], 2);
  expect(json.outlook.map(({ label }) => label)).toEqual(["x"]);
  expect(json.ranking[0]).toMatchObject({ name: "Cy", days: 1 });
  expect(text).toMatch(/Cy +expert +0.1 +−0.233 +1, 2 May to 2 May/);
  // 2^−0.1 against 2^−0.8.
  expect(text).toMatch(/x +1 +0.619/);
});

test("the overview keeps the last rows, and --json has them all", async () => {
  const rows = [DAYS[1], ...new Array(MAX_OUTLOOK_ROWS + 2).fill("later,1,0,0,")];
  expect((await overviewOf(rows, [HALVES])).outlook).toMatchObject({ omitted: 2, rows: { length: MAX_OUTLOOK_ROWS } });
  expect((await run(rows, [HALVES])).json.outlook).toHaveLength(MAX_OUTLOOK_ROWS + 2);
});

test("such rows are checked like any other, and travel in an exported page", () => {
  expect(refusal([HEADER, ...DAYS, "6 May,80,0.2,,"].join("\n"))).toMatchObject({ marked: "80" });
  const table = read([HEADER, ...DAYS, "6 May,0.8,0.2,,"].join("\n"));
  const [unpacked] = unpackScenario(packScenario({ text: "", tables: [table], recordings: [] })).tables;
  expect(unpacked.pending).toEqual([{ label: "6 May", line: 7, after: 5, forecasts: [0.8, 0.2, null] }]);
});
