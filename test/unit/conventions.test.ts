// Rewards, ±1 labels, a row per expert, and examples from a file.
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../core/scenario/load";
import { playEdits } from "../../core/scenario/play";
import { tableReader } from "../../core/scenario/table/read-table";
import { resultThrough } from "../../core/trace/result";
import type { Play } from "../../core/trace/source";
import { jsonReport } from "../../extension/cli/json-report";
import { textReport } from "../../extension/cli/text-report";
import { load, panelOf, repeat, result, traced, tryLoad } from "./support/scenarios";
import { plain, refusal } from "./table-fixtures";

const learners = [{ type: "hedge", eta: Math.LN2 }];

async function reports(source: object, csv = "") {
  const { scenario } = await loadScenario(
    JSON.stringify(source),
    tableReader(async () => csv),
  );
  const results = scenario.learners.map((each) => resultThrough(scenario, each, scenario.world.setting.days));
  return { json: JSON.parse(jsonReport(scenario, results)), text: textReport(scenario, results, true) };
}

async function problem(source: object): Promise<string> {
  return (await tryLoad({ learners, ...source })).problems[0]?.message;
}

describe("rewards", () => {
  test.each([
    [[1, 0.25], undefined, [0, 0.75]],
    [[-1, 0.5], undefined, [1, -0.5]],
    [
      [2, 7],
      [0, 10],
      [8, 3],
    ],
    [[2, 7], undefined, [7, 2]],
  ])("%j in the range %j cost %j", async (row, range, costs) => {
    const { json } = await reports({ rewards: { rows: [row], range }, learners });
    expect(json.learners[0]).toMatchObject({ expertCosts: costs, expertRewards: row, reward: (row[0] + row[1]) / 2 });
  });

  test("are what the reports and claims speak of", async () => {
    // It earns ½, and then ⅔.
    const source = {
      rewards: { rows: [[1, 0]], repeat: true },
      days: 2,
      learners,
      claims: ["reward >= bestReward - 0.6"],
    };
    const { json, text } = await reports(source);
    expect(json.learners[0]).toMatchObject({
      reward: expect.closeTo(7 / 6),
      bestReward: 2,
      claims: [{ firstViolation: 2 }],
    });
    expect(text).toContain("rewards in [0, 1] · a cost is 1 − reward");
    // The floor is 2 − (1 + ln 2 / 4), rounded down.
    expect(text).toContain("reward 1.17 ≥ 0.826 ✓");
    expect(text).toMatch(/and earned ⅔. Best today: Expert 1, at\s+a\s+reward\s+of\s+1/);
    expect((await traced(source)).overview.rewards).toEqual({ offset: 1 });
  });

  test.each(["Expert 2", "Arm 2"])(
    "come from arms, of which %s is the second, and JSON keeps its names",
    async (expert) => {
      const { json, text } = await reports({ rewards: { rows: [[0, 1]] }, learners: [{ type: "constant", expert }] });
      expect(json).toMatchObject({ experts: ["Expert 1", "Expert 2"], learners: [{ chosen: "Expert 2", reward: 1 }] });
      expect(text).toMatch(/1 day · 2 arms.*against the best arm, Arm 2.*chose Arm 2/s);
      expect(text).not.toMatch(/Expert \d/);
    },
  );

  test("have no floor shown that any play would reach", async () => {
    // The linear bound's floor is the best reward less the range's width a day: 0.5 − 1.
    const { text } = await reports({ rewards: { rows: [[0.25, 0.5]] }, learners: [{ type: "constant" }] });
    expect(text).toContain("reward 0.25, its bound promises nothing here");
    expect(text).not.toContain("≥");
    // A floor below 0 can still say something: 0.5 − ½ × 2, where the least reward is −1.
    const signed = await reports({ rewards: { rows: [[-1, 0.5]] }, learners: [{ type: "average" }] });
    expect(signed.text).toContain("reward −0.25 ≥ −0.5 ✓");
  });

  test("tie where their decimals do", async () => {
    const rewards = {
      rows: [
        [0.997, 0.998],
        [0.999, 0.998],
        [1, 0],
      ],
    };
    for (const [ties, shares] of [
      ["first", [1, 0]],
      ["last", [0, 1]],
    ])
      expect([...(await result({ rewards, learners: [{ type: "follow-the-leader", ties }] })).shares]).toEqual(shares);
  });

  test("from generators have their means turned too", async () => {
    const columns = [0.2, 0.9].map((p) => ({ rewards: { type: "coin", p } }));
    const { record } = await result({ days: 10, rewards: { columns }, learners: [{ type: "constant" }] });
    expect(record.gauges.pseudoRegret).toBeCloseTo(7, 12);
  });

  test("are named in errors", async () => {
    expect(await problem({ rewards: { rows: [[2]], range: [0, 1] } })).toContain("The rewards span [2, 2]");
    expect(await problem({ rewards: { rows: [[1]] }, costs: { rows: [[1]] } })).toContain("one world");
  });
});

