// The figures that the descriptions in examples/programs state.
import { expect, test } from "vitest";
import { hasFailed } from "../../core/trace/result";
import { example } from "../unit/programs/support";
import { findPython } from "./python";

const python = findPython();

test.each(["hedge.panel.json", "perl.panel.json"])("%s matches its reference, and pays 1013.16", async (name) => {
  for (const result of await example(name, python))
    expect([hasFailed(result), result.record?.cost.toFixed(2)]).toEqual([false, "1013.16"]);
});

test("the faulty Hedge parts from its reference on day 3", async () => {
  const [{ overview }] = await example("faulty.panel.json", python);
  const eta = (day: number): number => Math.sqrt((8 * Math.LN2) / day);
  expect(overview.program?.difference).toMatchObject({
    day: 3,
    expected: expect.closeTo(1 / (1 + Math.exp(2 * eta(3))), 12),
    actual: expect.closeTo(1 / (1 + Math.exp(eta(2) + eta(3))), 12),
  });
});

test("the adversary beats weighted majority every day, and the randomised learner on about half", async () => {
  const [fixed, randomised] = await example("adversary/adversary.panel.json", python);
  expect([fixed.record?.cost, hasFailed(randomised)]).toEqual([100, false]);
  expect(Math.abs(Number(randomised.record?.cost) - 50)).toBeLessThan(15);
});

test.each(["table", "coins", "game"])("the bandits in bandits/%s play every day and match", async (name) => {
  for (const result of await example(`bandits/${name}.panel.json`, python))
    expect([hasFailed(result), result.overview.bandit, result.overview.through >= 400]).toEqual([false, true, true]);
});
