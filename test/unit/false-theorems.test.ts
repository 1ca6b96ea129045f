// Statements that courses make and that are false. Each fails as a claim, while every bound that is shown holds.
import { expect, test } from "vitest";
import { costsOf, OPPOSITES, panelOf, repeat, result } from "./support/scenarios";

const CLASSIC = "cost <= expert + epsilon * expertAbs + ln(n) / epsilon";
const ROOT_T = "regret <= sqrt(t * ln(n) / 2)";

/** The first day on which the claim fails, and its sides on that day. */
async function refute(world: object, learner: object, claim: string): Promise<number[]> {
  const scenario = { ...world, learners: [learner], claims: [claim] };
  const { bounds, claims } = (await result(scenario)).overview;
  expect(bounds.map(({ status }) => status)).not.toContain("violated");
  const day = claims[0].firstViolation;
  if (day === null) return [];
  const [{ left, right }] = (await result(scenario, day)).record.claims;
  return [day, Number(left?.toFixed(4)), Number(right?.toFixed(4))];
}

function swings(first: number): object {
  return { days: 600, costs: { columns: [{ costs: repeat([0]) }, { costs: repeat([first, -first]) }] } };
}

test.each([
  [0.1, 1, [491, 6.9474, 6.9315]],
  [0.5, 1, [13, 1.5, 1.3863]],
  [0.1, -1, [528, 6.9474, 6.9315]],
  [0.5, -1, [18, 1.5, 1.3863]],
])(
  "with gains, the classic theorem fails for the power rule alone (ε = %f, from %i)",
  async (epsilon, first, fails) => {
    const learner = { type: "multiplicative-weights", epsilon };
    expect(await refute(swings(first), learner, CLASSIC)).toEqual(fails);
    expect(await refute(swings(first), { ...learner, rule: "linear" }, CLASSIC)).toEqual([]);
  },
);

test("there it is listed as not applicable, with the reason, and a true bound leads", async () => {
  const { overview } = await result({ ...swings(1), learners: [{ type: "multiplicative-weights", epsilon: 0.5 }] });
  expect(overview.bounds[0]).toMatchObject({ name: "Classic theorem", status: "not-applicable", limit: null });
  expect(overview.bounds[0].reason).toMatch(/negative.*false.*day 13.*"linear"/);
  expect(overview.bounds[Number(overview.mainBound)].status).toBe("holds");
});

test("the classic theorem needs its cap on ε", async () => {
  // The lone expert pays 1 in every 20 days and the crowd 1.94, yet at this ε they lose weight equally fast.
  const columns = [{ costs: repeat([1, ...Array(19).fill(0)]) }, { count: 100, costs: repeat([0.097]) }];
  const world = { days: 2000, costs: { columns } };
  const learner = { type: "multiplicative-weights", epsilon: 0.8, rule: "linear" };
  expect(await refute(world, learner, CLASSIC)).toHaveLength(3);
  const { overview } = await result({ ...world, learners: [learner] });
  expect(overview.bounds.map(({ status }) => status)).toEqual(["not-applicable", "not-applicable"]);
  expect(overview.result).toMatch(/no bound applies$/);
});

test.each(["cost <= (eta * best + ln(n)) / (1 - exp(-eta))", "regret <= ln(n) / eta + eta * t / 8"])(
  "Hedge's bound for costs in [0, 1] fails on [−1, 1]: %s",
  async (claim) => {
    const world = {
      days: 200,
      costs: {
        rows: [
          [1, -1],
          [-1, 1],
        ],
        repeat: true,
      },
    };
    expect(await refute(world, { type: "hedge", eta: 0.5 }, claim)).toHaveLength(3);
  },
);

test("tuned Hedge's √(T ln n / 2) is false with t for T", async () => {
  const world = { days: 2000, costs: { ...costsOf("B"), repeat: true } };
  expect(await refute(world, { type: "hedge" }, ROOT_T)).toEqual([2, 0.9868, 0.8326]);
});

test("it is false for the anytime rate too", async () => {
  const [day, left, right] = await refute({ costs: costsOf("ABABABAAA") }, { type: "hedge", eta: "anytime" }, ROOT_T);
  expect([day, left.toFixed(3), right.toFixed(3)]).toEqual([9, "1.804", "1.766"]);
});

