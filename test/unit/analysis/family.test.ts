// Comparison, diagnosis and the search, across the courses' conventions and the whole family of learners.
import { describe, expect, test } from "vitest";
import { findCounterexample } from "../../../core/analysis/counterexample/search";
import { diagnoseShortfall } from "../../../core/analysis/diagnosis/diagnose";
import { hasFailed, resultOf } from "../../../core/trace/result";
import { load, OPPOSITES, repeat } from "../support/scenarios";
import { inProcess, type Maker, record, withProgram } from "./in-process";
import * as p from "./pupils";

const root =
  (top: number, shift = 0) =>
  ({ t }: p.Clock): number =>
    Math.sqrt(top / (t + shift));
const onTotals = (rate: (clock: p.Clock) => number): Maker => p.fromTotals(true, p.softmin(rate));
const inPlace = (rate: (clock: p.Clock) => number): Maker =>
  p.pupil(p.STYLES["normalised daily"], { factor: p.atRate(rate) });
const OWN = { type: "hedge", eta: "sqrt(0.3 / t)" };
const OWN_IN_PLACE = { ...OWN, apply: "in-place" };
const REWARDS = { days: 100, rewards: { columns: [{ count: 3, rewards: { type: "uniform" } }] } };
const GAME = {
  days: 100,
  game: {
    payoffs: [
      [1, 0, 0.3],
      [0.2, 0.9, 0],
      [0, 0.4, 0.8],
    ],
  },
};
const VECTORS = [p.COSTS, REWARDS, GAME];

/** It learns by `step`, from its shares, the day's costs and a memory of its own. */
function learning(step: (shares: number[], costs: number[], memory: Record<string, number[]>) => number[]): Maker {
  return (n) => {
    const zeros = (): number[] => new Array(n).fill(0);
    const memory = { sums: zeros(), squares: zeros(), one: [0] };
    let shares = zeros().fill(1 / n);
    return {
      distribute: () => shares,
      observe(costs) {
        const weights = step(shares, costs, memory);
        shares = weights.map((weight) => weight / p.sum(weights));
      },
    };
  };
}

const softmin = (totals: number[], eta: number): number[] =>
  totals.map((total) => Math.exp(-eta * (total - Math.min(...totals))));

const RIGHT: [like: object, Maker][] = [
  [
    { type: "fixed-share", eta: 0.5, alpha: 0.1 },
    learning((shares, costs) => {
      const kept = shares.map((share, i) => share * Math.exp(-0.5 * costs[i]));
      return kept.map((each) => 0.9 * each + (0.1 * (p.sum(kept) - each)) / (kept.length - 1));
    }),
  ],
  [
    { type: "optimistic-hedge", eta: 0.5 },
    learning((_, costs, memory) => {
      memory.sums = memory.sums.map((sum, i) => sum + costs[i]);
      return softmin(
        memory.sums.map((sum, i) => sum + costs[i]),
        0.5,
      );
    }),
  ],
  [
    { type: "adahedge" },
    learning((shares, costs, memory) => {
      const [log, [gaps]] = [Math.log(costs.length), memory.one];
      const mixLoss =
        gaps === 0
          ? Math.min(...costs)
          : (-Math.log(
              p.plainSum(
                shares,
                costs.map((cost) => Math.exp((-log / gaps) * cost)),
              ),
            ) *
              gaps) /
            log;
      memory.one[0] += p.plainSum(shares, costs) - mixLoss;
      memory.sums = memory.sums.map((sum, i) => sum + costs[i]);
      return softmin(memory.sums, log / memory.one[0]);
    }),
  ],
  [
    { type: "ml-poly" },
    learning((shares, costs, memory) => {
      const regrets = costs.map((cost) => p.plainSum(shares, costs) - cost);
      memory.sums = memory.sums.map((sum, i) => sum + regrets[i]);
      memory.squares = memory.squares.map((sum, i) => sum + regrets[i] ** 2);
      memory.one[0] = Math.max(memory.one[0], ...regrets.map((regret) => regret ** 2));
      return memory.sums.map((sum, i) => Math.max(0, sum) / (memory.one[0] + memory.squares[i]));
    }),
  ],
  [
    { type: "randomised-weighted-majority", beta: 0.8 },
    learning((shares, costs) => shares.map((share, i) => share * 0.8 ** costs[i])),
  ],
  [OWN, onTotals(root(0.3))],
  [OWN_IN_PLACE, inPlace(root(0.3))],
];

describe.each(RIGHT)("like %j", (like, make) => {
  test("a right learner matches, and every other differs", async () => {
    for (const world of VECTORS) {
      expect(await record(world, like, make)).toMatchObject({ difference: null, diagnosis: null, failure: null });
      for (const [, other] of RIGHT.filter((each) => each[1] !== make))
        expect((await record(world, like, other)).difference.day).toBeLessThanOrEqual(3);
    }
  });
});

test("an algorithm that is no known fault is never named as one", async () => {
  for (const [, make] of RIGHT.slice(0, 4)) {
    for (const world of VECTORS) {
      for (const like of [undefined, p.HEDGE, OWN, OWN_IN_PLACE]) {
        const scenario = await load(withProgram(world, like));
        expect(diagnoseShortfall(scenario, scenario.learners[0], await record(world, like, make))).toBeNull();
      }
    }
  }
});

