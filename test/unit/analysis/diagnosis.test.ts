// Each known fault is named in every style of learner and on several worlds.
import { describe, expect, test } from "vitest";
import { newSession, OPPOSITES } from "../support/scenarios";
import {
  ALL,
  FORECASTS,
  FRACTIONS,
  GAINS,
  halve,
  hedge,
  inEveryStyle,
  linearRule,
  onTotals,
  powerRule,
  rated,
  shownOrNot,
  tiesDry,
  VOTES,
  wasWrong,
} from "./habits";
import { inProcess, type Maker, record, withProgram } from "./in-process";
import * as p from "./pupils";

const { pupil, tuned, STYLES } = p;

type Case = [fault: string, says: string, like: object, worlds: object[], learners: [string, Maker][]];

// biome-ignore format: a table
const FAULTS: Case[] = [
  ["wrong-rate", "This is Hedge with η = 0.693 fixed, which is ln 2", p.HEDGE, ALL, inEveryStyle({ factor: halve.factor })],
  ["wrong-rate", "must shrink like 1/√T", p.HEDGE, [p.CONTRARY_PAIR], inEveryStyle({ factor: halve.factor })],
  ["wrong-rate", "without the 8", p.HEDGE, ALL, inEveryStyle(rated(({ n, T }) => Math.sqrt(Math.log(n) / T)))],
  ["wrong-rate", "base 2", p.HEDGE, ALL, inEveryStyle(rated(({ n, T }) => Math.sqrt((8 * Math.log2(n)) / T)))],
  ["wrong-rate", "base 10", p.HEDGE, ALL, onTotals(({ n, T }) => Math.sqrt((8 * Math.log10(n)) / T))],
  ["wrong-rate", "without the square root", p.HEDGE, ALL, inEveryStyle(rated((clock) => tuned(clock) ** 2))],
  ["wrong-rate", "η = 0.37 fixed; the reference has η = 0.1", { type: "hedge", eta: 0.1 }, [...ALL, GAINS], inEveryStyle(rated(() => 0.37))],
  ["wrong-rate", "falls as the days pass", p.ANYTIME, ALL, inEveryStyle(hedge)],
  ["wrong-rate", "η = 1/√t", p.ANYTIME, ALL, onTotals(({ t }) => 1 / Math.sqrt(t))],
  ["wrong-rate", "ε = 0.8", p.POWER, ALL, inEveryStyle({ factor: (cost) => 0.2 ** cost })],
  ["wrong-rate", "β = 0.9", p.MAJORITY, [p.VOTES.contrary], inEveryStyle({ ...halve, factor: (cost) => 0.9 ** cost })],
  ["day-off-by-one", "√(t + 1)", p.ANYTIME, ALL, onTotals((clock) => tuned({ ...clock, T: clock.t + 1 }))],
  ["day-off-by-one", "√(t − 1)", p.ANYTIME, ALL, onTotals((clock) => tuned({ ...clock, T: Math.max(1, clock.t - 1) }))],
  ["rate-in-place", "η = 1.67/√t", p.ANYTIME, [...ALL, p.CONTRARY_PAIR], inEveryStyle(rated(({ t }) => 2 * Math.sqrt(Math.LN2 / t)))],
  ["rate-in-place", "η = 0.3/√(t + 1)", p.HEDGE, [...ALL, GAINS], inEveryStyle(rated(({ t }) => 0.3 / Math.sqrt(t + 1)))],
  ["rate-in-place", "η = 0.5/√t", p.POWER, ALL, inEveryStyle({ factor: (cost, { t }) => 1 - (0.5 * cost) / Math.sqrt(t) })],
  ["first-rate-kills", "never returns", p.HEDGE, VOTES, inEveryStyle({ factor: (cost, { t }) => 1 - cost / Math.sqrt(t) })],
  ["first-rate-kills", "never returns", p.POWER, [p.dryThenWet(5, 50)], inEveryStyle({ factor: (cost, { t }) => (1 - 1 / t) ** cost })],
  ["wrong-sign", "wrong sign", p.HEDGE, ALL, inEveryStyle(rated((clock) => -tuned(clock)))],
  ["wrong-sign", "wrong sign", p.HEDGE, ALL, inEveryStyle(rated(() => -0.1))],
  ["wrong-sign", "wrong sign", p.MAJORITY, VOTES, inEveryStyle({ ...halve, factor: (cost) => 0.5 ** (1 - cost) })],
  ["wrong-sign", "wrong sign", p.LINEAR, [...ALL, GAINS], inEveryStyle({ factor: (cost) => 1 + 0.2 * cost })],
  ["commits", "0 or 1", p.HEDGE, [...FORECASTS, p.CONTRARY_PAIR], inEveryStyle({ ...hedge, answer: p.majority })],
  ["commits", "weighted majority", p.HEDGE, VOTES, inEveryStyle(halve)],
  ["commits", "0 or 1", p.POWER, FORECASTS, inEveryStyle({ ...powerRule, answer: tiesDry })],
  ["mixes", "Vote", p.MAJORITY, VOTES, inEveryStyle({ factor: halve.factor })],
  ["updates-on-mistakes", "own mistakes", p.HEDGE, [p.VOTES.noisy, p.CHANCES], inEveryStyle({ ...hedge, learns: wasWrong })],
  ["updates-on-mistakes", "own mistakes", p.HEDGE, [p.CHANCES], inEveryStyle({ ...rated(() => 0.4), learns: wasWrong })],
  ["updates-on-mistakes", "own mistakes", p.MAJORITY, [p.VOTES.noisy], inEveryStyle({ ...halve, learns: wasWrong })],
  ["updates-on-mistakes", "own mistakes", p.HALVING, [p.VOTES.noisy], shownOrNot((shows) => p.halver(shows, p.majority, true, (wrong) => wrong))],
  ["updates-before-predicting", "yesterday's outcome", p.HEDGE, FORECASTS, inEveryStyle({ ...hedge, early: true })],
  ["updates-before-predicting", "yesterday's outcome", p.MAJORITY, VOTES, inEveryStyle({ ...halve, early: true })],
  ["not-normalised", "Divide", p.HEDGE, [...FORECASTS, p.CONTRARY_PAIR], inEveryStyle({ ...hedge, answer: p.plainSum }).filter(([name]) => /^(products|plain)/.test(name))],
  ["index-as-forecast", "index", p.HEDGE, FORECASTS, inEveryStyle({ ...hedge, answer: (weights) => weights.indexOf(Math.max(...weights)) })],
  ["chance-of-dry", "dry", p.HEDGE, FORECASTS, inEveryStyle({ ...hedge, answer: (weights, forecasts) => 1 - p.mix(weights, forecasts) })],
  ["tie-rule", "Ties say rain", p.MAJORITY, [p.VOTES.contrary, { experts: OPPOSITES, weather: "DRDRDRDR" }], inEveryStyle({ ...halve, answer: tiesDry })],
  ["tie-rule", "Ties say rain", p.HALVING, [...VOTES, { days: 8, experts: 16, weather: { type: "splitter" } }], shownOrNot((shows) => p.halver(shows, tiesDry))],
  ["never-updates", "the average", p.HEDGE, ALL, inEveryStyle({ factor: () => 1 })],
  ["never-updates", "plain majority", p.MAJORITY, VOTES, inEveryStyle({ ...halve, factor: () => 1 })],
  ["never-reinstates", "reinstate", p.HALVING, [p.VOTES.contrary], shownOrNot((shows) => p.halver(shows, p.majority, false))],
  ["follow-the-leader", "follow the leader", p.HEDGE, ALL, shownOrNot(p.leader)],
  ["follow-the-leader", "follow the leader", p.MAJORITY, VOTES, shownOrNot(p.leader)],
  ["another-algorithm", "weighted majority with", p.HALVING, VOTES, inEveryStyle(halve)],
  ["another-algorithm", "the linear rule with ε = 0.2", p.POWER, [...FRACTIONS, GAINS], inEveryStyle(linearRule)],
  ["another-algorithm", "the power rule", p.LINEAR, [...FRACTIONS, GAINS], inEveryStyle(powerRule)],
  ["another-algorithm", "This is Hedge", p.POWER, ALL, inEveryStyle(rated(() => 0.2))],
  ["another-algorithm", "falling rate", p.HEDGE, ALL, shownOrNot(p.anytime)],
  ["another-algorithm", "doubling Hedge", p.HEDGE, ALL, shownOrNot(p.doubling)],
  ["wrong-loss", "square loss", p.HEDGE, [p.CHANCES], inEveryStyle({ factor: (cost, clock) => hedge.factor(cost * cost, clock) })],
];

