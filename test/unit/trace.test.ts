// A long trace keeps only checkpoints and summaries. Whatever it answers must equal one straight run.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordDay } from "../../core/trace/day-record";
import { playKeepingOpening } from "../../core/trace/opening";
import { Run } from "../../core/trace/run";
import type { Scene } from "../../core/trace/scene";
import { type DayRecord, MAX_DAYS_A_QUERY, type Series, type Window } from "../../core/trace/source";
import { upTo } from "./naive/twin";
import { TWINS } from "./naive/twins";
import { load, OPPOSITES, panelOf, repeat, type Traced, traced } from "./support/scenarios";

/** Long enough for blocks of three days, the last of them short. */
const DAYS = 4100;
const claims = ["abs(regret - t / 400) >= 0.3", "expertAbs <= cost + 12"];
const noisy = { count: 3, forecasts: { type: "noisy", errorRate: 0.45 } };
const phases = [
  { days: 1000, sequence: repeat("RRD") },
  { days: 1501, sequence: { type: "coin" } },
  { sequence: repeat("D") },
];
const VOTES = { experts: [noisy], weather: { type: "phases", phases } };
const SLEEPERS = { experts: [noisy, ...panelOf(repeat([null, 0.3, null, null, 0.9]))], weather: { type: "coin" } };
const GAINS = { costs: { columns: [{ count: 3, costs: { type: "uniform", low: -1 } }] } };

const ARMS = { costs: { columns: [0.4, 0.5, 0.45].map((p) => ({ costs: { type: "coin", p } })) } };
const PAYOFFS = [
  [0, -1, 2],
  [1, 0, -1],
  [-2, 1, 0],
];
const against = (opponent: object): object => ({ game: { payoffs: PAYOFFS, opponent } });
const RING = {
  boosting: { points: upTo(12).map((i) => [i % 4, (i * 7) % 5]), labels: [1, 1, -1, 1, -1, -1, 1, -1, 1, 1, 1, -1] },
};

/** A learner of each kind: variants that differ only in their numbers or tie rules keep the same state. */
const KINDS = [
  ...Object.entries(TWINS).flatMap(([type, { variants }]) => (type === "adaboost" ? [] : [{ type, ...variants[0] }])),
  ...["doubling", "anytime"].map((eta) => ({ type: "hedge", eta })),
  { type: "hedge", eta: "1 / sqrt(t)", apply: "in-place", draw: true },
  { type: "exp3-loss", apply: "in-place" },
  { type: "fixed-share", eta: 1, alpha: 0.001, prior: [1, 2, 9] },
];

const CASES: [string, object, object][] = [
  ...KINDS.map((learner): [string, object, object] => [Object.values(learner).join(" "), VOTES, learner]),
  ["UCB1 on coins", ARMS, { type: "ucb1" }],
  ["ML-Poly with sleepers", SLEEPERS, { type: "ml-poly" }],
  ["Hedge against AdaHedge", against({ type: "adahedge" }), { type: "hedge" }],
  ["EXP3 against EXP3", against({ type: "exp3" }), { type: "exp3" }],
  ["Optimistic Hedge against a best response", against({ type: "best-response" }), { type: "optimistic-hedge" }],
  ["AdaBoost", RING, { type: "adaboost" }],
  ["Hedge against the splitter", { experts: 16, weather: { type: "splitter" } }, { type: "hedge" }],
  [
    "Hedge against contrary weather",
    { experts: OPPOSITES, weather: { type: "contrary" } },
    { type: "hedge", prior: [1, 3] },
  ],
  ["follow the leader with sleepers", SLEEPERS, { type: "follow-the-leader" }],
  ["the linear rule with gains", GAINS, { type: "multiplicative-weights", epsilon: 0.1, rule: "linear" }],
];

async function straightRun(source: object, featured: readonly number[]): Promise<[DayRecord[], (Scene | null)[]]> {
  const scenario = await load(source);
  const run = new Run(scenario, scenario.learners[0]);
  const scenes: (Scene | null)[] = [];
  const records = upTo(DAYS).map(() => {
    const opening = playKeepingOpening(run);
    scenes.push(run.encounter.scene?.(run.round, opening.shares) ?? null);
    return recordDay(run, opening, { featured });
  });
  return [records, scenes];
}

function checkWindow(window: Window, straight: readonly DayRecord[], { learner }: Traced): void {
  const buckets = window.ends.map((end, k) => straight.slice(window.ends[k - 1] ?? window.from - 1, end));
  const same = (series: Series, read: (day: DayRecord) => number | null | undefined): void => {
    const values = buckets.map((days) => days.map(read).filter((value) => typeof value === "number"));
    const extreme = (pick: typeof Math.min): (number | null)[] =>
      values.map((all) => (all.length ? pick(...all) : null));
    assert.deepEqual(series, { low: extreme(Math.min), high: extreme(Math.max) });
  };
  same(window.cost, (day) => day.cost);
  same(window.best, (day) => day.bestCost);
  same(window.regret, (day) => day.regret);
  same(window.potential, (day) => day.potential?.log);
  same(window.floor, (day) => day.potential?.floor);
  if (learner.mainBound === 0)
    same(window.bounds[0].ceiling, (day) => (day.provenBound === 0 ? day.potential?.ceiling : null));
  for (const [i, { limit, allowance }] of window.bounds.entries()) {
    same(limit, ({ bounds }) => bounds[i].limit);
    if (/cost$/i.test(learner.bounds[i].on))
      same(allowance, ({ bounds, bestCost, gauges }) =>
        bounds[i].limit === null ? null : bounds[i].limit - (gauges.sequenceCost ?? bestCost),
      );
  }
  for (const [name, series] of Object.entries(window.gauges)) same(series, ({ gauges }) => gauges[name]);
  for (const [i, { left, right }] of window.claims.entries()) {
    same(left, (day) => day.claims[i].left);
    same(right, (day) => day.claims[i].right);
  }
  for (const [i, expert] of learner.featured.entries())
    same(window.shares[i], ({ panel }) => panel.find((each) => each.expert === expert)?.share);
}

