// Fixed Share's comparator against every sequence of experts.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sum, upTo } from "./naive/twin";
import { costsOf, result } from "./support/scenarios";

const TRACKER = { type: "fixed-share", eta: 0.5, alpha: 0.1 };

function sequences(days: number): number[][] {
  return days === 0 ? [[]] : sequences(days - 1).flatMap((start) => upTo(3).map((expert) => [...start, expert]));
}

function switchesIn(sequence: readonly number[]): number {
  return sequence.filter((expert, day) => day > 0 && expert !== sequence[day - 1]).length;
}

test("the best sequence is the cheapest with at most k switches, whatever the prior", async () => {
  const row = fc.array(fc.integer({ min: -2, max: 3 }), { minLength: 3, maxLength: 3 });
  const tables = fc.array(row, { minLength: 1, maxLength: 6 });
  const priors = fc.constantFrom(undefined, [1, 1000, 30]);
  const property = fc.property(tables, fc.nat(4), priors, async (rows, switches, prior) => {
    const costOf = (sequence: number[]): number => sum(sequence.map((expert, day) => rows[day][expert]));
    const least = Math.min(
      ...sequences(rows.length)
        .filter((each) => switchesIn(each) <= switches)
        .map(costOf),
    );
    const { record, overview } = await result({ costs: { rows }, learners: [{ ...TRACKER, switches, prior }] });
    const { path } = overview.comparator;
    const followed = rows.map((_, day) => path.findLast(({ from }) => from <= day + 1).expert);
    expect([record.gauges.sequenceCost, costOf(followed)]).toEqual([least, least]);
    expect(record.gauges.trackingRegret).toBe(record.cost - least);
    expect(path.length - 1).toBe(switchesIn(followed));
    expect(path.length - 1).toBeLessThanOrEqual(switches);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("the best sequence for a day need not extend the day before's", async () => {
  const scenario = { costs: costsOf("ABBAAA"), learners: [{ ...TRACKER, switches: 1 }] };
  const pathOn = async (day: number): Promise<unknown> => (await result(scenario, day)).overview.comparator.path;
  expect(await pathOn(3)).toEqual([
    { expert: 1, from: 1 },
    { expert: 0, from: 2 },
  ]);
  expect(await pathOn(6)).toEqual([
    { expert: 0, from: 1 },
    { expert: 1, from: 4 },
  ]);
});

test("switching at the right moment gives negative regret, and each regret names its comparator", async () => {
  const costs = costsOf("A".repeat(50) + "B".repeat(50));
  const { record, overview } = await result({ costs, learners: [{ ...TRACKER, switches: 1 }] });
  expect(record.regret).toBeCloseTo(record.cost - 50, 12);
  expect(record.regret).toBeLessThan(0);
  expect(record.proof.at(-1).says).toMatch(/against the best sequence with at most 1 switch$/);
  expect(overview.bounds[0]).toMatchObject({ against: overview.comparator.name, expert: null });
});

test("a prior so uneven that a weight would be lost is refused", async () => {
  const learners = [{ type: "fixed-share", eta: 1000, alpha: 0.1, prior: [1, 1e-310] }];
  await expect(result({ costs: { rows: [[1, 0]] }, learners })).rejects.toThrow(/at least 1e−200 of the largest/);
});