test.each(FAULTS)("%s: %s, against %j", async (fault, says, like, worlds, learners) => {
  for (const [index, world] of worlds.entries()) {
    for (const [style, make] of learners) {
      const { diagnosis } = await record(world, like, make);
      expect(diagnosis, `${style}, world ${index}`).toEqual({ fault, message: expect.stringContaining(says) });
    }
  }
});

describe("faults of bookkeeping", () => {
  const rewired =
    (rewire: (costs: number[], past: number[][]) => number[], shows: boolean): Maker =>
    (n, T) => {
      const inner = pupil({ ...STYLES["shifted logs"], shows }, hedge)(n, T);
      const past: number[][] = [new Array(n).fill(0)];
      const observe = (costs: number[]): void => {
        inner.observe(rewire(costs, past));
        past.push(costs);
      };
      const update = (forecasts: number[], outcome: number): void =>
        observe(forecasts.map((f) => Math.abs(f - outcome)));
      return Object.assign(Object.create(inner), { observe, update });
    };

  test.each([
    ["updates-late", (_costs, past) => past.at(-1)],
    ["forgets", (costs, past) => costs.map((cost, i) => cost - past.at(-1)[i])],
    ["totals-in-place", (costs, past) => costs.map((cost, i) => cost + p.sum(past.map((row) => row[i])))],
  ])("%s", async (fault, rewire) => {
    for (const world of ALL) {
      for (const shows of [true, false])
        expect((await record(world, p.HEDGE, rewired(rewire, shows))).diagnosis?.fault).toBe(fault);
    }
  });

  test("doubling that never starts afresh", async () => {
    const make = p.fromTotals(
      false,
      p.softmin((clock) => tuned({ ...clock, T: 2 ** Math.floor(Math.log2(clock.t + 0.5)) })),
    );
    expect((await record(p.CHANCES, { type: "hedge", eta: "doubling" }, make)).diagnosis?.fault).toBe("never-resets");
  });

  test("sleepers who are charged nothing", async () => {
    const nap = { forecasts: { type: "repeat", pattern: [0.3, null, 0.9] } };
    const make: Maker = (n, T) => {
      const weights = new Array(n).fill(1);
      return {
        predict: (forecasts) =>
          p.mix(
            weights.map((weight, i) => (forecasts[i] === null ? 0 : weight)),
            forecasts,
          ),
        update(forecasts, outcome) {
          for (const [i, f] of forecasts.entries())
            if (f !== null) weights[i] *= hedge.factor(Math.abs(f - outcome), { n, T, t: 0 });
        },
      };
    };
    const { diagnosis } = await record({ ...p.CHANCES, experts: [...p.CHANCES.experts, nap] }, p.HEDGE, make);
    expect(diagnosis?.fault).toBe("sleepers-uncharged");
  });

  test("the index, or the forecast, of an expert drawn at random", async () => {
    const drawing = (answer: (expert: number, forecasts: number[]) => number): Maker => {
      const draws = [0, 1, 1, 0, 3, 2, 5, 4];
      let day = 0;
      return pupil(STYLES["products, shown"], {
        ...hedge,
        answer: (_, forecasts) => answer(draws[day++ % 8], forecasts),
      });
    };
    const index = await record(
      p.VOTES.noisy,
      p.HEDGE,
      drawing((expert) => expert),
    );
    expect([index.failure?.answer, index.diagnosis?.fault]).toEqual(["3", "index-as-forecast"]);
    const forecast = await record(
      p.VOTES.noisy,
      p.HEDGE,
      drawing((expert, forecasts) => forecasts[expert]),
    );
    expect(forecast.diagnosis?.message).toContain("each forecast is a single expert's");
  });
});

test("an edited claim changes the diagnosis without another run", async () => {
  const launch = inProcess(pupil(STYLES["shifted logs"], halve));
  const session = newSession({ programs: { launch, hold: async () => null, wait: (event) => event } });
  const faults = [];
  for (const claim of ["cost <= t", p.ALLOWANCE, "cost <= t"]) {
    await session.update(JSON.stringify(withProgram({ ...p.CONTRARY_PAIR, claims: [claim] })));
    faults.push((await session.status()).overview.learners[0].program.diagnosis?.fault);
  }
  expect([faults, launch.started]).toEqual([[undefined, "commits", undefined], 1]);
});
