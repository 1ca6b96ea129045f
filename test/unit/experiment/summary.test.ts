// The figures and verdicts, against a plain loop over ordinary scenarios.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { batchesOf, conduct, type Hand } from "../../../core/analysis/experiment/conduct";
import { studentQuantile } from "../../../core/analysis/experiment/student";
import { judgeMean, juryOf } from "../../../core/analysis/experiment/verdict";
import {
  hasFailures,
  leastAt,
  rulingsOf,
  tellClaim,
  tellMean,
  tellResult,
} from "../../../core/analysis/experiment/wording";
import { EXAMPLES, OPPOSITES, result, results } from "../support/scenarios";
import { ARMS, handOf, planOf, summaryOf } from "./support";

/** Two passes, and the tabled t for 6 degrees of freedom. */
function spreadOfSeven(values: number[]) {
  const mean = values.reduce((sum, each) => sum + each) / 7;
  const sd = Math.sqrt(values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / 6);
  return { mean, sd, margin: (2.446911851145 * sd) / Math.sqrt(7), min: Math.min(...values), max: Math.max(...values) };
}

const SEEDS = [40, 41, 42, 43, 44, 45, 46];
const WORLDS = {
  bandits: (x: number) => ({
    costs: ARMS,
    learners: [{ type: "exp3", gamma: x }, { type: "ucb1" }, { type: "exp3", name: "B", gamma: x }],
  }),
  weather: (x: number) => ({
    experts: OPPOSITES,
    weather: { type: "coin", p: x },
    learners: [{ type: "hedge" }, { type: "fixed-share", eta: 1, alpha: 0.01 }],
  }),
  game: (x: number) => ({
    game: {
      payoffs: [
        [1, -1],
        [-2, 1],
      ],
      opponent: { type: "exp3", gamma: x },
    },
    learners: [{ type: "hedge", draw: true }],
  }),
};

test.each([
  ["bandits", "gamma", ["regret", "expectedRegret", "pseudoRegret", "cost"]],
  ["weather", "p", ["regret", "pseudoRegret", "trackingRegret"]],
  ["game", "opponent.gamma", ["gap", "distance", "expectedCost"]],
])("%s: every figure is that of a loop over seeds and values", async (world, parameter, figures) => {
  const sweep = { parameter, values: [0.3, 0.1] };
  const summary = await summaryOf({ ...WORLDS[world](0.9), days: 450, seed: 40, repeats: 7, sweep });
  expect(summary.figures.map(({ name }) => name)).toEqual(expect.arrayContaining(figures));
  expect(summary.points.map(({ value }) => value)).toEqual([0.1, 0.3]);
  for (const { value, days, learners } of summary.points) {
    expect([days[0], days.at(-1), days.length]).toEqual([1, 450, 201]);
    for (const index of [0, 77, 200]) {
      const runs = await Promise.all(
        SEEDS.map((seed) => results({ ...WORLDS[world](value), days: 450, seed }, days[index])),
      );
      for (const [learner, { curves, final }] of learners.entries()) {
        for (const { name } of summary.figures.filter((figure) => figure.name in curves)) {
          const values = runs.map((run) => {
            const { record } = run[learner];
            return record.gauges[name] ?? record[name.replace("expected", "").toLowerCase()];
          });
          for (const [key, expected] of Object.entries(spreadOfSeven(values))) {
            expect(curves[name][key][index]).toBeCloseTo(expected, 8);
            if (index === 200) expect(final[name][key]).toBeCloseTo(expected, 8);
          }
          if (index === 200) expect(values[final[name].maxSeed - 40]).toBe(Math.max(...values));
          if (index === 200) expect(values[final[name].minSeed - 40]).toBe(Math.min(...values));
        }
      }
    }
  }
});

test("the summary is the same to the last bit, whoever finishes first", async () => {
  const plan = await planOf({ days: 9000, repeats: 24, costs: ARMS, learners: [{ type: "exp3" }] });
  expect(batchesOf(plan).length).toBeGreaterThan(3);
  const slow =
    (ms: number): Hand =>
    (batch, played) =>
      sleep(ms).then(() => handOf(plan)(batch, played));
  let progress = 0;
  const crowd = await conduct(plan, [slow(150), slow(0), slow(30)], (share) => (progress = share));
  expect(crowd).toEqual(await conduct(plan, [handOf(plan)], () => {}));
  expect(progress).toBeCloseTo(1, 9);
  expect(JSON.parse(JSON.stringify(crowd))).toEqual(crowd);
});

test("a claim counts the runs that break it, and names the first", async () => {
  const scenario = { days: 60, costs: ARMS, learners: [{ type: "exp3" }], claims: ["regret <= 11", "regret <= t"] };
  const days = await Promise.all(
    Array.from(
      { length: 20 },
      async (_, seed) => (await result({ ...scenario, seed })).overview.claims[0].firstViolation,
    ),
  );
  const [broken, seed] = [days.filter(Boolean).length, days.findIndex(Boolean)];
  expect(broken).toBeGreaterThan(0);
  expect(broken).toBeLessThan(20);
  const summary = await summaryOf({ ...scenario, repeats: 20 });
  expect(
    rulingsOf(summary, 0)
      .slice(-2)
      .map(({ text }) => text),
  ).toEqual([`Fails in ${broken} of 20 runs, first with seed ${seed}, on day ${days[seed]}.`, "Holds in all 20 runs."]);
  expect(tellClaim(summary, "regret <= 11")).toBe(`fails in ${broken} of 20 runs, first with seed ${seed} ✗`);
  expect(hasFailures(summary)).toBe(true);
});

