// Each known fault is named in every style of learner and on several worlds, and nothing else is.
import { describe, expect, test } from "vitest";
import { diagnoseShortfall } from "../../../core/analysis/diagnosis/diagnose";
import { RandomStream } from "../../../core/worlds/random";
import { load, newSession, OPPOSITES } from "../support/scenarios";
import { inProcess, type Maker, record, withProgram } from "./in-process";
import * as p from "./pupils";

const { atRate, pupil, tuned, STYLES } = p;
const VOTES = Object.values(p.VOTES);
const FORECASTS = [...VOTES, p.CHANCES];
const ALL = [...FORECASTS, p.COSTS];
const FRACTIONS = [p.CHANCES, p.COSTS];
const GAINS = { ...p.COSTS, costs: { columns: [{ count: 3, costs: { type: "uniform", low: -1 } }] } };
const hedge = { factor: atRate(tuned) };
const halve = { factor: (cost: number) => 0.5 ** cost, answer: p.majority };
const powerRule = { factor: (cost: number) => 0.8 ** cost };
const linearRule = { factor: (cost: number) => 1 - 0.2 * cost };
const tiesDry = (weights: number[], forecasts: number[]): number => Number(p.lead(weights, forecasts) > 0);
const wasWrong = (forecast: number, outcome: number): boolean => Number(forecast >= 0.5) !== outcome;
const rated = (rate: (clock: p.Clock) => number): p.Habits => ({ factor: atRate(rate) });

function inEveryStyle(habits: p.Habits): [string, Maker][] {
  return Object.entries(STYLES).map(([name, style]) => [name, pupil(style, habits)]);
}

function shownOrNot(make: (shows: boolean) => Maker): [string, Maker][] {
  return [true, false].map((shows) => [shows ? "shown" : "not shown", make(shows)]);
}

function onTotals(rate: (clock: p.Clock) => number): [string, Maker][] {
  return shownOrNot((shows) => p.fromTotals(shows, p.softmin(rate)));
}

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

describe("underflow", () => {
  const ABAB = { ...p.CONTRARY_PAIR, days: 2400 };
  const LN2 = { type: "hedge", eta: Math.LN2 };
  const halves = { factor: halve.factor };
  const raising = (weights: number[], forecasts: number[]): number => {
    if (p.sum(weights) === 0) throw new Error("ZeroDivisionError");
    return p.mix(weights, forecasts);
  };

  test.each([
    ["NaN", "The forecast is NaN", pupil({ ...STYLES["products, shown"], shows: false }, halves)],
    ["a division by zero", "ZeroDivisionError", pupil(STYLES["products from 1/n"], { ...halves, answer: raising })],
    [
      "weights of 0",
      "Every entry of weights is 0",
      pupil(STYLES["products, shown"], { ...halves, answer: (w, f) => (p.sum(w) ? p.mix(w, f) : 0.5) }),
    ],
    ["NaN from totals", "NaN", p.fromTotals(false, (totals) => totals.map((total) => Math.exp(-Math.LN2 * total)))],
  ])("that ends in %s, with a reference or without", async (_, message, make) => {
    for (const like of [LN2, p.HEDGE, undefined]) {
      const { failure, diagnosis } = await record(ABAB, like, make);
      expect(failure?.message).toContain(message);
      expect(diagnosis?.fault).toBe("underflow");
    }
  });

  test.each(["normalised daily", "normalised daily, shown"])(
    "of one weight, which never returns: %s",
    async (style) => {
      const { failure, diagnosis } = await record(p.dryThenWet(1100, 2200), LN2, pupil(STYLES[style], halves));
      expect(failure).toBeNull();
      expect(diagnosis).toEqual({ fault: "underflow", message: expect.stringContaining("does not return") });
    },
  );

  test("of weights that stick at the least double, in a vote", async () => {
    const make = pupil(STYLES["products from 1/n"], {
      factor: (cost) => 0.9 ** cost,
      answer: ([rain, dry]) => Number(rain >= dry),
    });
    const world = { days: 16_000, experts: OPPOSITES, weather: { type: "repeat", pattern: "DDRR" } };
    expect((await record(world, { ...p.MAJORITY, beta: 0.9 }, make)).diagnosis?.fault).toBe("underflow");
  });

  test("or overflow, against gains", async () => {
    const world = {
      days: 1500,
      costs: {
        rows: [
          [-1, -0.5],
          [-0.5, -1],
        ],
        repeat: true,
      },
    };
    const { diagnosis } = await record(
      world,
      { type: "hedge", eta: 1 },
      pupil(
        STYLES["products from 1/n"],
        rated(() => 1),
      ),
    );
    expect(diagnosis?.message).toContain("overflow");
  });
});

// biome-ignore format: a table
const RIGHT: [like: object, worlds: object[], learners: [string, Maker][]][] = [
  [p.HEDGE, ALL, [...inEveryStyle(hedge), ...onTotals(tuned)]],
  [p.ANYTIME, ALL, shownOrNot(p.anytime)],
  [{ type: "hedge", eta: "doubling" }, ALL, shownOrNot(p.doubling)],
  [p.MAJORITY, [p.VOTES.contrary], inEveryStyle(halve)],
  [p.HALVING, VOTES, shownOrNot(p.halver)],
  [p.POWER, [...ALL, GAINS], inEveryStyle(powerRule)],
  [p.LINEAR, [...ALL, GAINS], inEveryStyle(linearRule)],
];

