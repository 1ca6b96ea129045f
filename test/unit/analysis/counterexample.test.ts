// The search, on a clock that moves a millisecond with each run.
import { describe, expect, test } from "vitest";
import type { SearchRequest, SearchResult } from "../../../core/analysis/counterexample/contract";
import { findCounterexample } from "../../../core/analysis/counterexample/search";
import { sequenceOf } from "../../../core/analysis/counterexample/sequences";
import { resultOf } from "../../../core/trace/result";
import { compileSequence } from "../../../core/worlds/sequence";
import { load, OPPOSITES, panelOf } from "../support/scenarios";
import { booting, type InProcess, inProcess, type Maker, withProgram } from "./in-process";
import * as p from "./pupils";

const { pupil, STYLES } = p;
const CLASSIC = "cost <= expert + epsilon * expertAbs + ln(n) / epsilon";
const SHORT_PAIR = { ...p.CONTRARY_PAIR, days: 64 };
const IN_PLACE = pupil(STYLES["normalised daily"], { factor: p.atRate(({ t }) => 2 * Math.sqrt(Math.LN2 / t)) });
const TUNED = pupil(STYLES["shifted logs"], { factor: p.atRate(p.tuned) });
const NO_PROGRAM = inProcess(() => ({}));
const CALM_GAINS = { days: 30, costs: { rows: [[-1, 0.5, 0.2]], repeat: true }, claims: [CLASSIC] };

interface Options extends Partial<SearchRequest> {
  readonly runs?: number;
  readonly cancelAfter?: number;
}

async function search(source: object, launch: InProcess, { runs = 2000, cancelAfter, ...request }: Options = {}) {
  const cancel = new AbortController();
  const stages: string[] = [];
  let pauses = 0;
  const result = await findCounterexample(
    await load(source),
    { learner: 0, goal: "strongest", seconds: runs / 1000, ...request },
    {
      launch,
      now: () => stages.length,
      pause: async () => pauses++,
      progress({ stage }) {
        if (stages.push(stage) === cancelAfter) cancel.abort();
      },
      signal: cancel.signal,
    },
  );
  expect(launch.alive).toBe(0);
  expect(pauses).toBe(stages.length);
  return { ...result, stages };
}

async function overviewOf(source: object | string, launch: InProcess) {
  const scenario = await load(source);
  return (await resultOf(scenario, scenario.learners[0], scenario.world.setting.days, launch)).overview;
}

function rerun({ found }: SearchResult, launch: InProcess) {
  return overviewOf(found.text, launch);
}

describe("a falling rate multiplied in place", () => {
  test("breaks a claim when the leader comes late", async () => {
    const [source, launch] = [withProgram({ ...p.CONTRARY_PAIR, claims: [p.ALLOWANCE] }), inProcess(IN_PLACE)];
    expect((await overviewOf(source, inProcess(IN_PLACE))).claims[0].status).toBe("holds");
    const result = await search(source, launch);
    const { found } = result;
    expect(found).toMatchObject({ kind: "claim", experts: 2, diagnosis: { fault: "rate-in-place" } });
    expect(found.days).toBeLessThan(40);
    // One for the search, and one to confirm the run before shrinking and after.
    expect(launch.started).toBe(3);
    expect((await rerun(result, launch)).claims[0].firstViolation).toBe(found.day);
    const saved = JSON.parse(found.text);
    expect(saved.title).toBe(`Counterexample: mine.js breaks a claim on day ${found.day}`);
    expect(saved.description).toContain(`On day ${found.day} the claim ${p.ALLOWANCE} fails`);
    expect(saved.weather).toMatch(/^(D+R+|R+D+)$/);
    expect((await search(source, launch)).found.text).toBe(found.text);
  });

  test.each([p.ANYTIME, p.HEDGE])("breaks a bound of %j, though it differs at once", async (like) => {
    const [source, launch] = [withProgram(p.CONTRARY_PAIR, like), inProcess(IN_PLACE)];
    const before = await overviewOf(source, launch);
    expect(before.program.difference.day).toBeLessThanOrEqual(3);
    expect(before.bounds[0].status).toBe("holds");
    const result = await search(source, launch);
    expect(result.found.kind).toBe("bound");
    expect(result.found.days).toBeLessThan(20);
    const { bounds } = await rerun(result, launch);
    expect(bounds.find(({ name }) => name === result.found.subject).firstViolation).toBe(result.found.day);
  });

  test("gives the shortest difference when that is the goal", async () => {
    const source = withProgram(p.VOTES.noisy, { type: "hedge", eta: 0.1 });
    const { found } = await search(source, inProcess(IN_PLACE), { goal: "difference" });
    expect(found).toMatchObject({ kind: "difference", day: 2, days: 2, experts: 2 });
  });
});

