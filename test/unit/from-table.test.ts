// Scenarios drafted from tables. Every table here is synthetic.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { draftScenario, likelyOutcomes } from "../../core/scenario/draft";
import { MAX_EXPERTS } from "../../core/scenario/limits";
import { loadScenario } from "../../core/scenario/load";
import { tableReader } from "../../core/scenario/table/read-table";
import { surveyTable } from "../../core/scenario/table/survey";
import { resultThrough } from "../../core/trace/result";
import { command } from "./grading/support";
import { folderOf } from "./support/folders";
import { assertSound } from "./support/numbers";

const PERCENTAGES =
  "date,actual,0_days,1_days\n2027-01-01,False,,\n2027-01-02,True,80.0,\n2027-01-03,False,3.0,11.0\n2027-01-04,,5.0,6.0\n";

test.each<[string, string, object, string[]]>([
  [
    "empty columns, and −0.01 as a forecast",
    '"VALID_DATE","A","B","C","flare"\n2027-01-01,0.2,NA,-0.01,1\n2027-01-02,0.6,NA,0.4,0\n',
    { table: { outcome: "flare" }, loss: "square" },
    ["A", "C"],
  ],
  ["percentages and rows to come", PERCENTAGES, { table: { outcome: "actual", scale: 0.01 } }, ["0_days", "1_days"]],
  [
    "polls around a figure that no name gives away",
    "ordinal_date,north,blend,south\n736389,41.5,43.1,45.2\n736390,46.5,43.9,42.2\n",
    { table: { outcome: "blend" }, loss: "absolute" },
    ["north", "south"],
  ],
  [
    "a title, semicolons, decimal commas and percent signs",
    "Prévisions\n\njour;Inès;Omar;pluie\nlun;70,5%;35;yes\nmar;7%;50;no\n",
    { table: { outcome: "pluie", scale: 0.01 } },
    ["Inès", "Omar"],
  ],
  [
    "a temperature beside the chances",
    'n,"A ""1""",B,heat,wet\n11,0.7,0.3,21.5,1\n12,0.1,0.4,18,0\n',
    { table: { outcome: "wet", experts: ['A "1"', "B"] } },
    ['A "1"', "B"],
  ],
  ["votes", "rain,A,B\n1,1,0\n0,1,0\n", { table: { outcome: "rain" }, loss: "absolute" }, ["A", "B"]],
  ["votes in words", "A,B,rain\nyes,no,no\nno,yes,yes\n", { table: { outcome: "rain" } }, ["A", "B"]],
  ["signs", "A,B,up\n0.5,-0.2,-1\n-0.9,0.1,1\n", { table: { outcome: "up" }, signs: true }, ["A", "B"]],
])("%s", async (_, csv, keys, experts) => {
  const columns = surveyTable(csv, "days.csv");
  const text = draftScenario("days.csv", columns, likelyOutcomes(columns)[0]);
  expect(parse(text)).toMatchObject(keys);
  expect(parse(text).table.scale).toBe(keys.table.scale);
  const { scenario, problems } = await loadScenario(
    text,
    tableReader(async () => csv),
  );
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(scenario.world.names).toEqual(experts);
  for (const learner of scenario.learners) {
    const { overview } = await resultThrough(scenario, learner, scenario.world.setting.days);
    assertSound(overview);
    expect(overview.bounds.map(({ status }) => status)).not.toContain("violated");
  }
});

test.each([
  ["", /is empty/],
  ["0.1,0.2\n0.3,0.4\n", /Add a row of names/],
  ["date,note,rain\n2027-01-01,wet,1\n", /fewer than two named columns/],
  ["A,rain\n0.1,1\n0.\uFFFD,0\n", /not UTF-8.*line 3/],
])("%j is no table to start from", (csv, message) => {
  expect(() => surveyTable(csv, "days.csv")).toThrow(message);
});

test("a path that was typed with backslashes works on every system", () => {
  const table = { file: "data\\log.csv", outcome: "actual", scale: 0.01 };
  const folder = folderOf({
    "data/log.csv": PERCENTAGES,
    "a.panel.json": JSON.stringify({ table, learners: [{ type: "hedge" }] }),
  });
  expect(command(folder, "run", "a.panel.json").status).toBe(0);
});

test("from-table writes a scenario that runs from wherever it is put, and replaces nothing unasked", () => {
  const folder = folderOf({ "log.csv": PERCENTAGES, "log.panel.json": "mine" });
  expect(command(folder, "from-table", "log.csv").stderr).toContain("already exists");
  expect(readFileSync(join(folder, "log.panel.json"), "utf8")).toBe("mine");
  expect(command(folder, "from-table", "log.csv", "--outcome", "actul").stderr).toContain('Did you mean "actual"?');

  mkdirSync(join(folder, "other"));
  const out = join("other", "a.panel.json");
  expect(command(folder, "from-table", "log.csv", "--outcome", "ACTUAL", "--out", out).status).toBe(0);
  const average = JSON.parse(command(folder, "run", out, "--json").stdout).learners.at(-1);
  expect(average.cost).toBeCloseTo(0.2 ** 2 + 0.07 ** 2, 12);
});

test.each([
  ["a 7 among chances", "date,Ana,Ben,rain\nd1,0.7,0.2,1\nd2,7,0.3,0\nd3,0.5,0.4,1", /^"7" in column "Ana" on line 3/],
  ["a 7 in the only forecasts", "date,Ana,rain\nd1,0.7,1\nd2,7,0\nd3,0.5,1", /^"7" in column "Ana" on line 3/],
  ["700 among percentages", "Ana,Ben,rain\n70,20,1\n700,30,0\n50,10,1", /^"700" in column "Ana" on line 3/],
  ["O for 0 in the outcomes", "Ana,Ben,wet\n0.7,0.2,1\n0.1,0.3,O\n0.5,0.4,1", /^"O" in column "wet" on line 3/],
  ["11 in the outcomes", "Ana,Ben,wet\n70,20,1\n10,30,11\n50,10,0", /^"11" in column "wet" on line 3/],
  ["a row of units", "date,A,B,rain\n,mm,mm,mm\nd1,1,2,3\nd2,3,2,1", /^Line 2, .* units/],
])("%s is reported, and no draft is left behind", (_, csv, message) => {
  const folder = folderOf({ "a.csv": csv });
  const { status, stderr } = command(folder, "from-table", "a.csv");
  expect(status).toBe(2);
  expect(/^a\.csv:\d+:\d+: (.*)/m.exec(stderr)?.[1]).toMatch(message);
  expect(existsSync(join(folder, "a.panel.json"))).toBe(false);
});

test("an outcome that is asked for is read, or its first unknown word is named", () => {
  const csv = "Ana;Ben;Regen\n0,7;0,2;ja\n0,1;0,3;nein";
  expect(surveyTable(csv, "a.csv", "Regen")[2]).toMatchObject({ holds: "bits", low: 0, high: 1 });
  const unknown = csv.replace("ja", "nass").replace("nein", "trocken");
  expect(() => surveyTable(unknown, "a.csv", "regen")).toThrow('"nass" in column "Regen" on line 2 is not an outcome');
});

test("too many experts are refused before a later row is read", { timeout: 30_000 }, () => {
  const names = Array.from({ length: MAX_EXPERTS + 1 }, (_, at) => `e${at}`);
  const csv = `${names},rain\n${`${"0,".repeat(names.length)}1\n`.repeat(9)}0,0`;
  expect(() => surveyTable(csv, "a.csv")).toThrow("limit of 100,000");
});