describe("signs", () => {
  const signed = { signs: true, experts: panelOf([1, 1, -1], repeat([-1, 0.5])), weather: [-1, 1, 1], learners };

  test("change the notation and no cost", async () => {
    const bits = await reports({ experts: panelOf([1, 1, 0], [0, 0.75, 0]), weather: "DRR", learners });
    const table = { signs: true, table: { file: "t.csv", outcome: "y" }, learners };
    for (const { json, text } of [
      await reports(signed),
      await reports(table, "Expert 1,Expert 2,y\n+1,-1,-1\n1,0.5,1\n-1,-1,1"),
    ]) {
      expect(json.learners).toEqual([{ ...bits.json.learners[0], forecast: -1 }]);
      expect(text).toContain("rain (+1)");
    }
  });

  test.each([
    [{ ...signed, signs: undefined }, 'add "signs": true'],
    [{ experts: panelOf([1, -1]), weather: "DR" }, 'add "signs": true'],
    [{ ...signed, weather: [1, 0, 1] }, "+1 (rain) or −1 (dry)"],
    [{ ...signed, experts: panelOf([1, 2, 1]) }, "lies in [−1, 1]"],
    [{ signs: true, costs: { rows: [[1]] } }, "this world has none"],
  ])("%j is refused", async (source, message) => expect(await problem(source)).toContain(message));

  test("may be denied, and a mistake then costs 2", async () => {
    expect((await result({ signs: false, experts: panelOf([1]), weather: [-1], learners })).record.cost).toBe(2);
  });

  test("are asked for, and checked, in a table", () => {
    expect(refusal("a,rain\n1,1\n1,-1")).toMatchObject({ marked: "-1", message: expect.stringContaining('"signs"') });
    expect(refusal("a,rain\n1,1\n1,0", { signs: true }).marked).toBe("0");
    expect(refusal("a,rain\n0.01,-0.02", { signs: true }).message).toContain("Write each value as its sign");
    expect(refusal("a,rain\nyes,1\nno,-1", { signs: true }).marked).toBe("yes");
    expect(plain("a,rain\n1,1\n1,-1", { signs: false }).outcomes).toEqual([1, -1]);
  });

  test.each<[Play, object]>([
    [{ kind: "flip", day: 1, expert: null }, { weather: [1, 1] }],
    [{ kind: "flip", day: 1, expert: 0 }, { experts: panelOf([-1, -1], "RD") }],
    [{ kind: "flip", day: 2, expert: 1 }, { experts: panelOf([1, -1], "RR") }],
    [
      { kind: "append", outcome: 0 },
      { weather: [-1, 1, -1], experts: panelOf([1, -1, -1], "RDD") },
    ],
  ])("are kept by %j", async (play, changes) => {
    const source = { signs: true, experts: panelOf([1, -1], "RD"), weather: [-1, 1], learners };
    const edited = playEdits(await load(source), play).reduceRight(
      (text, edit) => text.slice(0, edit.offset) + edit.text + text.slice(edit.offset + edit.length),
      JSON.stringify(source),
    );
    expect(JSON.parse(edited)).toEqual({ ...source, ...changes });
  });
});