test.each(CASES)("queries in any order agree with a straight run: %s", async (_, world, learner) => {
  const source = { days: DAYS, ...world, learners: [learner], claims };
  const trace = await traced(source);
  const [straight, scenes] = await straightRun(source, trace.learner.featured);
  const daysWith = (happens: (day: DayRecord) => boolean): number[] => straight.filter(happens).map(({ day }) => day);
  const events = {
    mistake: daysWith(({ mistake }) => mistake),
    leader: daysWith(({ day, bestExpert }) => day > 1 && bestExpert !== straight[day - 2].bestExpert),
    violation: daysWith((day) => day.claims.some(({ holdsToday }) => !holdsToday)),
  };
  const starts = await fc.sample(fc.noBias(fc.integer({ min: 1, max: DAYS })), { seed: 1, numRuns: 8 });
  for (const [i, from] of [...starts, 1, DAYS, 2, 4, 2048, 3, DAYS - 1].entries()) {
    assert.deepEqual(await trace.days({ from, to: from + 3 }), straight.slice(from - 1, from + 3));
    assert.deepEqual(await trace.scene(from), scenes[from - 1]);
    const [to, pixels] = [Math.min(DAYS, from + [0, 20, 200, 900][i % 4]), [1, 7, 50][i % 3]];
    const window = await trace.window(from, to, pixels);
    assert(window.from <= from && Number(window.ends.at(-1)) >= to && window.ends.length <= pixels);
    checkWindow(window, straight, trace);
    for (const event of ["mistake", "leader", "violation"] as const) {
      assert.equal(await trace.find(event, from, 1), events[event].find((day) => day > from) ?? null);
      assert.equal(await trace.find(event, from, -1), events[event].findLast((day) => day < from) ?? null);
    }
  }
  const main = trace.learner.mainBound;
  if (main === null) return expect(await trace.find("tightest", DAYS, 1)).toBeNull();
  const used = straight.map(({ bestCost, bounds, gauges }) => {
    const { value, limit } = bounds[main];
    const base = /cost$/i.test(trace.learner.bounds[main].on) ? (gauges.sequenceCost ?? bestCost) : 0;
    return limit !== null && limit > base ? (Number(value) - base) / (limit - base) : 0;
  });
  expect(used[Number(await trace.find("tightest", DAYS, 1)) - 1]).toBeCloseTo(Math.max(...used), 9);
});

describe("a spike of one day in 100,000", () => {
  const still = repeat([0]);
  const spike = {
    type: "phases",
    phases: [{ days: 54_320, sequence: still }, { sequence: [1, -1] }, { sequence: still }],
  };
  const columns = [{ costs: still }, { costs: spike }];
  const tracing = traced({ days: 100_000, costs: { columns }, learners: [{ type: "average" }], claims: ["cost <= 0"] });

  test.each([1, 3, 700])("survives in a window of %i pixels", async (pixels) => {
    const { regret } = await (await tracing).window(1, 100_000, pixels);
    expect(regret.high.filter((value) => value !== 0)).toEqual([0.5]);
  });

  test("is found from either side", async () => {
    const { find } = await tracing;
    expect([await find("violation", 1, 1), await find("mistake", 100_000, -1)]).toEqual([54_321, 54_321]);
    expect(await find("violation", 54_321, 1)).toBeNull();
  });

  test("queries are cut to the run and to their cap", async () => {
    const trace = await tracing;
    expect(await trace.days({ from: 1, to: 5000 })).toHaveLength(MAX_DAYS_A_QUERY);
    expect((await trace.days({ from: -5, to: 2 })).map(({ day }) => day)).toEqual([1, 2]);
    expect(await trace.days({ from: 100_001, to: 100_009 })).toEqual([]);
    expect((await trace.window(200_000, 300_000, 10)).ends).toEqual([]);
    expect(await trace.days({ to: 1, bound: 9, against: 9 })).toEqual(await trace.days({ to: 1 }));
  });
});

test("a large panel shows the heaviest few, the rest as one share, and everyone in the heat map", async () => {
  const experts = [{ count: 199, forecasts: { type: "coin" } }, { forecasts: { type: "noisy", errorRate: 0 } }];
  const trace = await traced({ days: 40, experts, weather: { type: "coin" }, learners: [{ type: "hedge" }] });
  expect(trace.learner.featured).toContain(199);
  for (const { panel, others, bestExpert } of await trace.days({ against: 7 })) {
    expect(panel.map(({ expert }) => expert)).toEqual(expect.arrayContaining([bestExpert, 7]));
    expect(panel.length + Number(others?.count)).toBe(200);
    expect(panel.reduce((sum, { share }) => sum + share, Number(others?.share))).toBeCloseTo(1, 12);
  }
  const { heat } = await trace.window(1, 40, 4);
  expect(heat?.bands).toHaveLength(64);
  expect(heat?.peaks.at(-1)?.at(-1)).toBeGreaterThan(0.9);
});