describe("the classic theorem, with gains", () => {
  test.each([
    [0.5, 13],
    [0.1, 491],
  ])("is broken by the power rule with ε = %s, no later than the known day %i", async (epsilon, known) => {
    const source = { ...CALM_GAINS, learners: [{ ...p.POWER, epsilon }] };
    expect((await overviewOf(source, NO_PROGRAM)).claims[0].status).toBe("holds");
    const result = await search(source, NO_PROGRAM);
    expect(result.found).toMatchObject({ kind: "claim", experts: 2 });
    expect(result.found.days).toBeLessThanOrEqual(known);
    expect(JSON.parse(result.found.text).costs.range).toEqual([-1, 1]);
    expect(result.found.text.length).toBeLessThan(1500);
    expect((await rerun(result, NO_PROGRAM)).claims[0].firstViolation).toBe(result.found.day);
  });

  test("is broken by a program with that rule", async () => {
    const launch = inProcess(pupil(STYLES["normalised daily"], { factor: (cost) => 0.8 ** cost }));
    const result = await search(withProgram(CALM_GAINS, p.POWER), launch);
    expect((await rerun(result, launch)).claims[0].firstViolation).toBe(result.found.day);
  });
});

describe("none is found", () => {
  const hedges = ["tuned", "anytime"].map((eta) => ({ type: "hedge", eta }));
  test.each<[string, object, Maker?]>([
    ["the linear rule, with gains", { ...CALM_GAINS, learners: [p.LINEAR] }],
    ["the power rule, without gains", { ...p.COSTS, claims: [CLASSIC], learners: [p.POWER] }],
    ...hedges.map((each): [string, object] => [each.eta, { ...p.CHANCES, claims: [p.ALLOWANCE], learners: [each] }]),
    ["halving", { days: 8, experts: 16, weather: { type: "splitter" }, learners: [p.HALVING] }],
    ["a prior", { ...SHORT_PAIR, learners: [{ ...p.MAJORITY, prior: [3, 1] }] }],
    ["a claim for this horizon only", { ...SHORT_PAIR, claims: ["regret <= 4.8"], learners: [p.HEDGE] }],
    ["a right program", withProgram({ ...SHORT_PAIR, claims: [p.ALLOWANCE] }, p.HEDGE), TUNED],
    ["a right program, on costs", withProgram(p.COSTS, p.ANYTIME), p.anytime(true)],
  ])("for %s", async (_, source, make) => {
    const { found, tried, summary } = await search(source, make ? inProcess(make) : NO_PROGRAM, { runs: 300 });
    expect(found).toBeNull();
    expect(tried.runs).toBe(300);
    expect(summary).toMatch(/^None found for .* Tried 300 runs of up to [\d,]+ days \([\d,]+ in all\)/);
    for (const family of ["a late leader", "an adversary", "hill climbing"]) expect(summary).toContain(family);
  });
});

test("an adversary finds what no fixed weather does", async () => {
  // Its guesses are as good as a coin's against any weather that cannot see them.
  const guesser: Maker = () => {
    let state = 1;
    return {
      predict() {
        state = (state * 48271) % 2147483647;
        return state % 2;
      },
      update() {},
    };
  };
  const source = withProgram({ experts: OPPOSITES, weather: "DR", claims: ["cost <= 0.6 * t + 30"] });
  const result = await search(source, inProcess(guesser));
  expect(result.tried.families).not.toContain("hill climbing");
  // Wrong on every day, and 76 > 0.6 × 76 + 30.
  expect(result.found.days).toBe(76);
  expect((await rerun(result, inProcess(guesser))).claims[0].status).toBe("violated");
});

test("hill climbing finds a run that no family makes", async () => {
  const source = {
    experts: panelOf("R".repeat(8), "D".repeat(8), "D".repeat(8)),
    weather: "DRDRDRDR",
    learners: [p.HEDGE],
    claims: ["regret <= 1.7"],
  };
  const { found, tried } = await search(source, NO_PROGRAM);
  expect(tried.families.at(-1)).toBe("hill climbing");
  // The rate is the one for the shrunken run.
  const eta = Math.sqrt((8 * Math.log(found.experts)) / found.days).toFixed(2);
  expect(JSON.parse(found.text).title).toContain(`tuned Hedge, η = ${eta} breaks a claim`);
});

