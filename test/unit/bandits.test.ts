// Draws, what a bandit may see, bounds that hold only on average, and the three kinds of regret.
import { expect, test } from "vitest";
import { dayOfCosts } from "./naive/replay";
import { normalise, type Past, sum, type Twin, upTo } from "./naive/twin";
import { TWINS } from "./naive/twins";
import { costsOf, OPPOSITES, panelOf, repeat, result, traced } from "./support/scenarios";
import { factsOf } from "./support/worlds";

const BANDITS = [{ type: "exp3" }, { type: "exp3-loss" }, { type: "exp3-loss", apply: "in-place" }, { type: "ucb1" }];

test("draws follow the shares, and never fall on a sleeper", async () => {
  const days = 20_000;
  // At this rate the shares stay at the prior. One expert is always wrong, so the cost counts its draws.
  // The sleeper is awake on day 1, which can add one.
  const learner = { type: "hedge", eta: 1e-15, draw: true, prior: [1, 2, 3, 4] };
  const chances = { awake: [0.1, 0.2, 0.3, 0.4], "with a sleeper": [1 / 8, 0, 3 / 8, 4 / 8] };
  for (const [world, shares] of Object.entries(chances)) {
    for (const [wrong, share] of shares.entries()) {
      const said = upTo(4).map((i) => Array(days).fill(Number(i === wrong)));
      if (world !== "awake") said[1].fill(null, 1);
      const { record } = await result({ experts: panelOf(...said), weather: repeat("D"), learners: [learner] });
      expect(Math.abs(record.cost - share * days)).toBeLessThanOrEqual(1 + 4 * Math.sqrt(days * share * (1 - share)));
    }
  }
});

test("a seed fixes the draws, and another gives others", async () => {
  const drawn = async (seed: number): Promise<unknown[]> => {
    const trace = await traced({ seed, costs: costsOf("A".repeat(40)), learners: [{ type: "random" }] });
    return (await trace.days()).map(({ chosen }) => chosen);
  };
  expect(await drawn(0)).toEqual(await drawn(0));
  expect(await drawn(0)).not.toEqual(await drawn(1));
});

test("contrary weather sees the chance of rain, and never the coin", async () => {
  for (const seed of [0, 1]) {
    const learners = [{ type: "randomised-weighted-majority" }];
    const days = await (
      await traced({ seed, days: 60, experts: OPPOSITES, weather: { type: "contrary" }, learners })
    ).days();
    expect(days.map(({ outcome }) => outcome)).toEqual(upTo(60).map((day) => day % 2));
    expect(days[59].cost).toBeLessThan(60);
  }
});

test.each(BANDITS)("%o does the same whatever the hidden costs were", async (learner) => {
  const seen = async (rows: number[][]) =>
    (await (await traced({ costs: { rows }, learners: [learner] })).days()).map(({ chosen, panel }) => ({
      chosen,
      arms: panel.map(({ share, logAfter, columns }) => [share, logAfter, columns]),
    }));
  const rows = upTo(60).map((day) => upTo(3).map((arm) => ((day * 7 + arm * 3) % 11) / 10));
  const first = await seen(rows);
  const changed = rows.map((row, day) => row.map((cost, arm) => (arm === first[day].chosen ? cost : 1 - cost)));
  expect(await seen(changed)).toEqual(first);
});

/** The exact mean of what the learner pays from here on, over every sequence of draws. */
function meanCost(twin: Twin, rows: readonly number[][], past: Past = []): number {
  const costs = rows[past.length];
  if (!costs) return 0;
  const shares = normalise(twin.logWeights(past, [true, true]));
  const onward = (arm: number): number => meanCost(twin, rows, [...past, dayOfCosts(shares, costs, arm)]);
  return sum(shares.map((share, arm) => share * (costs[arm] + onward(arm))));
}