test("the anytime rate's bound fails if the rate is multiplied in place", async () => {
  const claim = "regret <= (3 * sqrt(t) - 1) * sqrt(ln(n) / 8)";
  const [world, learner] = [{ costs: costsOf("AABBBB") }, { type: "hedge", eta: "anytime" }];
  expect(await refute(world, learner, claim)).toEqual([]);
  const [day, left, right] = await refute(world, { ...learner, apply: "in-place" }, claim);
  expect([day, left.toFixed(3), right.toFixed(3)]).toEqual([6, "1.925", "1.869"]);
});

test("a regret threshold on alternating days misses a rate in place", async () => {
  const learners = [{ type: "hedge", eta: "2 * sqrt(ln(2) / t)", apply: "in-place" }];
  const { record, overview } = await result({ days: 2000, experts: OPPOSITES, weather: repeat("DR"), learners });
  expect([record.regret.toFixed(1), overview.mainBound]).toEqual(["14.5", null]);
});

test("Fixed Share's bound needs α ≤ (n−1)/n", async () => {
  const claim = "trackingRegret <= (ln(n) + (t - 1) * ln((n - 1) / alpha)) / eta + eta * t / 8";
  const learner = { type: "fixed-share", eta: 1, alpha: 0.9, switches: 99 };
  const world = { costs: costsOf("A".repeat(20)) };
  expect(await refute(world, learner, claim)).toHaveLength(3);
  expect((await result({ ...world, learners: [learner] })).overview.result).toMatch(/no bound applies$/);
  expect(await refute(world, { ...learner, alpha: 0.5 }, claim)).toEqual([]);
});

test("one run can cross EXP3's bound on the mean, which is not then called violated", async () => {
  // With this seed, the arm that costs 1 is drawn on each of the first 17 days.
  const world = { seed: 140170, costs: costsOf("B".repeat(17)) };
  const learner = { type: "exp3", gamma: 0.1 };
  const claim = "regret <= (exp(1) - 1) * gamma * (t - best) + n * ln(n) / gamma";
  expect(await refute(world, learner, claim)).toEqual([17, 17, 16.784]);
  const { bounds } = (await result({ ...world, learners: [learner] })).overview;
  expect(bounds[1]).toMatchObject({ status: "not-applicable", value: 17, limit: expect.closeTo(16.784, 4) });
});

test("a bound on the expected cost does not cover the realised one", async () => {
  const world = { seed: 1, days: 400, experts: OPPOSITES, weather: { type: "contrary" } };
  const learner = { type: "randomised-weighted-majority" };
  const bound = "ln(n) / eta + eta * t / 8";
  expect(await refute(world, learner, `regret <= ${bound}`)).toHaveLength(3);
  expect(await refute(world, learner, `expectedRegret <= ${bound}`)).toEqual([]);
});

test("self-play converges in its averages alone", async () => {
  const player = { type: "hedge", eta: 0.3 };
  const world = {
    days: 3000,
    game: {
      payoffs: [
        [1, 0],
        [0, 1],
      ],
      opponent: player,
    },
  };
  const { scene, overview } = await result({ ...world, learners: [{ ...player, prior: [0.6, 0.4] }] });
  const todaysGap = Math.max(...scene.column.strategy) - Math.min(...scene.row.strategy);
  expect([todaysGap.toFixed(4), overview.bounds[0].status]).toEqual(["0.9985", "holds"]);
  expect(overview.bounds[0].value).toBeLessThan(0.05);
  expect((await result({ ...world, learners: [player] })).scene.row.strategy).toEqual([0.5, 0.5]);
});

test("the average can pay 1 − 1/n a day, not just ½", async () => {
  const world = { experts: panelOf("R", "D", "D", "D"), weather: "R" };
  expect(await refute(world, { type: "average" }, "cost <= t / 2")).toEqual([1, 0.75, 0.5]);
});

test("halving's log2 n needs a perfect expert", async () => {
  const world = { days: 6, experts: OPPOSITES, weather: { type: "contrary" } };
  expect(await refute(world, { type: "halving" }, "cost <= log2(n)")).toEqual([2, 2, 1]);
  const { bounds } = (await result({ ...world, learners: [{ type: "halving" }] })).overview;
  expect(bounds[0]).toMatchObject({
    status: "not-applicable",
    reason: expect.stringMatching(/Every expert has been wrong/),
  });
});
