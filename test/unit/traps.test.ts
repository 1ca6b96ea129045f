// Inputs on which the obvious floating-point code gives a wrong number.
import { describe, expect, test } from "vitest";
import { atMost } from "../../core/trace/tolerance";
import { assertSound } from "./support/numbers";
import { costsOf, OPPOSITES, panelOf, repeat, result, results, traced } from "./support/scenarios";

const LN2 = { type: "hedge", eta: Math.LN2 };

/** Weighted majority's last vote, by experts who have made the given mistakes on earlier days of rain. */
async function lastVote(beta: number, ballots: [mistakes: number, vote: string][], prior?: number[]): Promise<string> {
  const days = Math.max(...ballots.map(([mistakes]) => mistakes));
  const { record } = await result({
    experts: panelOf(...ballots.map(([mistakes, vote]) => "D".repeat(mistakes).padEnd(days, "R") + vote)),
    weather: repeat("R"),
    learners: [{ type: "weighted-majority", beta, prior }],
  });
  return record.forecast === 1 ? "rain" : "dry";
}

function many(count: number, mistakes: number, vote: string): [number, string][] {
  return Array.from({ length: count }, () => [mistakes, vote]);
}

describe("weights that a double cannot hold", () => {
  test("halved on ABAB…, they are still ½ and ½ on day 2151", async () => {
    const learners = [
      LN2,
      { type: "weighted-majority" },
      { type: "multiplicative-weights", epsilon: 0.5, rule: "linear" },
    ];
    for (const { shares } of await results({ days: 2151, experts: OPPOSITES, weather: repeat("DR"), learners })) {
      expect([...shares]).toEqual([0.5, 0.5]);
    }
  });

  test("0.9 to the power 9000 keeps its logarithm", async () => {
    const learners = [{ type: "weighted-majority", beta: 0.9 }];
    const { record } = await result({ days: 9000, experts: OPPOSITES, weather: repeat("D"), learners });
    expect(record.panel[0].logAfter).toBeCloseTo(-948.245, 3);
  });

  test("a weight of 2^−1100 comes back", async () => {
    const scenario = { costs: costsOf("A".repeat(1100) + "B".repeat(2200)), learners: [LN2] };
    expect([...(await result(scenario, 2201)).shares]).toEqual([0.5, 0.5]);
    const { record, overview } = await result(scenario);
    expect(record.cost).toBeCloseTo(1101.7645, 4);
    expect(overview.bounds.find(({ name }) => name === "Small loss")?.limit).toBeCloseTo(1526.31, 2);
  });

  test("totals of 0 and 1000 give shares of 1 and 0", async () => {
    const scenario = { days: 1001, costs: { ...costsOf("B"), repeat: true }, learners: [{ type: "hedge", eta: 1 }] };
    const { shares, record } = await result(scenario);
    expect([...shares]).toEqual([1, 0]);
    assertSound(record);
  });

  test("those awake share the vote, however far behind a sleeper they are", async () => {
    const { shares } = await result({
      experts: panelOf([...Array(801).fill(1), null], `R${"D".repeat(801)}`, repeat("D")),
      weather: repeat("R"),
      learners: [{ type: "hedge", eta: 1 }],
    });
    expect([...shares].map((share) => share.toFixed(4))).toEqual(["0.0000", "0.7311", "0.2689"]);
  });
});

describe("close votes are settled exactly", () => {
  test("a weight of 2^−60 breaks a tie", async () => {
    expect(await lastVote(0.5, [...many(1, 0, "R"), ...many(1, 0, "D"), ...many(1, 60, "D")])).toBe("dry");
  });

  test("so does a weight of 2^−3000", async () => {
    expect(await lastVote(0.5, [...many(1, 0, "R"), ...many(2, 1, "D"), ...many(1, 3000, "D")])).toBe("dry");
  });

  // A tie says rain whichever side is which, and a rounding error would favour one of them.
  describe.each([
    ["R", "D"],
    ["D", "R"],
  ])("a tie of %s against %s says rain", (one, other) => {
    test("ten of 0.1 against 1", async () => {
      expect(await lastVote(0.1, [...many(10, 1, one), ...many(1, 0, other)])).toBe("rain");
    });

    test("eight of ⅛ against 1", async () => {
      expect(await lastVote(0.5, [...many(8, 3, one), ...many(1, 0, other)])).toBe("rain");
    });

    test("the same weights in another order", async () => {
      const ballots = [1, 1, 2, 1, 2, 1].map((mistakes, i): [number, string] => [mistakes, i < 3 ? one : other]);
      expect(await lastVote(0.9, ballots)).toBe("rain");
    });

    test("priors of 0.1 and 0.2 against 0.3", async () => {
      expect(await lastVote(0.5, [...many(2, 0, one), ...many(1, 0, other)], [0.1, 0.2, 0.3])).toBe("rain");
    });
  });
});

