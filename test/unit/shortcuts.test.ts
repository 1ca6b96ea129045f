// The shortcuts that only wide panels and long runs take, against the plain formulas.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expMinus, logOnePlus } from "../../core/learners/exp";
import { Run } from "../../core/trace/run";
import { Trace } from "../../core/trace/trace";
import { load, repeat, result, traced } from "./support/scenarios";

const EXPERTS = 12;

function sample<Value>(arbitrary: fc.Arbitrary<Value>, count: number): Promise<Value[]> {
  return fc.sample(fc.noBias(arbitrary), { seed: 6, numRuns: count });
}

function rowsIn(low: number, high: number, steps: number, days: number): Promise<number[][]> {
  const cost = fc.integer({ min: 0, max: steps }).map((step) => low + ((high - low) * step) / steps);
  return sample(fc.array(cost, { minLength: EXPERTS, maxLength: EXPERTS }), days);
}

function naiveHedge(rows: number[][], eta: number, prior = rows[0].map(() => 1)) {
  const start = prior.map((mass) => Math.log((mass * EXPERTS) / prior.reduce((a, b) => a + b)));
  let totals = rows[0].map(() => 0);
  let [cost, spans] = [0, 0];
  const weigh = () => {
    const logs = totals.map((total, i) => start[i] - eta * total);
    const floor = Math.max(...logs);
    const weights = logs.map((log) => Math.exp(log - floor));
    const sum = weights.reduce((a, b) => a + b);
    return { shares: weights.map((weight) => weight / sum), log: floor + Math.log(sum), floor };
  };
  return rows.map((row) => {
    const { shares } = weigh();
    cost += shares.reduce((sum, share, i) => sum + share * row[i], 0);
    spans += (Math.max(...row) - Math.min(...row)) ** 2;
    totals = totals.map((total, i) => total + row[i]);
    const spanLimit =
      Math.min(...totals.map((total, i) => total + (Math.log(EXPERTS) - start[i]) / eta)) + (eta * spans) / 8;
    return { ...weigh(), shares, cost, spanLimit, best: Math.min(...totals) };
  });
}

test("the fast exponential and logarithm are within 1e-15 of Math's", async () => {
  const fractions = (await sample(fc.integer({ min: 0, max: 2 ** 30 }), 20_000)).map((k) => k / 2 ** 30);
  const worst = (error: (fraction: number) => number): number =>
    Math.max(...fractions.map((each) => Math.abs(error(each))));
  expect(worst((u) => expMinus(699 * u ** 4) / Math.exp(-699 * u ** 4) - 1)).toBeLessThan(1e-15);
  expect(worst((u) => logOnePlus(0.3 * u - 0.1499) / Math.log1p(0.3 * u - 0.1499) - 1)).toBeLessThan(1e-15);
  expect([expMinus(0), expMinus(Infinity), logOnePlus(0)]).toEqual([1, 0, 0]);
});

