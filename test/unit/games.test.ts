// Matches against a naive two-player loop, and the game's value against brute force.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { GameScene } from "../../core/trace/scene";
import { solved, transpose } from "./naive/games";
import { dayOfCosts } from "./naive/replay";
import { type Day, dot, type Facts, normalise, type Spec, sum, totalOf, upTo } from "./naive/twin";
import { canPlay, TWINS } from "./naive/twins";
import { assertAgree, within } from "./support/numbers";
import { load, result, traced } from "./support/scenarios";
import { matrixOf } from "./support/worlds";

const DAYS = 8;
const [LOW, HIGH] = [-1.3, 3];
const PAYOFFS = [
  [3, -1.3, 0.4],
  [-1, 2.1, 0.7],
];

function factsFor(n: number): Facts {
  const flags = { votes: false, zeroOne: false, sleepers: false, adaptive: true, boosting: false };
  return { n, horizon: DAYS, low: LOW, high: HIGH, ...flags };
}

const PLAYERS: Spec[] = Object.entries(TWINS)
  .map(([type, { variants }]) => ({ type, ...variants[0] }))
  .concat({ type: "hedge", eta: "2 / sqrt(t)", apply: "in-place" })
  .filter((spec) => canPlay(spec, factsFor(2)));

interface Player {
  strategy(against: number[]): number[];
  learn(day: Day): void;
  /** The regret that its first theorem allows; null if none holds on every run. */
  allowance(): number | null;
}

function playerOf(spec: Spec, n: number): Player {
  if (spec.type === "fixed") return { strategy: () => [0.25, 0, 0.75], learn() {}, allowance: () => null };
  if (spec.type === "best-response") {
    const strategy = (rows: number[]): number[] => {
      const payoffs = transpose(PAYOFFS).map((column) => dot(rows, column));
      return upTo(n).map((j) => Number(j === payoffs.indexOf(Math.min(...payoffs))));
    };
    return { strategy, learn() {}, allowance: () => 0 };
  }
  const twin = TWINS[spec.type].twin(spec, factsFor(n));
  const past: Day[] = [];
  return {
    strategy: () => normalise(twin.logWeights(past, Array(n).fill(true))),
    learn: (day) => past.push(day),
    allowance() {
      const limit = twin.bounds["Regret bound"] ?? twin.bounds["Classic theorem"] ?? Object.values(twin.bounds)[0];
      const first = limit(past, 0) === null ? twin.bounds["Regret bound"] : limit;
      if (twin.draws || !first) return null;
      return (
        Math.min(...upTo(n).map((i) => Number(first(past, i)))) - Math.min(...upTo(n).map((i) => totalOf(past, i)))
      );
    },
  };
}

function assertAll(what: string, actual: readonly number[], expected: readonly number[]): void {
  for (const [i, each] of expected.entries()) assertAgree(what, actual[i], each);
}

async function checkMatch(learner: Spec, opponent: Spec): Promise<void> {
  const trace = await traced({ days: DAYS, game: { payoffs: PAYOFFS, opponent }, learners: [learner] });
  const [row, column] = [playerOf(learner, 2), playerOf(opponent, 3)];
  const plays: [number[], number[]][] = [];
  for (const { day, gauges, bounds, proof } of await trace.days({ bound: 0 })) {
    const on = `against ${opponent.type} on day ${day}`;
    const scene = (await trace.scene(day)) as GameScene;
    const p = row.strategy([]);
    const q = column.strategy(p);
    assertAll(`A row's share ${on}`, scene.row.strategy, p);
    assertAll(`A column's share ${on}`, scene.column.strategy, q);
    const [drawnRow, drawnColumn] = [scene.row.play, scene.column.play].map((play) =>
      play.includes(1) ? play.indexOf(1) : null,
    );
    const [x, y] = [drawnRow === null ? p : [...scene.row.play], drawnColumn === null ? q : [...scene.column.play]];
    row.learn(
      dayOfCosts(
        p,
        PAYOFFS.map((line) => LOW + HIGH - dot(line, y)),
        drawnRow,
      ),
    );
    column.learn(
      dayOfCosts(
        q,
        transpose(PAYOFFS).map((line) => dot(line, x)),
        drawnColumn,
      ),
    );
    plays.push([x, y]);

    const [P, Q] = [0, 1].map((side) => transpose(plays.map((both) => both[side])).map((each) => sum(each) / day));
    assertAll(`An average ${on}`, [...scene.row.average, ...scene.column.average], [...P, ...Q]);
    const lower = Math.min(...transpose(PAYOFFS).map((line) => dot(line, P)));
    const upper = Math.max(...PAYOFFS.map((line) => dot(line, Q)));
    const payoff =
      sum(
        plays.map(([x, y]) =>
          dot(
            x,
            PAYOFFS.map((line) => dot(line, y)),
          ),
        ),
      ) / day;
    const { value, optimal } = trace.overview.game;
    const distance = Math.hypot(...P.map((share, i) => share - optimal[i]));
    const naive = { lower, upper, gap: upper - lower, payoff, exploitability: value - lower, distance };
    for (const [name, expected] of Object.entries(naive)) assertAgree(`The ${name} ${on}`, gauges[name], expected);

    const [ours, theirs] = [row.allowance(), column.allowance()];
    const limit = ours === null || theirs === null ? null : (ours + theirs) / day;
    assertAgree(`The limit on the gap ${on}`, bounds[0].limit, limit);
    assert.equal(bounds[0].status, limit === null ? "not-applicable" : "holds");
    assert(
      within(upper - lower, limit ?? Infinity) && proof.every(({ holds }) => holds),
      `The gap's proof fails ${on}`,
    );
  }
}