test.each<[string, string, object, Maker]>([
  ["rate-in-place", "η = sqrt(0.3 / t)", OWN, inPlace(root(0.3))],
  ["rate-on-totals", "works in place", OWN_IN_PLACE, onTotals(root(0.3))],
  ["day-off-by-one", "t + 1 for t", OWN, onTotals(root(0.3, 1))],
  ["day-off-by-one", "t + 1 for t", OWN_IN_PLACE, inPlace(root(0.3, 1))],
  ["wrong-rate", "is 2 times", OWN, onTotals(root(1.2))],
  ["wrong-rate", "is 0.5 times", OWN_IN_PLACE, inPlace(root(0.075))],
  ["wrong-rate", "changes with t", OWN, onTotals(() => 0.2)],
  ["wrong-rate", "the reference by exp", OWN_IN_PLACE, inPlace(({ t }) => 0.3 / t)],
  ["wrong-sign", "wrong sign", OWN_IN_PLACE, inPlace((clock) => -root(0.3)(clock))],
  ["rate-on-totals", "works in place", { ...p.ANYTIME, apply: "in-place" }, p.anytime(true)],
])("%s is named (%s) against %j", async (fault, says, like, make) => {
  for (const world of [p.CHANCES, p.COSTS, REWARDS, GAME])
    expect((await record(world, like, make)).diagnosis).toEqual({ fault, message: expect.stringContaining(says) });
});

test("the tie rule and the factor are those of the reference", async () => {
  const world = { days: 20, experts: OPPOSITES, weather: repeat("DR") };
  const voter = p.pupil(p.STYLES["normalised daily"], { factor: (cost) => 0.5 ** cost, answer: p.majority });
  const messageOf = async (...given: Parameters<typeof record>) => (await record(...given)).diagnosis?.message;
  expect(await messageOf(world, { ...p.MAJORITY, ties: "dry" }, voter)).toContain("Ties say dry");
  expect(await messageOf(world, { type: "follow-the-leader", ties: "last" }, p.leader(true))).toContain(
    "highest index",
  );
  expect(await messageOf(p.COSTS, { type: "randomised-weighted-majority" }, RIGHT[4][1])).toContain("β = 0.8");
});

test("charging 2 for a mistake in signs is named", async () => {
  const { diagnosis } = await record({ ...p.VOTES.noisy, signs: true }, p.HEDGE, onTotals(p.tuned));
  expect(diagnosis.message).toContain("= 2 in place of 1");
});

describe("the search", () => {
  async function search(source: object, make: Maker = () => ({})) {
    let runs = 0;
    const host = {
      launch: inProcess(make),
      now: () => runs,
      pause: async () => runs++,
      progress() {},
      signal: new AbortController().signal,
    };
    return findCounterexample(await load(source), { learner: 0, goal: "strongest", seconds: 0.1 }, host);
  }
  const calm = { days: 20, rewards: { rows: [[1, 1]], repeat: true } };
  const agreed = { days: 20, signs: true, experts: [{ count: 2, forecasts: repeat([1]) }], weather: repeat([1]) };

  test.each<[object, string, Maker?]>([
    [{ ...calm, learners: [{ type: "follow-the-leader" }], claims: ["reward >= bestReward - 2"] }, "rewards"],
    [{ ...calm, learners: [{ type: "exp3" }], claims: ["expectedRegret <= 1"] }, "rewards"],
    [{ ...calm, learners: [{ type: "ucb1" }], claims: ["regret <= 2"] }, "rewards"],
    [withProgram(calm, OWN), "rewards", inPlace(root(0.3))],
    [withProgram(agreed, p.HEDGE), "signs", p.leader(true)],
  ])("breaks %j in its own notation", async (source, key, make) => {
    const { text } = (await search(source, make)).found;
    const scenario = await load(text);
    expect(JSON.parse(text)).toHaveProperty(key);
    expect(
      hasFailed(await resultOf(scenario, scenario.learners[0], scenario.world.setting.days, inProcess(make))),
    ).toBe(true);
  });

  test.each([
    ...RIGHT.slice(0, 6).map(([like]) => like),
    { type: "exp3" },
    { type: "exp3-loss" },
    { type: "random" },
    { type: "constant" },
  ])("finds nothing against %j", async (learner) => {
    const { found, tried } = await search({ ...calm, learners: [learner], claims: ["regret <= 20"] });
    expect([found, tried.runs]).toEqual([null, 100]);
  });

  test.each([
    [GAME, "the opponent sets the costs"],
    [{ boosting: { points: [[1], [2]], labels: [1, -1] } }, "the best stump sets the costs"],
    [{ ...calm, learners: [{ type: "ucb1" }] }, "on the mean over seeds"],
    [{ ...calm, learners: [{ type: "constant", expert: "Expert 2" }] }, "as a number"],
  ])("refuses %j", (source, why) => expect(search(source)).rejects.toThrow(why));
});
