// Which scenarios a sweep stands for, and what is said of a bad one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OPPOSITES, ROOT, tryLoad } from "../support/scenarios";
import { ARMS, planOf } from "./support";

const BASE = {
  days: 20,
  experts: [
    { name: "Crowd", count: 3, forecasts: { type: "coin" } },
    { name: "Sage", forecasts: { type: "noisy", errorRate: 0.1 } },
  ],
  weather: { type: "coin" },
  learners: [{ type: "hedge" }, { type: "hedge", name: "Slow", eta: "c / sqrt(t)" }, { type: "average" }],
};
const PLAIN = {
  ...BASE,
  learners: [{ type: "hedge", prior: [1, 1, 1, 1] }, { type: "hedge", name: "Slow", eta: 7 }, { type: "exp3" }],
};

test.each([
  [{ parameter: "eta" }, PLAIN, ({ spec }) => spec.learners.map(({ eta }) => eta), [2, 2, undefined]],
  [{ parameter: "eta", of: "Slow" }, PLAIN, ({ spec }) => spec.learners.map(({ eta }) => eta), ["tuned", 2, undefined]],
  [{ parameter: "learners[0].eta" }, PLAIN, ({ spec }) => spec.learners.map(({ eta }) => eta), [2, 7, undefined]],
  [{ parameter: "prior[3]" }, PLAIN, ({ spec }) => spec.learners[0].prior, [1, 1, 1, 2]],
  [{ parameter: "days" }, PLAIN, ({ world }) => world.setting.days, 2],
  [{ parameter: "c" }, BASE, ({ spec }) => spec.learners[1].eta, "2 / sqrt(t)"],
  [
    { parameter: "count", of: "Sage" },
    { ...BASE, learners: [{ type: "hedge" }] },
    ({ world }) => world.setting.experts,
    5,
  ],
  [
    { parameter: "experts" },
    { days: 5, experts: 8, weather: { type: "splitter" }, learners: [{ type: "halving" }] },
    ({ world }) => world.setting.experts,
    2,
  ],
  [
    { parameter: "eta" },
    { days: 5, game: { payoffs: [[0, 1]] } },
    ({ spec }) => [spec.learners[0].eta, spec.game.opponent.eta],
    [2, "tuned"],
  ],
  [{ parameter: "opponent.eta" }, { days: 5, game: { payoffs: [[0, 1]] } }, ({ spec }) => spec.game.opponent.eta, 2],
  [{ parameter: "payoffs[0][1]" }, { days: 5, game: { payoffs: [[0, 1]] } }, ({ spec }) => spec.game.payoffs, [[0, 2]]],
])("%j puts its value in the right place", async (sweep, scenario, read, expected) => {
  const plan = await planOf({ ...scenario, sweep: { ...sweep, values: [1, 2] } });
  expect(read(await plan.scenarioOf({ seed: 0, value: 2 }))).toEqual(expected);
});

test.each([
  [{ from: 0.1, to: 2.1 }, [0.1, 0.3, 0.5, 0.7, 0.9, 1.1, 1.3, 1.5, 1.7, 1.9, 2.1], false],
  [{ from: 10, to: 0.1, steps: 5, scale: "log" }, [0.1, 0.316, 1, 3.16, 10], true],
  [{ from: 1, to: 1.0002, steps: 3, scale: "log" }, [1, 1.0001, 1.0002], true],
  [{ values: [1, 0.01, 0.1] }, [0.01, 0.1, 1], true],
  [{ values: [1, 10, 20, 30] }, [1, 10, 20, 30], false],
  [{ values: [1, 10, 100], scale: "linear" }, [1, 10, 100], false],
  [{ parameter: "days", from: 1, to: 4, steps: 9, scale: "log" }, [1, 2, 3, 4], true],
])("%j has the values %j", async (sweep, values, log) => {
  const { design } = await planOf({ ...PLAIN, sweep: { parameter: "eta", ...sweep } });
  expect(design.sweep).toMatchObject({ values, log });
});

const VALUES = { values: [0.5, 1] };

