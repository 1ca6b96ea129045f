// How numbers and days are told.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatApart,
  formatExact,
  formatNumber,
  formatParameter,
  formatShare,
  formatWeight,
  toTex,
} from "../../core/text/numbers";
import { formatAgainst } from "../../core/trace/proof";
import { OPPOSITES, panelOf, result, traced, tryLoad } from "./support/scenarios";

function read(formatted: string): number {
  return Number(formatted.replaceAll("−", "-"));
}

describe("numbers", () => {
  test.each([
    [formatNumber(1166.6667), "1166.67"],
    [formatNumber(12.041, "up"), "12.05"],
    [formatNumber(-12.049, "up"), "−12.04"],
    [formatNumber(0.1 + 0.2, "up"), "0.3"],
    [formatNumber(517080014468021, "up"), "517080014468021"],
    [formatNumber(0.0012345), "0.00123"],
    [formatNumber(9.999e-7), "1e−6"],
    [formatNumber(-0), "0"],
    [formatExact(1 / 3), "⅓"],
    [formatExact(-3 / 16), "−3/16"],
    [formatExact(0.3333), "0.333"],
    [formatWeight(-3 * Math.LN2), "⅛"],
    [formatWeight(9000 * Math.log(0.9)), "1.52e−412"],
    [formatWeight(Math.log(449886983511792.6)), "4.5e14"],
    [formatWeight(Math.log(1024)), "1024"],
    [formatWeight(null), "0"],
    [formatShare(1e-30), "<0.1%"],
    [formatShare(0.99999), ">99.9%"],
    [formatParameter(0.9999), "0.9999"],
    [formatApart(1.00001, 1.00002).join(" "), "1.00001 1.00002"],
    [toTex("−⅓"), "-\\tfrac{1}{3}"],
    [toTex("1.5e−7"), "1.5{\\times}10^{-7}"],
  ])("%s reads %s", (formatted, expected) => {
    expect(formatted).toBe(expected);
  });

  const anySize = fc
    .tuple(fc.integer({ min: -9_999_999, max: 9_999_999 }), fc.integer({ min: -20, max: 12 }))
    .map(([digits, power]) => digits * 10 ** power);

  test("a figure that is rounded up or down is itself a bound, and a close one", async () => {
    const property = fc.property(anySize, (value) => {
      const [low, high] = [read(formatNumber(value, "down")), read(formatNumber(value, "up"))];
      const noise = 1e-11 * Math.abs(value);
      return low <= value + noise && value - noise <= high && high - low <= 0.0101 * Math.abs(value);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test("a cost reads as over its limit just when it is", async () => {
    const property = fc.property(anySize, fc.constantFrom(-1e-3, -1e-7, -1e-13, 0, 1e-13, 1e-5), (cost, gap) => {
      const [paid, limit] = formatAgainst(cost, cost + gap * Math.max(1, Math.abs(cost))).map(read);
      return paid > limit === gap < -1e-9;
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

const splitter = { days: 6, experts: 16, weather: { type: "splitter" } };
const disagree = { experts: OPPOSITES, weather: "DRR" };

test.each([
  [
    "weighted-majority",
    disagree,
    1,
    "Rain and dry tied at a weight of 1 each, so the station said *rain*. The day was *dry*: mistake 1. Ana was wrong, and so falls to a weight of ½.",
  ],
  [
    "weighted-majority",
    disagree,
    2,
    "Dry had 66.7% of the weight, so the station said *dry*. The day brought *rain*: mistake 2. Ben was wrong, and so falls to a weight of ½.",
  ],
  [
    "weighted-majority",
    disagree,
    3,
    "Rain and dry tied at a weight of ½ each, so the station said *rain*. The day brought *rain*, so it was right. Ben was wrong, and so falls to a weight of ¼. Ana takes the lead.",
  ],
  [
    "halving",
    splitter,
    2,
    "Rain and dry tied at a weight of 4 each, so the station said *rain*. The day was *dry*: mistake 2. Of the 8 who were left, 4 were wrong and are struck off, which leaves 4. The lead passes to 4 experts who are level.",
  ],
  [
    "halving",
    disagree,
    2,
    "Dry had 100% of the weight, so the station said *dry*. The day brought *rain*: mistake 2. Ben was wrong. That left nobody, so everyone is reinstated.",
  ],
  [
    "follow-the-leader",
    disagree,
    2,
    "The station followed Ben and said *dry*. The day brought *rain*: mistake 2. Ben was wrong.",
  ],
  [
    "average",
    { experts: panelOf([0.7, 1], [0.9, 1], [null, 1]), weather: "RR" },
    1,
    "The station mixed the experts' forecasts into an *80%* chance of rain. The day brought *rain*, which cost 0.2. Best today: Expert 2, at a cost of 0.1. Asleep: 1 expert.",
  ],
  [
    "average",
    { experts: panelOf([10], [14]), weather: [13], loss: "square" },
    1,
    "The learner mixed the experts' forecasts into *12*. The outcome was *13*, which cost 1. Best today: Expert 2, at a cost of 1.",
  ],
  [
    "hedge",
    { costs: { rows: [[-1, 0.5]] } },
    1,
    "The learner spread its weight evenly and gained *¼*. Best today: Expert 1, at a cost of −1.",
  ],
  [
    "randomised-weighted-majority",
    disagree,
    2,
    "The station drew Ben (a chance of 66.7%), who said *dry*. The day brought *rain*: mistake 2. Ben was wrong, and so falls to a weight of ½. The expected cost, averaged over the draw, was ⅔.",
  ],
  [
    "exp3",
    { costs: { rows: [[0.25, 1]] } },
    1,
    "The learner drew Arm 1 (a chance of 50%) and paid *¼*. The other costs stayed hidden. The reward of Arm 1, which is 1 − cost, is divided by its chance to give the estimate ¾ ÷ ½ = 1.5; the other estimates are 0. The expected cost, averaged over the draw, was 5/8.",
  ],
  [
    "hedge",
    {
      days: 1,
      game: {
        payoffs: [
          [3, 0],
          [1, 2],
        ],
        opponent: { type: "best-response" },
      },
    },
    1,
    "The row player mixed evenly, and the column player played Column 2. The payoff was *1*. The averaged strategies put the game's value between 1 and 2.",
  ],
  [
    "adaboost",
    { boosting: { points: [[1], [2], [3], [4], [5]], labels: [-1, -1, 1, 1, -1] } },
    1,
    "The best stump says *+1 if x1 > 2.5, else −1*. It is wrong on 1 of 5 examples, with 20% of the weight, and gets a vote of 0.693. Weights are multiplied by 2 where it is wrong, and divided by that where it is right.",
  ],
])("the day's sentence for %s (%#)", async (type, world, day, expected) => {
  const { sentence } = (await result({ ...world, learners: [{ type }] }, day)).record;
  expect(sentence.map(({ text, strong }) => (strong ? `*${text}*` : text)).join("")).toBe(expected);
});

test("the proof has today's numbers in it", async () => {
  const { proof } = (await result({ ...disagree, learners: [{ type: "weighted-majority" }] }, 2)).record;
  // W goes from 3/2 to 1, the best weight is ½, and the ceiling is 2·(¾)².
  expect(proof.map(({ numbers }) => numbers)).toEqual([
    "\\tfrac{2}{3} \\le \\tfrac{3}{4}",
    "\\tfrac{1}{2} \\le 1 \\le 1.13",
    "2 \\le 2.41\\,(1 + 1) \\approx 4.82",
  ]);
});

test.each([
  ["auto", 'Unknown eta "auto". Use a number, a formula such as "sqrt(ln(n) / T)", "tuned", "doubling" or "anytime".'],
  ["anytme", 'Unknown eta "anytme". Did you mean "anytime"?'],
  ["1 / ln(t)", 'This comes to ∞ on day 1, but "eta" must be from 1e−15 to 1e15. Days count from t = 1.'],
  ["sqrt(2.5 - t)", 'This is not a number on day 3, but "eta" must be from 1e−15 to 1e15.'],
])("the rate %s is refused, with the mend", async (eta, message) => {
  expect((await tryLoad({ ...disagree, learners: [{ type: "hedge", eta }] })).problems).toMatchObject([{ message }]);
});

test("in symmetric self-play the cost reads 0, and not as what rounding has left of it", async () => {
  const hedge = { type: "hedge", eta: 0.2, prior: [3, 2, 1] };
  const payoffs = [
    [0, -1, 1],
    [1, 0, -1],
    [-1, 1, 0],
  ];
  const trace = await traced({
    days: 50,
    game: { payoffs, opponent: hedge },
    learners: [hedge],
    claims: ["cost <= 1"],
  });
  for (const bound of trace.learner.bounds.keys()) {
    const days = await trace.days({ bound });
    expect(days.map(({ cost }) => cost)).toEqual(Array(50).fill(0));
    const shown = days.map(({ paid, bounds, claims, proof, sentence }) => [paid, bounds, claims, proof, sentence]);
    expect(JSON.stringify([trace.learner, shown]).match(/.{80}(e[-−]|\^\{-)1[5-9].{20}/)?.[0]).toBeUndefined();
  }
});

test("a tiny cost is kept where nothing can cancel", async () => {
  const { record } = await result(
    {
      costs: {
        rows: [
          [1e-20, 1e-20],
          [0, 1],
        ],
      },
      learners: [{ type: "average" }],
    },
    1,
  );
  expect(record.cost).toBe(1e-20);
});