test.each(PLAYERS)("$type plays every opponent as a naive loop does", async (learner) => {
  for (const opponent of [...PLAYERS, { type: "best-response" }, { type: "fixed", strategy: [1, 0, 3] }])
    await checkMatch(learner, opponent);
});

test("the value is that of brute force, and a strategy that is called the only optimal one is", async () => {
  const property = fc.property(fc.integer({ min: 1, max: 4 }).chain(matrixOf), async (payoffs) => {
    const { game } = (await load({ days: 1, game: { payoffs } })).world;
    const { value, optimal } = solved(payoffs);
    assertAgree("The value", game.value, value);
    for (const corner of game.optimal ? optimal : []) assertAll("An optimal share", game.optimal, corner);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [
    "rock, paper, scissors",
    [
      [0, -1, 1],
      [1, 0, -1],
      [-1, 1, 0],
    ],
    0,
    [1 / 3, 1 / 3, 1 / 3],
  ],
  [
    "a rectangular game",
    [
      [3, -1, 4],
      [-2, 1, 5],
    ],
    1 / 7,
    [3 / 7, 4 / 7],
  ],
  [
    "a saddle point",
    [
      [2, 3],
      [1, 5],
    ],
    2,
    [1, 0],
  ],
  [
    "a repeated row",
    [
      [1, 0],
      [0, 1],
      [0, 1],
    ],
    0.5,
    null,
  ],
  [
    "a constant game",
    [
      [5, 5],
      [5, 5],
    ],
    5,
    null,
  ],
])("%s is solved", async (_, payoffs, value, optimal) => {
  const { game } = (await load({ days: 1, game: { payoffs } })).world;
  expect(game.value).toBeCloseTo(value, 11);
  expect(game.optimal).toEqual(optimal?.map((share) => expect.closeTo(share, 11)) ?? null);
});

test("a best response sees the chances, and never the coin", async () => {
  const game = {
    payoffs: [
      [1, 0],
      [0, 1],
    ],
    opponent: { type: "best-response" },
  };
  const { record } = await result({ days: 2000, game, learners: [{ type: "random" }] });
  // One that saw the draw would hold the payoff to 0. The standard error is 0.011.
  expect(Math.abs(record.gauges.payoff - 0.5)).toBeLessThan(0.05);
});

test("the two players' coins are independent", async () => {
  const game = {
    payoffs: [
      [1, 0],
      [0, 1],
    ],
    opponent: { type: "random" },
  };
  const { record } = await result({ days: 2000, game, learners: [{ type: "random" }] });
  expect(Math.abs(record.gauges.payoff - 0.5)).toBeLessThan(0.05);
});

test("a mix that rounds to just outside the payoffs' range breaks no bound", async () => {
  const top = 6157745.912744545;
  const opponent = { type: "average", prior: [0.000013656486166523974, 0.8858877225640918, 0.008248999428814572] };
  for (const payoff of upTo(20).map((k) => top + k / 7)) {
    const game = {
      payoffs: [
        [0, 0, 0],
        [payoff, payoff, payoff],
      ],
      opponent,
    };
    const { overview } = await result({ days: 2, game, learners: [{ type: "hedge", eta: 0.7, prior: [6e-6, 0.77] }] });
    expect(overview.bounds.map(({ status }) => status)).not.toContain("violated");
  }
});

test("a strategy that stays at equilibrium is at no distance from it, however long the run", async () => {
  const game = {
    payoffs: [
      [1, 0, 1],
      [0, 1, 1],
    ],
  };
  const { record } = await result({ days: 40_000, game });
  expect(record.gauges.distance).toBe(0);
});