describe("a row per expert", () => {
  const request = { key: "rewards", outcome: undefined, rowPer: "expert" } as const;
  const NUMBERED = ["Expert 1", "Expert 2"];

  test("may be written out", async () => {
    const costs = {
      rows: [
        [1, 0, 0.5],
        [0, 0, 0.25],
      ],
      experts: ["A", "B"],
    };
    expect([...(await result({ costs: { ...costs, rowPer: "expert" }, learners })).totals]).toEqual([1.5, 0.25]);
    expect(await problem({ costs })).toContain('add "rowPer": "expert"');
  });

  test.each([
    ["1,0,0.5\n0,1,0.25", NUMBERED, null],
    ["A,1,0,0.5\nB,0,1,0.25", ["A", "B"], null],
    ["Mon,Tue,Wed\n1,0,0.5\n0,1,0.25", NUMBERED, ["Mon", "Tue", "Wed"]],
    ["Rewards\n\narm;Mon;Tue;Wed\nA;1;0;0,5\nB;0;1;0,25", ["A", "B"], ["Mon", "Tue", "Wed"]],
    ["arm,1,2,3\n7,1,0,0.5\n9,0,1,0.25", ["7", "9"], null],
    ["name,2024,2025,2026\nA,1,0,0.5\nB,0,1,0.25", ["A", "B"], ["2024", "2025", "2026"]],
    [",0,1,2\n0,1,0,0.5\n1,0,1,0.25", NUMBERED, null],
    ["0,1,2\n1,0,0.5\n0,1,0.25", NUMBERED, null],
    ['"","V1","V2","V3"\n"1",1,0,0.5\n"2",0,1,0.25', NUMBERED, ["V1", "V2", "V3"]],
  ])("is read from %j", (text, experts, labels) => {
    expect(plain(text, request)).toMatchObject({ experts, labels, values: [1, 0, 0, 1, 0.5, 0.25] });
  });

  test("may be chosen by name", () => {
    expect(plain("A,1,0\nB,0,1\nC,1,1", { ...request, experts: ["c", "A"] }).values).toEqual([1, 1, 1, 0]);
    expect(refusal("Ana,1,0", { ...request, experts: ["Anna"] }).meant).toBe("Ana");
  });

  test.each([
    ["1,0,1\n0,,1", ""],
    ["1,0,1\nx,1,1", "x"],
    ["O.5,0,1\n1,1,1", "O.5"],
    ["A,1,0\nA,0,1", "A"],
    ["1,0,1\n0,1", "0,1"],
    ["1,2,3\n4,5,6", "1,2,3"],
    ["1,0\n0,1e99", "1e99"],
  ])("%j is refused at %j", (text, marked) => expect(refusal(text, request).marked).toBe(marked));
});

describe("examples from a file", () => {
  const request = { key: "boosting", outcome: "y" } as const;

  test.each(["-1 +1 1 -1", "0 1 1 0", "no yes Yes NO"])(
    "with the labels %s boost as written points do",
    async (labels) => {
      const points = [
        [1, 5],
        [2, 3],
        [3, 4],
        [4, 4],
      ];
      const csv = `id,x1,y,note,x2\n${labels
        .split(" ")
        .map((label, i) => `${i + 1},${points[i][0]},${label},case ${i},${points[i][1]}`)
        .join("\n")}`;
      const written = await reports({ days: 5, boosting: { points, labels: [-1, 1, 1, -1] } });
      expect(await reports({ days: 5, boosting: { file: "t.csv", label: "y" } }, csv)).toEqual(written);
    },
  );

  test("may have their features chosen", () => {
    expect(plain("a,b,c,y\n1,,3,1\n4,5,6,0", { ...request, experts: ["c", "a"] }).values).toEqual([3, 1, 6, 4]);
  });

  test.each([
    ["a,b,y\n1,,1\n2,3,0", "Every example needs a value"],
    ["a,y\n1,1\n2,", "The empty cell"],
    ["a,y\n1,0\n2,-1", '"-1" in column "y" on line 3'],
    ["a,y\n1,2", "Labels are"],
    ["a,y\ncat,1\ndog,0", "no named column of numbers"],
  ])("%j is refused", (text, message) => expect(refusal(text, request).message).toContain(message));

  test.each([
    [{}, "Say where"],
    [{ file: "t.csv" }, 'add "label"'],
    [{ points: [[1]] }, '"labels" is missing'],
  ])("%j is refused", async (boosting, message) => expect(await problem({ boosting })).toContain(message));
});
