// The weighted vote of halving and weighted majority. Close votes are settled exactly, since ties are common
// and rounding would decide them: ten weights of 0.1 must tie with one of 1.
import * as z from "zod";
import type { Setting } from "../worlds/world";
import { bitLength, inRatio } from "./decimal";
import { Unplayable } from "./learner";
import type { Prior } from "./prior";
import { dot, type Weights } from "./weights";

/** A margin under this share of the total weight could be rounding noise. */
const CLOSE = 1e-10;

export function requireVotes(type: string, { kind, votes }: Setting): void {
  if (votes) return;
  const why = kind === "costs" ? "cost vectors have no forecasts" : "this world has other values, or sleepers";
  throw new Unplayable(
    `"${type}" needs forecasts and weather that are rain or dry on every day, and ${why}. ` +
      'Use "hedge" or "multiplicative-weights", which take any costs.',
  );
}

/** Gives the sign of rain's lead for weights π·β^mistakes. Infinite mistakes mean no weight. */
export function voter(weights: Weights, prior: Prior, beta: number, mistakes: Float64Array) {
  const [top, bottom] = inRatio([beta, 1]);
  return (advice: Float64Array): number => {
    const lead = 2 * dot(advice, weights.relative) - weights.sum;
    if (Math.abs(lead) > CLOSE * weights.sum) return Math.sign(lead);

    const leads = new Map<number, bigint>();
    for (let i = 0; i < advice.length; i++) {
      if (mistakes[i] === Infinity) continue;
      leads.set(mistakes[i], (leads.get(mistakes[i]) ?? 0n) + (advice[i] === 1 ? prior.mass(i) : -prior.mass(i)));
    }
    const terms = [...leads].filter(([, mass]) => mass !== 0n).sort(([a], [b]) => a - b);
    return signOfSum(terms, top, bottom, -Math.log2(beta));
  };
}

/** The sign of Σ mass·β^power for β = top/bottom, from the heaviest term down until the rest cannot change it. */
function signOfSum(terms: readonly [number, bigint][], top: bigint, bottom: bigint, bitsAPower: number): number {
  const restBits = bitLength(terms.reduce((sum, [, mass]) => sum + (mass < 0n ? -mass : mass), 0n));
  // The sum so far, in units of β^reached.
  let [numerator, denominator, reached] = [0n, 1n, 0];
  for (const [power, mass] of terms) {
    const gap = power - reached;
    if (numerator === 0n) denominator = 1n;
    else if (bitLength(numerator) - bitLength(denominator) + gap * bitsAPower > restBits + 2) break;
    else [numerator, denominator] = [numerator * bottom ** BigInt(gap), denominator * top ** BigInt(gap)];
    numerator += mass * denominator;
    reached = power;
  }
  return numerator === 0n ? 0 : numerator > 0n ? 1 : -1;
}

export const tiesParameter = z
  .enum(["rain", "dry"])
  .default("rain")
  .describe("What a tied vote says. The bounds hold either way.");