test("boosting that stops early keeps its last figures", async () => {
  const boosting = { points: [[0], [1]], labels: [-1, 1] };
  const summary = await summaryOf({ boosting, sweep: { parameter: "days", values: [1, 5] } });
  expect(summary.figures[0].name).toBe("trainingError");
  expect(summary.points[1].learners[0].curves.trainingError.mean).toEqual([0, 0, 0, 0, 0]);
});

describe("a bound on the mean", () => {
  test.each([
    [0.025, 1, 12.7062],
    [0.025, 2, 4.3027],
    [0.025, 9, 2.2622],
    [0.025, 49, 2.0096],
    [0.0005, 10, 4.5869],
    [0.025, 99_999, 1.96],
  ])("Student's t for a tail of %f with %i degrees is the tabled %f", (tail, freedom, t) => {
    expect(studentQuantile(tail, freedom)).toBeCloseTo(t, 4);
  });

  test("is judged on cost − limit, run by run", async () => {
    const scenario = { days: 300, costs: ARMS, learners: [{ type: "exp3" }] };
    const bounds = await Promise.all(
      SEEDS.map(async (seed) =>
        (await result({ ...scenario, seed })).overview.bounds.find(({ on }) => on === "meanCost"),
      ),
    );
    const { mean, margin } = spreadOfSeven(bounds.map(({ value, limit }) => value - limit));
    const summary = await summaryOf({ ...scenario, seed: 40, repeats: 7 });
    expect(summary.points[0].learners[0].checks.find(({ kind }) => kind === "mean-bound")).toMatchObject({
      status: "holds",
      excess: { day: 300, mean: expect.closeTo(mean, 8), margin: expect.closeTo(margin, 8) },
    });
    expect(tellResult(summary, 0)).toMatch(/^mean realised regret .+ ± .+ over 7 runs; bound holds on the mean ✓$/);
    expect(hasFailures(summary)).toBe(false);
  });

  test.each([
    ["far under", 10, -30, 10, "holds"],
    ["just under", 10, -5, 10, "undecided"],
    ["one run under", 1, -30, 0, "undecided"],
    ["one run over", 1, 500, 0, "undecided"],
    ["three runs that agree", 3, 500, 0, "undecided"],
    ["over by four standard errors on one of 200 days", 100, 4, 10, "undecided"],
    ["over by a hair in ten runs that agree", 10, 0.2, 0, "undecided"],
    ["over by eight standard errors", 100, 8, 10, "violated"],
  ])("%s", (_, runs, mean, sd, status) => {
    const jury = juryOf(runs, 200);
    const margin = (jury.t * sd) / Math.sqrt(runs);
    const curve = { mean: [-99, mean, -99], sd: [sd, sd, sd], margin: [margin, margin, margin], min: [], max: [] };
    const verdict = judgeMean(curve, [1, 2, 3], 1, jury);
    expect(verdict.status).toBe(status);
    if (runs > 1) expect(verdict.excess.day).toBe(status === "holds" ? 3 : 2);
  });

  test("that is exactly tight is never called violated", async () => {
    // With equal arms UCB1's limit is its mean cost, so half of all runs are over it.
    const costs = { columns: [{ count: 2, costs: { type: "coin" } }] };
    for (let seed = 0; seed < 400; seed += 10) {
      const { points } = await summaryOf({ days: 200, seed, repeats: 10, costs, learners: [{ type: "ucb1" }] });
      expect(points[0].learners[0].checks[0].status).toBe("undecided");
    }
  });

  test("that does not apply says why", async () => {
    const summary = await summaryOf({ days: 9, repeats: 3, costs: ARMS, learners: [{ type: "ucb1", exploration: 1 }] });
    expect(rulingsOf(summary, 0)[0].text).toMatch(/^Not applicable\. This theorem is for/);
  });
});

test.each([
  [1234.567, 14.2, "1235 ± 14"],
  [-0.04, 2.51, "0.0 ± 2.5"],
  [-3.24159, 0.0123, "−3.242 ± 0.012"],
  [7.125, 0, "7.13"],
])("%f ± %f reads %s", (mean, margin, text) => {
  expect(tellMean({ mean, margin })).toBe(text);
});

test("the examples show what they say", async () => {
  const example = (name: string) => summaryOf(readFileSync(join(EXAMPLES, `${name}.panel.json`), "utf8"));
  for (const { learners } of (await example("20-leader-against-hedge")).points) {
    const means = learners.map(({ final }) => final.pseudoRegret.mean);
    expect(Math.min(...means)).toBe(means[0]);
  }
  const rates = await example("21-regret-against-the-rate");
  expect(rates.learners).toEqual(["Hedge, drawing", "EXP3 on losses"]);
  expect([leastAt(rates, 0).value, leastAt(rates, 1).value]).toEqual([10, 0.1]);
  const bandits = await example("22-bandits-over-seeds");
  for (const learner of [0, 1, 2]) expect(tellResult(bandits, learner)).toContain("holds on the mean ✓");
});
