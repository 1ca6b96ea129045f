import { expect, test } from "vitest";
import type { ClaimInfo } from "../../core/trace/source";
import { results } from "./support/scenarios";

// The average pays ½, 0 and 0. The experts' totals are (0, 1), (1, 0) and (0.5, 0.5).
const costs = {
  rows: [
    [0, 1],
    [1, -1],
    [-0.5, 0.5],
  ],
};

async function judge(claim: string, day = 3, learners: object[] = [{ type: "average" }]): Promise<ClaimInfo[]> {
  return (await results({ costs, learners, claims: [claim] }, day)).map(({ overview }) => overview.claims[0]);
}

test.each([
  ["1 + 2 * t", 7],
  ["12 / t / 2", 2],
  ["10 - t - 2", 5],
  ["2 * t ^ 2", 18],
  ["2 ^ t ^ 2", 512],
  ["t ** 2", 9],
  ["-t^2", -9],
  ["(-t)^2", 9],
  ["-(t)^2", -9],
  ["-(t + 1)^2", -16],
  ["-abs(t)^2", -9],
  ["max(-t^2, -20)", -9],
  ["abs(-t)^2", 9],
  ["1 - -t^2", 10],
  ["2 * -t^2", -18],
  ["-t^2 + 1", -8],
  ["2^-t", 0.125],
  ["2^-n^2", 0.0625],
  ["t^1/2", 1.5],
  ["2 × t − 1", 5],
  ["1e1 + .5", 10.5],
  ["sqrt(16) + ln(exp(2)) + log2(8) + floor(1.5) + ceil(1.5) + min(5, t, 4)", 15],
])("%s is %d when t is 3 and n is 2", async (expression, value) => {
  expect((await judge(`cost <= ${expression}`))[0].right).toBe(value);
});

test.each(Object.entries({ cost: 0.5, best: 0, regret: 0.5, t: 2, T: 3, n: 2 }))(
  "on day 2, %s is %d",
  async (name, value) => {
    expect((await judge(`${name} <= 9`, 2))[0].left).toBe(value);
  },
);

test.each([
  ["t <= 2", 3],
  ["t ≤ 2", 3],
  ["t < 2", 2],
  ["2 >= t", 3],
  ["2 > t", 2],
  ["t == 1", 2],
  ["t = t", null],
  ["0.1 + 0.2 <= 0.3", null],
  ["0.1 + 0.2 == 0.3", null],
  ["0.3 < 0.1 + 0.2", 1],
  ["cost <= 1 / 0", null],
  ["cost <= sqrt(2 - t) + 9", 3],
  ["cost >= 0 / 0", 1],
  ["1 / 0 <= cost", 1],
])("%s first fails on day %s", async (claim, firstViolation) => {
  expect((await judge(claim))[0]).toMatchObject({ firstViolation, status: firstViolation ? "violated" : "holds" });
});

test("a claim stays violated after it comes true again", async () => {
  expect((await judge("abs(t - 2) >= 1"))[0]).toMatchObject({
    status: "violated",
    firstViolation: 2,
    holdsToday: true,
  });
});

test.each([
  ["cost <= expert + 1", 2, { status: "holds", expert: 1, right: 1 }],
  ["expert >= cost - 1", 2, { status: "holds", expert: 1, left: 0 }],
  ["expertAbs <= 2", 3, { firstViolation: 3, expert: 1, left: 2.5 }],
  ["sqrt(0.5 - expert) <= 9", 1, { status: "violated", expert: 1, left: null }],
])("%s must hold for every expert, and names the closest", async (claim, day, expected) => {
  expect((await judge(claim, day))[0]).toMatchObject(expected);
});

test("a parameter is each learner's own, and a learner without it is not judged", async () => {
  const learners = [{ type: "hedge", eta: 2 }, { type: "hedge", eta: "anytime" }, { type: "average" }];
  expect(await judge("eta <= 9", 2, learners)).toMatchObject([
    { left: 2 },
    { left: expect.closeTo(Math.sqrt((8 * Math.LN2) / 2) / 2, 12) },
    { status: "not-applicable", left: null, reason: 'This learner has no "eta".' },
  ]);
});

test.each(Object.entries({ "cost <= 1": "cost", "regret <= 1": "regret", "regret / t <= 1": "own" }))(
  "%s is drawn on the chart for %s",
  async (claim, chart) => {
    expect((await judge(claim))[0].chart).toBe(chart);
  },
);
