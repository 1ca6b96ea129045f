import { describe, expect, test } from "vitest";
import { load, OPPOSITES, panelOf, repeat, result, results, traced, tryLoad } from "./support/scenarios";

const learners = [{ type: "average" }];

async function outcomes(scenario: object): Promise<string> {
  const days = await (await traced({ experts: OPPOSITES, learners, ...scenario })).days();
  return days.map(({ outcome }) => outcome).join("");
}

describe("sequences", () => {
  test.each([
    ["letters in either case, spaced or not", { weather: "DR dr, 01" }, "010101"],
    ["a list", { weather: [1, 0, 0] }, "100"],
    ["a pattern cut to fit", { weather: repeat("RDD"), days: 7 }, "1001001"],
    ["coins that always land one way", { weather: { type: "coin", p: 1 }, days: 3 }, "111"],
    [
      "phases, in each of which a pattern starts afresh",
      {
        days: 8,
        weather: {
          type: "phases",
          phases: [{ days: 3, sequence: repeat("RD") }, { sequence: "DD" }, { sequence: repeat("RD") }],
        },
      },
      "10100101",
    ],
  ])("%s", async (_, scenario, expected) => {
    expect(await outcomes(scenario)).toBe(expected);
  });

  test("groups and unnamed experts are numbered", async () => {
    const experts = [
      { name: "Coin", count: 2, forecasts: "R" },
      { name: "Ana", forecasts: "R" },
      { count: 2, forecasts: "D" },
    ];
    const { world } = await load({ experts, weather: "R", learners });
    expect(world.names).toEqual(["Coin 1", "Coin 2", "Ana", "Expert 4", "Expert 5"]);
  });
});

describe("weather that watches the learner", () => {
  test("contrary weather is dry from ½ − 1e-12 up", async () => {
    const experts = panelOf([0.5, 0.5 - 1e-13, 0.5 - 1e-11, 1, 0]);
    expect(await outcomes({ experts, weather: { type: "contrary" } })).toBe("00101");
  });

  test("each learner meets its own", async () => {
    const both = [...learners, { type: "follow-the-leader" }];
    const found = await results({ days: 4, experts: OPPOSITES, weather: { type: "contrary" }, learners: both });
    expect(found.map(({ totals }) => [...totals])).toEqual([
      [4, 0],
      [2, 2],
    ]);
  });

  test("the splitter has the larger half of the perfect experts say rain, and keeps the last one right", async () => {
    const trace = await traced({ days: 4, experts: 5, weather: { type: "splitter" }, learners: [{ type: "halving" }] });
    const days = (await trace.days()).map(
      ({ panel, outcome }) => `${panel.map((e) => e.forecast).join("")} ${outcome}`,
    );
    expect(days).toEqual(["11100 0", "00010 0", "00001 1", "00001 1"]);
  });
});

describe("the range of costs", () => {
  test.each([
    [{ costs: { rows: [[0.2, 0.4]] } }, [0, 1]],
    [{ costs: { rows: [[-0.2, 0.4]] } }, [-1, 1]],
    [{ costs: { rows: [[3, 7]] } }, [3, 7]],
    [{ costs: { rows: [[5, 5]] } }, [0, 5]],
    [{ costs: { rows: [[0.2, 0.4]], range: [0, 0.5] } }, [0, 0.5]],
    [{ days: 1, costs: { columns: [{ costs: { type: "uniform", low: 2, high: 9 } }] } }, [2, 9]],
    [{ experts: panelOf([12, 15], [7, 22]), weather: [10, 20], loss: "square" }, [4, 25]],
    // A sleeper is charged the learner's loss, which can be 0.
    [{ experts: panelOf([12, 15], [7, null]), weather: [10, 20] }, [0, 5]],
  ])("of %j is %j", async (scenario, range) => {
    const { low, high } = (await load({ ...scenario, learners })).world.setting;
    expect([low, high]).toEqual(range);
  });
});

describe("sleepers", () => {
  test("one who never wakes is left out with a note, and so is never the best", async () => {
    const { scenario, problems } = await tryLoad({ experts: panelOf([null, null], "DD"), weather: "RR", learners });
    expect(scenario?.world.names).toEqual(["Expert 2"]);
    expect(problems).toMatchObject([
      { severity: "note", message: expect.stringMatching(/Expert 1 is asleep on every/) },
    ]);
  });

  test("one who has not woken yet has no share and is not the best", async () => {
    const scenario = { experts: panelOf([null, 1], [0, 0], [1, 1]), weather: [0.5, 1], learners };
    const { record, shares } = await result(scenario, 1);
    expect([shares[0], record.cost, record.bestExpert, record.regret]).toEqual([0, 0, 1, -0.5]);
  });

  test("a day on which all sleep is skipped, with a note", async () => {
    const scenario = { experts: panelOf([1, null, 0], [0, null, null]), weather: "RDR", learners };
    expect(await outcomes(scenario)).toBe("11");
    expect((await tryLoad(scenario)).problems[0].message).toMatch(/Skipped 1 day .* written day 2/);
  });
});

test("a learner that switches at the right moment has negative regret, shown as it is", async () => {
  // The doubling trick starts afresh on day 8, just as the weather turns.
  const { record } = await result({
    experts: OPPOSITES,
    weather: "RRRRRRRDDDDDDDD",
    learners: [{ type: "hedge", eta: "doubling" }],
  });
  expect(record.bestExpert).toBe(1);
  expect(record.regret).toBeCloseTo(record.cost - 7, 12);
  expect(record.regret).toBeLessThan(-2);
});