describe("follow the leader", () => {
  const learners = [{ type: "follow-the-leader" }];
  const followed = async (world: object): Promise<number> => (await result({ ...world, learners })).shares.indexOf(1);

  test("0.1 + 0.2 ties with 0.3, and the first expert leads", async () => {
    expect(
      await followed({
        costs: {
          rows: [
            [0.1, 0.3],
            [0.2, 0],
            [0, 0],
          ],
        },
      }),
    ).toBe(0);
    expect(
      await followed({
        costs: {
          rows: [
            [0.3, 0.1],
            [0, 0.2],
            [0, 0],
          ],
        },
      }),
    ).toBe(0);
  });

  test("a tie survives 100,000 days of adding", async () => {
    for (const costs of [
      [[0.1], [0.2, 0]],
      [[0.2, 0], [0.1]],
    ]) {
      const columns = costs.map((pattern) => ({ costs: repeat(pattern) }));
      expect(await followed({ days: 100_001, costs: { columns } })).toBe(0);
    }
  });

  test.each(["absolute", "square"])("forecasts equally far from the outcome tie under %s loss", async (loss) => {
    for (const pair of [
      [1000.1, 1000.5],
      [1000.5, 1000.1],
    ]) {
      const experts = panelOf(...pair.map((forecast) => repeat([forecast])));
      expect(await followed({ days: 2, experts, weather: repeat([1000.3]), loss })).toBe(0);
    }
  });

  test("one wild forecast does not blur the others' totals", async () => {
    const { shares, overview } = await result({
      experts: panelOf([20.06, 20.06], [20.01, 20.01], [999999, 20]),
      weather: [20, 20],
      loss: "square",
      learners,
    });
    expect([...shares]).toEqual([0, 1, 0]);
    expect(overview.bounds[0].status).toBe("holds");
  });
});

test.each([7, 8, 9, 511, 512, 4096])("halving's bound for %i experts is a whole ⌊log2 n⌋", async (experts) => {
  const { record } = await result({
    days: 14,
    experts,
    weather: { type: "splitter" },
    learners: [{ type: "halving" }],
  });
  const halvings = experts.toString(2).length - 1;
  expect([record.cost, record.bounds[0].limit]).toEqual([halvings, halvings]);
});

describe.each(["tuned", "doubling", "anytime"])("Hedge with the %s rate", (eta) => {
  const learners = [{ type: "hedge", eta }];

  test("copies a lone expert, with no regret and none allowed", async () => {
    const trace = await traced({ costs: { rows: [[0.3], [1], [0.1]] }, learners });
    for (const { panel, regret, bounds, cost } of await trace.days()) {
      expect([panel[0].share, regret, bounds[0].limit]).toEqual([1, 0, cost]);
    }
  });

  test("splits evenly between identical experts", async () => {
    const { shares, record } = await result({
      experts: [{ count: 2, forecasts: [0.1, 0.7] }],
      weather: "DR",
      learners,
    });
    expect([...shares, record.regret]).toEqual([0.5, 0.5, 0]);
  });
});

test.each([
  ["a lone expert in a vast range", { costs: { rows: [[0.1]], range: [-1e9, 1e9] }, learners: [{ type: "hedge" }] }],
  ["a lopsided prior", { costs: { rows: [[517080014468021, 0]] }, learners: [{ type: "average", prior: [2, 1e15] }] }],
])("rounding does not break a tight bound for %s", async (_, scenario) => {
  expect((await result(scenario)).overview.bounds.filter(({ status }) => status === "violated")).toEqual([]);
});

test("comparisons allow a relative 1e-9, and NaN fails", () => {
  expect([atMost(1 + 1e-10, 1), atMost(1e12 + 100, 1e12), atMost(1e-10, 0), atMost(1, Infinity)]).not.toContain(false);
  expect([atMost(1 + 1e-8, 1), atMost(Number.NaN, 1), atMost(1, Number.NaN), atMost(Infinity, 1)]).not.toContain(true);
});

describe("AdaHedge", () => {
  const learners = [{ type: "adahedge" }];

  test("starts at an infinite rate: after (0, 0) and (1, 0), η = 2 ln 2 and the shares are 0.2 and 0.8", async () => {
    const trace = await traced({
      costs: {
        rows: [
          [0, 0],
          [1, 0],
          [0, 0],
        ],
      },
      learners,
      claims: ["eta == 2 * ln(2)"],
    });
    const days = await trace.days();
    expect(days.map(({ panel }) => panel[0].share)).toEqual([0.5, 0.5, expect.closeTo(0.2, 12)]);
    expect(days[2].claims[0].holdsToday).toBe(true);
    assertSound([trace.overview, days]);
  });

  test("has a gap of exactly 0 when all costs are equal", async () => {
    const { record } = await result({ days: 9, costs: { rows: [[0.9, 0.9, 0.9]], repeat: true }, learners });
    expect([record.regret, record.bounds[0].limit]).toEqual([0, record.bestCost]);
  });

  test("keeps its bounds when an expert whose weight has underflowed comes back", async () => {
    const rows = [[0, 1e-9], ...Array(200).fill([0, 1]), ...Array(300).fill([1, 0])];
    const { overview, shares } = await result({ costs: { rows }, learners });
    expect(overview.bounds.map(({ status }) => status)).toEqual(["holds", "holds", "holds"]);
    expect(shares[1]).toBeGreaterThan(0.99);
  });
});