describe("weights that are multiplied between rebuilds", async () => {
  const prior = [50, ...Array(EXPERTS - 2).fill(1), 0.01];
  test.each([
    ["0/1 costs", await rowsIn(0, 1, 1, 700), 0.05, undefined],
    ["0/1 costs at the greatest rate", await rowsIn(0, 1, 1, 700), 4, prior],
    ["the polynomial at its reach", await rowsIn(0, 1, 9973, 700), 0.025, undefined],
    ["the polynomial with gains", await rowsIn(-1, 1, 9973, 700), 0.0125, prior],
    ["the table at its reach", await rowsIn(0, 1, 9973, 700), 3, undefined],
    ["the table far from 0", await rowsIn(100, 107, 9973, 700), 0.002, prior],
    ["a rate past every shortcut", await rowsIn(0, 1, 9973, 700), 30, undefined],
  ])("agree with the totals: %s", async (_, rows, eta, masses) => {
    const trace = await traced({ costs: { rows }, learners: [{ type: "hedge", eta, prior: masses }] });
    const naive = naiveHedge(rows, eta, masses);
    const spans = trace.learner.bounds.findIndex(({ name }) => name === "Daily spans");
    for (const from of [450, 1, 200]) {
      for (const { day, panel, cost, bestCost, potential, bounds, proof } of await trace.days({ from })) {
        const expected = naive[day - 1];
        const gaps = panel.map(({ expert, share }) => Math.abs(Number(share) - expected.shares[expert]));
        expect(Math.max(...gaps)).toBeLessThan(1e-12);
        const ours = [cost, bestCost, potential?.log, potential?.floor, bounds[spans].limit];
        const theirs = [expected.cost, expected.best, expected.log, expected.floor, expected.spanLimit];
        expect(
          Math.max(...theirs.map((value, i) => Math.abs(Number(ours[i]) - value) / Math.max(1, Math.abs(value)))),
        ).toBeLessThan(1e-11);
        expect(proof.every(({ holds }) => holds)).toBe(true);
      }
    }
  });

  test("stay numbers where rounding carries a reward's cost out of the range", async () => {
    const rows = (await rowsIn(0, 3, 3, 50)).map((row) => row.map((step) => 1e12 + 0.7 + step * 0.2));
    const { overview, shares } = await result({ rewards: { rows }, learners: [{ type: "hedge", eta: 4 }] });
    expect(shares?.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    expect(overview.bounds.map(({ status }) => status)).not.toContain("violated");
  });

  test("come back after underflowing", async () => {
    const row = (first: number): number[] => [first, ...Array(EXPERTS - 1).fill(1 - first)];
    const rows = [...Array(1100).fill(row(1)), ...Array(2200).fill(row(0))];
    const { record } = await result({ costs: { rows }, learners: [{ type: "hedge", eta: Math.LN2 }] });
    expect(record?.cost).toBeCloseTo(naiveHedge(rows, Math.LN2)[3299].cost, 9);
  });

  test("do not tip the contrary weather's ties", async () => {
    const group = (pattern: string, count: number) => ({ count, forecasts: { type: "repeat", pattern } });
    const run = (count: number) =>
      traced({
        days: 50_000,
        weather: { type: "contrary" },
        experts: [group("R", count), group("D", count)],
        learners: [{ type: "hedge", eta: 0.01 }],
      });
    const days = await (await run(6)).days({ from: 49_901 });
    expect(days.map(({ outcome }) => outcome).join("")).toBe("01".repeat(50));
    expect(days[99].cost).toBeCloseTo(25_000 * (0.5 + 1 / (1 + Math.exp(-0.01))), 6);
  });
});

describe("a summary of long blocks", () => {
  test("keeps a share that spikes for one day", async () => {
    const phases = [
      { days: 77_776, sequence: { type: "repeat", pattern: [0] } },
      { sequence: [1, -1] },
      { sequence: { type: "repeat", pattern: [0] } },
    ];
    const columns = [{ costs: { type: "phases", phases } }, { costs: { type: "repeat", pattern: [0] } }];
    const trace = await traced({ days: 200_000, costs: { columns }, learners: [{ type: "follow-the-leader" }] });
    const { shares } = await trace.window(1, 200_000, 500);
    expect([shares[0].low.filter((share) => share === 0), shares[1].high.filter((share) => share === 1)]).toEqual([
      [0],
      [1],
    ]);
  });

  test("has exponential shares to within the drift that it allows", async () => {
    const rows = await rowsIn(0, 1, 9973, 1009);
    const days = 66_000;
    const trace = await traced({ days, costs: { rows, repeat: true }, learners: [{ type: "hedge", eta: 0.02 }] });
    const naive = naiveHedge(
      Array.from({ length: days }, (_, day) => rows[day % rows.length]),
      0.02,
    );
    const { ends, shares, regret } = await trace.window(1, days, 300);
    for (const [k, end] of ends.entries()) {
      const bucket = naive.slice(ends[k - 1] ?? 0, end);
      expect(regret.high[k]).toBeCloseTo(Math.max(...bucket.map(({ cost, best }) => cost - best)), 3);
      const missed = shares.map(
        ({ high }, i) => Math.max(...bucket.map((day) => day.shares[i])) / Math.max(1e-4, Number(high[k])),
      );
      expect(Math.max(...missed)).toBeLessThan(Math.exp(0.25));
    }
  });
});

test.each([
  { type: "hedge", eta: 0.6 },
  { type: "hedge", eta: "doubling" },
  { type: "hedge", eta: "anytime" },
  { type: "adahedge" },
  { type: "optimistic-hedge", eta: 0.02 },
  { type: "multiplicative-weights", epsilon: 0.1, rule: "linear" },
])("a share that comes back from nowhere is seen to within that drift: %j", async (learner) => {
  const turning = (first: number, then: number) => ({
    type: "phases",
    phases: [
      { days: 16_000, sequence: repeat([first]) },
      { days: 16_900, sequence: repeat([then]) },
      { sequence: repeat([first]) },
    ],
  });
  const columns = [{ costs: turning(1, 0) }, { count: 8, costs: turning(0, 1) }];
  const scenario = await load({ days: 66_000, costs: { columns }, learners: [learner] });
  const trace = new Trace(scenario, scenario.learners[0]);
  while (trace.advance(1000));
  const { ends, heat } = trace.window({ from: 1, to: 66_000, pixels: 4000 }, { ...trace.publish(), featured: [] });
  const run = new Run(scenario, scenario.learners[0]);
  const missed = ends.map((end, k) => {
    let peak = 0;
    while (run.ledger.day < end) {
      run.commit();
      peak = Math.max(peak, run.used.share(0));
      run.settle();
    }
    return peak / Math.max(1e-4, Number(heat?.peaks[0][k]));
  });
  expect(Math.max(...missed)).toBeLessThan(Math.exp(0.25));
  expect(Math.max(...(heat?.peaks[0] ?? []))).toBeGreaterThan(0.5);
});

test("a huge run of temperatures takes its range from the sequences, with no dry run", async () => {
  const uniform = (low: number, high: number) => ({ type: "uniform", low, high });
  const experts = [{ count: 1000, forecasts: uniform(5, 20) }];
  const { world } = await load({ days: 1e7, weather: uniform(10, 30), experts, learners: [{ type: "hedge" }] });
  expect([world.setting.low, world.setting.high]).toEqual([0, 25]);
});

test("a wide panel's daily spans are exact, though each day starts from a guess at them", async () => {
  const cost = fc.integer({ min: 0, max: 1000 }).map((step) => step / 1000);
  const wide = await sample(fc.array(cost, { minLength: 40, maxLength: 40 }), 300);
  // Some days are far narrower than the day before, so that the guess misses.
  const rows = wide.map((row, day) => row.map((each) => (day % 7 === 0 ? 0.4 + each / 10 : each)));
  const { overview, record } = await result({ costs: { rows }, learners: [{ type: "hedge", eta: 1 }] });
  const spans = rows.reduce((sum, row) => sum + (Math.max(...row) - Math.min(...row)) ** 2, 0);
  const bound = overview.bounds.find(({ name }) => name === "Daily spans");
  expect(bound?.limit).toBeCloseTo(Number(record?.bestCost) + Math.log(40) + spans / 8, 10);
});
