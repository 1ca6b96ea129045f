// Why a learner misses a requirement, where it has no reference.
import { describe, expect, test } from "vitest";
import { diagnoseShortfall } from "../../../core/analysis/diagnosis/diagnose";
import { load } from "../support/scenarios";
import { ALL, halve, hedge, inEveryStyle, onTotals, rated, shownOrNot } from "./habits";
import { type Maker, record, withProgram } from "./in-process";
import * as p from "./pupils";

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