function crashingOn(day: number, make: Maker): Maker {
  return (n, T) => {
    const inner = make(n, T);
    let t = 0;
    const tick = (method: string) => (forecasts: number[]) => {
      if (++t === day) throw new Error("TypeError");
      return inner[method](forecasts);
    };
    return Object.assign(Object.create(inner), { predict: tick("predict"), distribute: tick("distribute") });
  };
}

describe("no diagnosis", () => {
  test.each(RIGHT)(
    "for a right learner like %j, even if it crashes or a claim is false",
    async (like, worlds, learners) => {
      for (const world of worlds) {
        for (const [style, make] of learners) {
          const whole = await record({ ...world, claims: ["cost <= -1000"] }, like, make);
          expect([whole.difference, whole.diagnosis], style).toEqual([null, null]);
          for (const reference of [like, undefined]) {
            const crashed = await record(world, reference, crashingOn(40, make));
            expect([crashed.failure?.day, crashed.diagnosis], style).toEqual([40, null]);
          }
        }
      }
    },
  );

  test("for answers that no known fault gives", async () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = new RandomStream(seed, 0);
      let draws = 0;
      const guess = seed % 2 ? () => random.draw(draws++) : () => Math.round(random.draw(draws++));
      const world = { ...p.VOTES.noisy, seed, days: 2 + seed };
      for (const like of [p.HEDGE, p.MAJORITY, p.HALVING]) {
        const { diagnosis } = await record(world, like, () => ({ predict: guess, update() {} }));
        // A few guesses of 0 and 1 can truly be a vote's.
        if (world.days > 16 || seed % 2) expect(diagnosis).toBeNull();
        else expect([undefined, "commits", "tie-rule"]).toContain(diagnosis?.fault);
      }
    }
  });

  test("for a fault that stops fitting on the last day", async () => {
    const make = pupil(STYLES["shifted logs"], { factor: (cost, { t, T }) => (t === T - 1 ? 0.6 : 0.5) ** cost });
    const { difference, diagnosis } = await record(p.CHANCES, p.HEDGE, make);
    expect([difference?.day, diagnosis]).toEqual([2, null]);
  });

  test("for a rate that only one answer vouches for", async () => {
    const make = pupil(
      STYLES["shifted logs"],
      rated(() => 0.37),
    );
    const { difference, diagnosis } = await record({ experts: OPPOSITES, weather: "DRD" }, p.HEDGE, make);
    expect([difference?.day, diagnosis]).toEqual([2, null]);
  });

  test.each([1.5, 2, Number.NaN, undefined])("for a learner that just answers %s", async (answer) => {
    const { failure, diagnosis } = await record(p.CHANCES, p.HEDGE, () => ({ predict: () => answer, update() {} }));
    expect([failure?.day, diagnosis]).toEqual([1, null]);
  });

  test("without a reference, while every claim holds", async () => {
    const make = pupil(STYLES["shifted logs"], halve);
    expect((await record({ ...p.CONTRARY_PAIR, claims: ["cost <= t"] }, undefined, make)).diagnosis).toBeNull();
    expect((await record({ ...p.CONTRARY_PAIR, claims: [p.ALLOWANCE] }, undefined, make)).diagnosis?.fault).toBe(
      "commits",
    );
  });
});

describe("a missed requirement", () => {
  const shortfall = async (world: object, make: Maker) => {
    const scenario = await load(withProgram(world));
    return diagnoseShortfall(scenario, scenario.learners[0], await record(world, undefined, make));
  };
  const LATE = p.dryThenWet(500, 1500);

  // biome-ignore format: a table
  test.each<[string, object, [string, Maker][]]>([
    ["as weighted majority does. Weather can make such a learner wrong on every day", p.CONTRARY_PAIR, inEveryStyle(halve)],
    ["follow the leader", p.CONTRARY_PAIR, shownOrNot(p.leader)],
    ["the rate must shrink like 1/√T", p.CONTRARY_PAIR, inEveryStyle({ factor: halve.factor })],
    ["This is the average", LATE, inEveryStyle({ factor: () => 1 })],
    ["an expert who leads late", LATE, inEveryStyle(rated(({ t }) => 2 * Math.sqrt(Math.LN2 / t)))],
  ])("is explained: %s", async (says, world, learners) => {
    for (const [style, make] of learners) expect((await shortfall(world, make))?.message, style).toContain(says);
  });

  test("is not blamed on Hedge with any sound rate", async () => {
    const sound = [
      ...inEveryStyle(hedge),
      ...shownOrNot(p.anytime),
      ...shownOrNot(p.doubling),
      ...onTotals(({ n, T }) => Math.sqrt(Math.log(n) / T)),
      ...onTotals(({ n, t }) => 2 * Math.sqrt(Math.log(n) / t)),
    ];
    for (const world of [p.CONTRARY_PAIR, LATE, ...ALL]) {
      for (const [style, make] of sound) expect(await shortfall(world, make), style).toBeNull();
    }
  });

  test("says when the days cannot tell two accounts apart", async () => {
    const { message } = await shortfall(p.CONTRARY_PAIR, p.leader(false));
    expect(message).toMatch(/^It commits to 0 or 1.* On these days, follow the leader would answer the same\.$/);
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
