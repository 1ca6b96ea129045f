// The first day on which a learner parts from its reference, and the reference's sums on that day, worked by hand.
import { expect, test } from "vitest";
import { tellDifference } from "../../../core/text/programs";
import { costsOf, OPPOSITES, panelOf, repeat } from "../support/scenarios";
import { type Maker, record } from "./in-process";
import * as p from "./pupils";

const DRDR = { experts: OPPOSITES, weather: "DRDRDRDR" };
const LN2 = { type: "hedge", eta: Math.LN2 };
const always =
  (forecast: number, weights?: number[]): Maker =>
  () => ({ weights, predict: () => forecast, update() {} });

test("gives both forecasts, and the sums of Hedge", async () => {
  // η = √(8 ln 2 / 8), and Ana was wrong once: e^−η = 0.434937, of 1.434937 in all.
  const { difference } = await record(DRDR, p.HEDGE, always(0.5));
  expect(difference).toEqual({
    day: 2,
    expected: expect.closeTo(1 / (1 + Math.exp(Math.sqrt(Math.LN2))), 12),
    actual: 0.5,
    forecastsDiffer: true,
    choice: null,
    weight: null,
    arithmetic: [
      "η = √(8 ln 2 / 8) = 0.832555",
      "Ana: total cost 1, weight exp(−0.832555 × 1) = 0.434937, share 0.303105",
      "Ben: total cost 0, weight exp(−0.832555 × 0) = 1, share 0.696895",
      "forecast = 0.303105 × 1 + 0.696895 × 0 = 0.303105",
    ],
  });
  expect(tellDifference(difference, ["Ana", "Ben"])).toBe(
    "On day 2 your learner forecast 0.5, and the reference 0.30311.",
  );
});

test("finds weights that differ while the forecasts still agree, on whatever scale they are", async () => {
  const world = { experts: panelOf("RR", "DR"), weather: "DR" };
  const agreeing: Maker = () => ({ weights: [50, 50], predict: (forecasts) => p.sum(forecasts) / 2, update() {} });
  const { difference } = await record(world, LN2, agreeing);
  expect(difference).toMatchObject({ day: 2, expected: 1, actual: 1, forecastsDiffer: false });
  expect(difference.weight.actual).toBe(0.5);
  expect(difference.weight.expected).toBeCloseTo(difference.weight.expert === 0 ? 1 / 3 : 2 / 3, 12);
});

test("lets rounding pass, but not a slip in the eighth place", async () => {
  const average = { type: "average" };
  expect((await record(DRDR, average, always(0.5 + 1e-12))).difference).toBeNull();
  expect((await record(DRDR, average, always(0.5 + 1e-8))).difference?.day).toBe(1);
});

test("sets out a vote", async () => {
  expect((await record(DRDR, p.MAJORITY, always(0))).difference.arithmetic.at(-1)).toBe(
    "share for rain = 0.5 × 1 + 0.5 × 0 = 0.5: a tie, and ties say rain",
  );
  expect((await record(DRDR, p.MAJORITY, always(1))).difference.arithmetic).toEqual([
    "Ana: total cost 1, weight 0.5^1 = ½, share 0.333333",
    "Ben: total cost 0, weight 0.5^0 = 1, share 0.666667",
    "share for rain = 0.333333 × 1 + 0.666667 × 0 = 0.333333: under half, so dry",
  ]);
  expect((await record(DRDR, p.HALVING, always(1))).difference.arithmetic.slice(0, 2)).toEqual([
    "Ana: total cost 1, weight 0, as struck off, share 0",
    "Ben: total cost 0, weight kept, as not struck off, share 1",
  ]);
});

test("says when a weight too small to show decides the vote", async () => {
  const [rain, dry] = ["R".repeat(60), "D".repeat(60)];
  const world = { experts: panelOf(`${rain}R`, `${rain}D`, `${dry}D`), weather: `${rain}R` };
  const { day, arithmetic } = (await record(world, p.MAJORITY, always(1))).difference;
  expect(day).toBe(61);
  expect(arithmetic.at(-1)).toMatch(/= 0\.5: just under half, so dry$/);
});

test("gives shares alone against cost vectors", async () => {
  const make = p.pupil(p.STYLES["shifted logs"], { factor: () => 1 });
  expect((await record({ costs: costsOf("AB") }, p.POWER, make)).difference).toMatchObject({
    day: 2,
    expected: null,
    actual: null,
    arithmetic: [
      "Expert 1: total cost 1, weight (1 − 0.2)^1 = 0.8, share 0.444444",
      "Expert 2: total cost 0, weight (1 − 0.2)^0 = 1, share 0.555556",
    ],
  });
});

test("leaves sleepers out of the sum", async () => {
  const world = { experts: panelOf([0.2, 0.2], [null, 0.9], [0.6, 0.6]), weather: "DR" };
  expect((await record(world, LN2, always(0))).difference.arithmetic.slice(1)).toEqual([
    "Expert 2: asleep, so no share",
    "Expert 3: total cost 0, weight exp(−0.693147 × 0) = 1, share 0.5",
    "forecast = 0.5 × 0.2 + 0.5 × 0.6 = 0.4",
  ]);
});

test("shows the heaviest of a large panel", async () => {
  const experts = [
    { count: 8, forecasts: repeat("R") },
    { name: "Good", count: 2, forecasts: repeat("D") },
  ];
  const { arithmetic } = (await record({ experts, weather: "DD" }, LN2, always(0.8))).difference;
  expect(arithmetic.map((line) => line.split(":")[0])).toEqual([
    "Expert 1",
    "Expert 2",
    "Good 1",
    "Good 2",
    "and likewise for the other 6",
    "forecast = 0.0833333 × 1 + 0.0833333 × 1 + 0.166667 × 0 + 0.166667 × 0 + … = 0.666667",
  ]);
});

test("holds a chosen expert against a reference that chooses too", async () => {
  const stubborn: Maker = () => ({ choose: () => 0, observe() {} });
  const { difference, diagnosis } = await record({ costs: costsOf("BAAA") }, { type: "follow-the-leader" }, stubborn);
  expect(difference).toMatchObject({ day: 4, weight: null, choice: { expert: 0, expected: 1 } });
  expect(diagnosis).toBeNull();
});