describe.each(["adahedge", "ml-poly"])("%s has no scale", (type) => {
  const rows = [
    [1, 0, 0.5],
    [0, 1, 0.3],
    [0.2, 0.9, 0],
    [1, 0.1, 0.6],
    [0, 0, 1],
  ];

  test.each([1e-200, 1e-9, 1e14])("costs times %d give the same shares, and a limit in proportion", async (scale) => {
    const [plain, scaled] = await Promise.all(
      [1, scale].map((by) =>
        result({ costs: { rows: rows.map((row) => row.map((cost) => cost * by)) }, learners: [{ type }] }),
      ),
    );
    expect([...scaled.shares]).toEqual([...plain.shares].map((share) => expect.closeTo(share, 12)));
    expect(scaled.record.bounds[0].limit / scale).toBeCloseTo(plain.record.bounds[0].limit, 10);
  });
});

test("a chance of rain is never above 1", async () => {
  const experts = [
    { count: 3, forecasts: repeat("D") },
    { count: 9, forecasts: { type: "noisy", errorRate: 0.02 } },
  ];
  const trace = await traced({ days: 200, weather: repeat("R"), experts, learners: [{ type: "hedge", eta: 5 }] });
  expect(Math.max(...(await trace.days()).map(({ forecast }) => forecast))).toBe(1);
});

describe("ML-Poly", () => {
  const learners = [{ type: "ml-poly" }];

  test("gives no weight to rounding noise when all experts agree", async () => {
    const experts = [{ count: 3, forecasts: [0.1, 0.7, 0.3] }];
    const { record } = await result({ experts, weather: "RDR", loss: "square", learners });
    expect(record.panel.map(({ share, columns }) => [share, ...columns])).toEqual(Array(3).fill([1 / 3, 0]));
  });

  test("has no regret on a day when everyone with weight is right", async () => {
    const experts = [{ count: 12, forecasts: { type: "noisy", errorRate: 0.2 } }];
    const unanimous: number[][] = [];
    for (let seed = 0; seed < 10; seed++) {
      const days = await (await traced({ seed, days: 100, weather: repeat("R"), experts, learners })).days();
      for (const [before, { panel, paid }] of days.slice(1).entries()) {
        if (panel.some(({ share, wrong }) => wrong && share !== 0)) continue;
        unanimous.push([paid, ...panel.map(({ columns }, i) => columns[0] - days[before].panel[i].columns[0])]);
      }
    }
    expect(unanimous.length).toBeGreaterThan(100);
    expect(unanimous.flat().filter((change) => change !== 0)).toEqual([]);
  });

  test("keeps a bound that says something after a tiny first regret", async () => {
    const rows = [[0, 1e-12], ...costsOf("AB".repeat(200)).rows];
    expect((await result({ costs: { rows }, learners })).record.bounds[0].limit).toBeLessThan(300);
  });
});

test.each([
  { type: "fixed-share", eta: "sqrt(ln(n))", alpha: 0.9 },
  { type: "adahedge" },
  { type: "ml-poly" },
  { type: "optimistic-hedge" },
])("$type copies a lone expert, with no regret and none allowed", async (learner) => {
  const { record } = await result({ costs: { rows: [[0.3], [1], [0.1]] }, learners: [learner] });
  expect([record.panel[0].share, record.regret, record.bounds[0].limit]).toEqual([1, 0, record.cost]);
});

test("EXP3 with γ = ½ gives an arm 0.5, then 0.5612 and 0.6101 as it earns rewards of 1", async () => {
  const trace = await traced({
    days: 30,
    costs: { ...costsOf("B"), repeat: true },
    learners: [{ type: "exp3", gamma: 0.5 }],
  });
  const pulls = (await trace.days()).filter(({ chosen }) => chosen === 0);
  expect(pulls.slice(0, 3).map(({ panel }) => panel[0].share.toFixed(4))).toEqual(["0.5000", "0.5612", "0.6101"]);
});

test("an expert who never wakes is left out, and so is never the best", async () => {
  const experts = [{ name: "Sleepy", forecasts: [null, null] }, ...OPPOSITES];
  const { overview } = await traced({ experts, weather: "DR", learners: [{ type: "ml-poly" }] });
  expect(overview.experts).toEqual(["Ana", "Ben"]);
});
