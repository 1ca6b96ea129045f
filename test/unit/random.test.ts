// Stored scenarios depend on every draw, so these values can never change. They come from a second implementation.
import { describe, expect, test } from "vitest";
import { RandomStream } from "../../core/worlds/random";
import { traced } from "./support/scenarios";

const learners = [{ type: "average" }];

function draw(seed: number, stream: number, day: number, member: number): number {
  const random = new RandomStream(seed, stream);
  random.seek(day);
  return random.draw(member);
}

/** The weather, and then each expert's forecasts. */
async function letters(experts: object[]): Promise<string[]> {
  const days = await (await traced({ seed: 7, days: 24, experts, weather: { type: "coin", p: 0.4 }, learners })).days();
  const rows = days.map(({ outcome, panel }) => [outcome, ...panel.map(({ forecast }) => forecast)]);
  return rows[0].map((_, column) => rows.map((row) => "DR"[Number(row[column])]).join(""));
}

test.each([
  [0, 0, 1, 0, 3196798653],
  [0, 0, 2, 0, 4149652209],
  [0, 1, 1, 0, 2267724434],
  [0, 1, 1, 1, 1752646243],
  [1, 0, 1, 0, 4210974427],
  [2 ** 31, 2, 77, 5, 1957486053],
  [2 ** 32, 0, 1, 0, 2414428712],
  [Number.MAX_SAFE_INTEGER, 100_000, 10_000_000, 99_999, 3961938429],
])("seed %i, stream %i, day %i and member %i draw %i / 2^32", (seed, stream, day, member, golden) => {
  expect(draw(seed, stream, day, member)).toBe(golden / 2 ** 32);
});

describe("generators", () => {
  const WEATHER = "DDRDDDRRDRRDRRRDRDDRDDDD";
  const COINS = ["DDDDRDDDRRRRDRRRRDRRRRRD", "DDRRRDRRDDRRRDRDRRDDDRDR"];
  const NOISY = "RDRDDRRDDRRDRDRDRDRDDDDD";
  const coin = { type: "coin" };
  const noisy = { forecasts: { type: "noisy", errorRate: 0.25 } };

  test("coins and noisy experts are pinned", async () => {
    expect(await letters([{ count: 2, forecasts: coin }, noisy])).toEqual([WEATHER, ...COINS, NOISY]);
  });

  test("resizing a group leaves every other draw alone", async () => {
    expect(await letters([{ forecasts: coin }, noisy])).toEqual([WEATHER, COINS[0], NOISY]);
  });

  test("a phase draws by the scenario's day, not its own", async () => {
    const forecasts = { type: "phases", phases: [{ sequence: "RRRR" }, { sequence: coin }] };
    expect((await letters([{ forecasts }]))[1]).toBe(`RRRR${COINS[0].slice(4)}`);
  });

  test("uniform numbers are pinned, and the seed is 0 by default", async () => {
    const columns = [{ count: 2, costs: { type: "uniform", low: -1, high: 3 } }];
    const days = await (await traced({ days: 2, costs: { columns }, learners })).days();
    expect(days.flatMap(({ panel }) => panel.map(({ cost }) => cost))).toEqual([
      1.1119829583913088, 0.6322790114209056, 0.13903595134615898, -0.17215861566364765,
    ]);
  });
});

test.each<[string, (i: number, second: number) => number]>([
  ["consecutive days", (i, second) => draw(0, 0, 2 * i + second, 0)],
  ["neighbours on one day", (i, second) => draw(0, 1, 1, 2 * i + second)],
  ["two members over the days", (i, second) => draw(0, 1, i, second)],
  ["a member today and the next one yesterday", (i, second) => draw(0, 1, i + second, 1 - second)],
  ["two streams", (i, second) => draw(0, second, i, 0)],
  ["adjacent seeds", (i, second) => draw(second, 0, i, 0)],
  ["the first day of many seeds", (i, second) => draw(2 * i + second, 0, 1, 0)],
  ["a seed and a stream swapped", (i, second) => draw(second, 1 - second, i, 0)],
])("draws are uniform and independent across %s", (_, value) => {
  const [side, expected] = [16, 200];
  const counts = new Array(side * side).fill(0);
  for (let i = 1; i <= expected * counts.length; i++) {
    counts[Math.floor(value(i, 0) * side) * side + Math.floor(value(i, 1) * side)]++;
  }
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = counts.length - 1;
  expect(Math.abs(chiSquare - freedom) / Math.sqrt(2 * freedom)).toBeLessThan(3.5);
});
