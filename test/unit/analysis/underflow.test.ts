// Weights that leave the range of a double are named as the cause.
import { describe, expect, test } from "vitest";
import { OPPOSITES } from "../support/scenarios";
import { halve, rated } from "./habits";
import { record } from "./in-process";
import * as p from "./pupils";

const { pupil, STYLES } = p;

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
