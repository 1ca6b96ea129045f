// A right learner, or one whose fault is unknown, is blamed for nothing.
import { describe, expect, test } from "vitest";
import { RandomStream } from "../../../core/worlds/random";
import { OPPOSITES } from "../support/scenarios";
import {
  ALL,
  GAINS,
  halve,
  hedge,
  inEveryStyle,
  linearRule,
  onTotals,
  powerRule,
  rated,
  shownOrNot,
  VOTES,
} from "./habits";
import { type Maker, record } from "./in-process";
import * as p from "./pupils";

const { pupil, tuned, STYLES } = p;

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