test.each([
  [{ sweep: { parameter: "etta", ...VALUES } }, '"etta"', /no number called "etta"\. Did you mean "eta"\?/],
  [{ sweep: { parameter: "wether.p", ...VALUES } }, '"wether.p"', /Did you mean "weather\.p"\?/],
  [{ sweep: { parameter: "temperature", ...VALUES } }, '"temperature"', /Use one of "days", .*"eta"/],
  [
    { sweep: { parameter: "p", ...VALUES } },
    '"p"',
    /2 places\. Name one: "experts\[0\]\.forecasts\.p", "weather\.p"\./,
  ],
  [{ sweep: { parameter: "seed", ...VALUES } }, '"seed"', /Use "repeats"/],
  [{ sweep: { parameter: "eta", of: "Slw", ...VALUES } }, '"Slw"', /Did you mean "Slow"\?/],
  [{ sweep: { parameter: "gamma", of: "Slow", ...VALUES } }, '"gamma"', /"Slow" has no number called "gamma"/],
  [{ sweep: { parameter: "eta" } }, '"sweep"', /Add "values"/],
  [{ sweep: { parameter: "eta", ...VALUES, to: 2 } }, '"to"', /not both/],
  [{ sweep: { parameter: "eta", values: [3, 4, 3] } }, "3", /listed twice/],
  [{ sweep: { parameter: "eta", from: 0, to: 1, scale: "log" } }, "0", /above 0/],
  [{ sweep: { parameter: "gamma", values: [0.5, 1.5] } }, "1.5", /^With gamma = 1\.5: "gamma" must be at most 1\./],
  [{ sweep: { parameter: "gamma", values: [1.5] } }, "1.5", /^With gamma = 1\.5: /],
  [{ sweep: { parameter: "gamma", from: 0.5, to: 1.25 } }, "1.25", /^With gamma = 1\.025: /],
  [{ sweep: { parameter: "days", values: [5, 7.5] } }, "7.5", /whole number/],
  [{ sweep: { parameter: "count", of: "Crowd", values: [3, 5] } }, "5", /^With count = 5: The prior has 4 numbers/],
  [{ sweep: { parameter: "eta", ...VALUES }, claims: ["regrte <= t"] }, "regrte", /^(?!With).*Did you mean "regret"/],
  [{ repeats: 0 }, "0", /at least 1/],
  [{ days: 1e6, repeats: 834 }, "834", /3 learners × 834 repeats, this comes to 10,008,000,000 expert-days/],
  [
    { days: 1e6, repeats: 100, sweep: { parameter: "eta", from: 1, to: 2 } },
    "100",
    /100 repeats × 11 values.*13,200,000,000/,
  ],
  [{ repeats: 100, sweep: { parameter: "days", values: [10, 1e7] } }, "100", /past the limit of 10,000,000,000/],
])("%j is refused at %s", async (change, token, message) => {
  const text = JSON.stringify({ ...PLAIN, ...change });
  const { scenario, problems } = await tryLoad(text);
  expect(scenario).toBeNull();
  expect(problems).toHaveLength(1);
  expect(problems[0].message).toMatch(message);
  expect(text.slice(problems[0].span.column - 1, problems[0].span.endColumn - 1)).toBe(token);
});

test("just under the limit is accepted, and one repeat is no experiment", async () => {
  expect((await planOf({ ...PLAIN, days: 1e6, repeats: 833 })).design.repeats).toBe(833);
  const loaded = await tryLoad({ experts: OPPOSITES, weather: "DR", repeats: 1, learners: [{ type: "hedge" }] });
  expect([loaded.problems, loaded.experiment]).toEqual([[], undefined]);
  const { problems } = await tryLoad({
    days: 3,
    costs: ARMS,
    seed: Number.MAX_SAFE_INTEGER,
    repeats: 2,
    learners: [{ type: "hedge" }],
  });
  expect(problems[0].message).toContain("too large");
});

test("a size that the sweep replaces is not held against it", async () => {
  const experts = [{ count: 2000, forecasts: { type: "coin" } }];
  const plan = await planOf({
    ...BASE,
    days: 1e7,
    experts,
    learners: [{ type: "hedge" }],
    sweep: { parameter: "days", values: [2, 3] },
  });
  expect(plan.stages.map(({ expertDays }) => expertDays)).toEqual([4000, 6000]);
});

test("the manual's experiments load", async () => {
  const blocks = [...readFileSync(join(ROOT, "docs", "experiments.md"), "utf8").matchAll(/```jsonc(.*?)```/gs)];
  expect(blocks).not.toEqual([]);
  for (const [, text] of blocks) await planOf(text);
});