test("a failure is found and shrunk", async () => {
  const fussy: Maker = (n, T) => {
    const inner = TUNED(n, T);
    const predict = (forecasts: number[]): number => (p.sum(forecasts) === 0 ? Number.NaN : inner.predict(forecasts));
    return { predict, update: inner.update };
  };
  const result = await search(withProgram(SHORT_PAIR, p.HEDGE), inProcess(fussy));
  expect(result.found).toMatchObject({ kind: "failure", day: 1, days: 1 });
  expect((await rerun(result, inProcess(fussy))).failure.message).toContain("NaN");
});

test("a difference is the answer when nothing worse turns up", async () => {
  const tiesDry = p.halver(false, (weights, forecasts) => Number(p.lead(weights, forecasts) > 0));
  const { found, summary } = await search(withProgram(SHORT_PAIR, p.HALVING), inProcess(tiesDry), { runs: 200 });
  expect(found).toMatchObject({ kind: "difference", days: 1 });
  expect(summary).toContain("Nothing worse was found. Tried 150 runs");
});

test("what a program carries over from run to run is not taken for a fault", async () => {
  const launch = booting(() => {
    let runs = 0;
    return (n, T) => (runs++ > 0 ? IN_PLACE : TUNED)(n, T);
  });
  const { found, summary } = await search(withProgram(SHORT_PAIR, p.HEDGE), launch, { runs: 40 });
  expect(found).toBeNull();
  expect(summary).toContain("1 run went wrong once, but not again in a new process");
});

test("the scenario's own failing days are shrunk, with its seed, loss and learner kept", async () => {
  const nap = { forecasts: { type: "repeat", pattern: [0.3, null] } };
  const world = { ...p.CHANCES, experts: [nap, ...p.CHANCES.experts], loss: "square" };
  const source = { ...world, claims: ["cost <= 3"], learners: [{ type: "average" }, { type: "hedge", name: "Mine" }] };
  const result = await search(source, NO_PROGRAM, { learner: 1 });
  expect(result.tried.runs).toBe(1);
  expect(result.found.days).toBeLessThanOrEqual(8);
  expect(JSON.parse(result.found.text)).toMatchObject({ seed: 7, loss: "square", learners: [source.learners[1]] });
  expect((await rerun(result, NO_PROGRAM)).claims[0].firstViolation).toBe(result.found.day);
});

test("a cancel stops the search at once, and keeps what was found", async () => {
  const early = await search(withProgram(SHORT_PAIR, p.HEDGE), inProcess(TUNED), { cancelAfter: 5 });
  expect([early.cancelled, early.found, early.stages.length]).toEqual([true, null, 5]);
  expect(early.summary).toMatch(/^Cancelled, with none found/);

  const source = withProgram({ ...p.dryThenWet(500, 1500), claims: [p.ALLOWANCE] });
  const late = await search(source, inProcess(IN_PLACE), { cancelAfter: 2 });
  expect(late.stages).toEqual(["searching", "shrinking"]);
  expect((await rerun(late, inProcess(IN_PLACE))).claims[0].firstViolation).toBe(late.found.day);
});

test.each<[string, object, Options, Maker?]>([
  ['Give it a "like", or add "claims"', withProgram(SHORT_PAIR), { goal: "bound" }],
  ["no reference to differ from", withProgram(SHORT_PAIR), { goal: "difference" }],
  ["is built in", { ...SHORT_PAIR, learners: [p.HEDGE] }, { goal: "failure" }],
  ["Costs here lie in [1, 9]", { experts: panelOf([3], [11]), weather: [2], learners: [p.HEDGE] }, {}],
  ["needs a learner that starts", withProgram(SHORT_PAIR), {}, () => JSON.parse("{")],
])("it refuses to start: %s", async (message, source, options, make = TUNED) => {
  await expect(search(source, inProcess(make), options)).rejects.toThrow(message);
});

test("a sequence is written in phases that give back its values", () => {
  const values = [..."0".repeat(30), ..."101", ..."01".repeat(20), ..."1100"].map(Number);
  const written = sequenceOf(values, true);
  expect(written.phases.map(({ sequence }) => sequence.pattern ?? sequence)).toEqual(["D", "RD", "RRDD"]);
  const sequence = compileSequence(written, [], { first: 1, days: values.length, seed: 0, stream: 0 });
  const out = new Float64Array(values.length);
  for (const index of values.keys()) sequence.fill(index + 1, 0, out, index, index + 1);
  expect([...out]).toEqual(values);
});