test.each([{ type: "exp3-loss" }, { type: "exp3-loss", eta: 0.4 }, { type: "exp3", gamma: 0.3 }])(
  "the exact mean cost of %o is within its bound",
  async (learner) => {
    for (const letters of ["AAAAAAAAA", "AAABBBBBB", "ABABABABA"]) {
      const keys = { costs: { rows: costsOf(letters).rows.map((row) => row.map((cost) => 5 * cost - 2)) } };
      const twin = TWINS[learner.type].twin(learner, await factsOf({ n: 2, keys }));
      const { bounds } = (await result({ ...keys, learners: [learner] })).overview;
      expect(meanCost(twin, keys.costs.rows)).toBeLessThan(bounds[1].limit);
    }
  },
);

test("so is EXP3's over 500 days, where the bound says something", async () => {
  const [days, gamma] = [500, 0.1];
  // Only the arm that costs 0 gains weight, so the chance of drawing it depends on its count of draws alone.
  const chances = [0.5];
  for (let log = 0; chances.length <= days;) {
    log += gamma / 2 / chances.at(-1);
    chances.push((1 - gamma) / (1 + Math.exp(-log)) + gamma / 2);
  }
  let law = chances.map((_, draws) => Number(draws === 0));
  for (const _day of upTo(days))
    law = law.map((p, k) => p * (1 - chances[k]) + (k > 0 ? law[k - 1] * chances[k - 1] : 0));
  const mean = sum(law.map((p, draws) => p * (days - draws)));
  const { overview } = await result({
    days,
    costs: { ...costsOf("B"), repeat: true },
    learners: [{ type: "exp3", gamma }],
  });
  expect(mean).toBeLessThan(overview.bounds[1].limit);
  expect(overview.bounds[1].limit).toBeCloseTo((Math.E - 1) * 50 + 20 * Math.LN2, 9);
});

test("pseudo-regret against random costs sums the drawn arms' gaps, or a mix's", async () => {
  const means = [0.7, 0.2, 0.5];
  const world = { days: 50, costs: { columns: means.map((p) => ({ costs: { type: "coin", p } })) } };
  const days = await (await traced({ ...world, learners: [{ type: "exp3" }] })).days();
  expect(days[49].gauges.pseudoRegret).toBeCloseTo(sum(days.map(({ chosen }) => means[chosen] - 0.2)), 12);
  const { record } = await result({ ...world, learners: [{ type: "average" }] });
  expect(record.gauges.pseudoRegret).toBeCloseTo((50 * 0.8) / 3, 12);
});

test.each([
  // Saying ½ costs ½ a day, and Ana 0.2.
  ["absolute", 3],
  // Saying ½ costs ¼ a day.
  ["square", 0.5],
])("pseudo-regret against a coin, under %s loss", async (loss, expected) => {
  const world = { days: 10, experts: OPPOSITES, weather: { type: "coin", p: 0.8 }, loss };
  const { record } = await result({ ...world, learners: [{ type: "average" }] });
  expect(record.gauges.pseudoRegret).toBeCloseTo(expected, 12);
});

test("pseudo-regret follows a law that changes", async () => {
  const phases = [{ days: 10, sequence: { type: "coin", p: 0.1 } }, { sequence: { type: "coin", p: 0.8 } }];
  const world = { days: 30, experts: OPPOSITES, weather: { type: "phases", phases } };
  // Ana's mean total is 9 + 4, and Ben's 1 + 16.
  const { record } = await result({ ...world, learners: [{ type: "constant", expert: "Ben" }] });
  expect(record.gauges.pseudoRegret).toBeCloseTo(4, 12);
});

test("a claim can name each kind of regret, and does not apply where the run lacks it", async () => {
  const claims = ["expectedRegret == 10", "regret == 10", "pseudoRegret <= 0"];
  const world = { days: 120, experts: OPPOSITES, weather: { type: "contrary" }, claims };
  const { record } = await result({ ...world, learners: [{ type: "randomised-weighted-majority" }] });
  expect(record.claims.map(({ holdsToday }) => holdsToday).slice(0, 2)).toEqual([true, false]);
  expect(record.claims[2].status).toBe("not-applicable");
});
