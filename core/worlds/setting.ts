// Works out what is known before day 1, above all the range of costs, on which the bounds depend.
import { MAX_MAGNITUDE } from "../scenario/limits";
import { type Path, reject } from "../scenario/problem";
import { formatInterval } from "../text/numbers";
import { Support } from "./support";
import type { Loss, Setting } from "./world";

export interface DeclaredRange {
  readonly range: readonly [number, number] | undefined;
  readonly path: Path;
}

interface Size {
  readonly days: number;
  readonly experts: number;
}

export function costSetting(size: Size, costs: Support, declared: DeclaredRange): Setting {
  return {
    ...size,
    ...costRange(costs, declared),
    kind: "costs",
    loss: "absolute",
    calls: false,
    votes: false,
    zeroOne: costs.binary,
    noise: noiseOf(costs),
  };
}

export interface ForecastSupports {
  readonly forecasts: Support;
  readonly outcomes: Support;
  /** Of the experts who are awake. */
  readonly costs: Support;
}

export function forecastSetting(size: Size, loss: Loss, supports: ForecastSupports, declared?: DeclaredRange): Setting {
  const { forecasts, outcomes } = supports;
  // A sleeper is charged the learner's loss, which can be 0 even where no expert's is.
  const costs = forecasts.sleeps ? Support.union([supports.costs, Support.of([0])]) : supports.costs;
  const calls = outcomes.binary && forecasts.binary;
  const votes = calls && !forecasts.sleeps;
  return {
    ...size,
    ...costRange(costs, declared),
    kind: outcomes.binary ? "rain" : "numbers",
    loss,
    calls,
    votes,
    zeroOne: votes,
    // A square multiplies the noise of a difference by twice that difference.
    noise: noiseOf(Support.union([forecasts, outcomes])) * (loss === "square" ? 2 * Math.sqrt(costs.high) : 1),
  };
}

/** How far rounding can move a value in that range. */
export function noiseOf({ low, high }: Pick<Support, "low" | "high">): number {
  return 4 * Number.EPSILON * Math.max(-low, high);
}

function costRange(costs: Support, declared: DeclaredRange | undefined): { low: number; high: number } {
  if (declared?.range) {
    const [low, high] = declared.range;
    const noun = declared.path[0] === "rewards" ? "reward" : "cost";
    if (low >= high)
      reject(declared.path, `A range is [least ${noun}, greatest ${noun}], with the first below the second.`);
    if (high - low < 1 / MAX_MAGNITUDE) {
      reject(declared.path, `This range is narrower than the limit of ${1 / MAX_MAGNITUDE}. Scale the ${noun}s up.`);
    }
    if (!costs.fits(low, high)) {
      const actual = formatInterval(costs.low, costs.high);
      reject(declared.path, `The ${noun}s span ${actual}, which this range does not hold. Widen it, or leave it out.`);
    }
    return { low, high };
  }
  if (costs.fits(0, 1)) return { low: 0, high: 1 };
  if (costs.fits(-1, 1)) return { low: -1, high: 1 };
  // Rates are divided by the width, so one constant cost is given the span from 0.
  if (costs.low === costs.high) return { low: Math.min(0, costs.low), high: Math.max(0, costs.high) };
  return { low: costs.low, high: costs.high };
}
