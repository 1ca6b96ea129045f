// Fixed Share (Herbster and Warmuth, 1998).
// Rule: update as Hedge does; then each expert gives a part α of its weight to the other n − 1, in equal shares.
// Potential: the total weight, which sharing leaves alone. It holds the weight of every sequence of experts.
// Bound: H ≤ S + C/η + ηB²t/8 for α ≤ (n−1)/n, where S is the cost of the best sequence with at most k switches
// and C = ln n + k ln((n−1)/α) + (t−1−k) ln(1/(1−α)).
// Example: on 200 rainy, 200 dry and 200 rainy days, η = 1 and α = 0.01 pay 18.91 against the best expert's 200.

import * as z from "zod";
import { MAX_EXPERT_DAYS } from "../../scenario/limits";
import { counted, formatCount, formatNumber, formatParameter } from "../../text/numbers";
import type { Round, Setting } from "../../worlds/world";
import { expMinus } from "../exp";
import { perRate } from "../hedge/hoeffding";
import { defineLearner, Unplayable } from "../learner";
import { Prior, priorParameter } from "../prior";
import { constantOf, formulaSuchAs, rateNumber } from "../rate";
import { Weights } from "../weights";
import { BestSequence } from "./best-sequence";
import { trackingBounds } from "./bounds";

/** The comparator takes n(k+1) cells, and as many steps a day. By default it is kept to a fraction of the limits. */
const MOST_CELLS = 1e6;
const MOST_SWITCHES_BY_DEFAULT = 32;
const MOST_STEPS_BY_DEFAULT = 1e9;
const LEAST_START = 1e-200;

export const fixedShare = defineLearner({
  type: "fixed-share",
  summary: "Hedge that passes a little weight back to everyone each day, and so tracks a leader who changes.",
  parameters: {
    eta: z
      .union([rateNumber, formulaSuchAs("sqrt(8 * ln(n) / T)")])
      .meta({ description: "The rate η: a number, or a formula in T and n.", examples: [1] }),
    alpha: z.union([rateNumber.lt(1), formulaSuchAs("2 / T")]).meta({
      description: "The part α of its weight that each expert shares among the other n − 1, each day.",
      examples: [0.01],
    }),
    switches: z
      .int()
      .min(0)
      .optional()
      .describe("For the bound alone: the most switches that the best sequence may make. By default αT, up to 32."),
    prior: priorParameter,
  },
  create(given, context) {
    const { setting } = context;
    const [eta, alpha] = [constantOf(given.eta, "eta", setting), constantOf(given.alpha, "alpha", setting)];
    if (alpha >= 1) throw new Unplayable('"alpha" is a part of a weight, so it must come to less than 1.', "alpha");
    const prior = new Prior(given.prior, context);
    const weights = new Weights(setting.experts);
    weights.relative.set(prior.logStart);
    weights.exponentiate();
    // Other learners work from totals, but this one's weights are all that it has.
    if (weights.relative.some((weight) => weight < LEAST_START))
      throw new Unplayable(
        `For Fixed Share, each number must be at least ${formatNumber(LEAST_START)} of the largest. Raise the least.`,
        "prior",
      );
    const switches = switchesFor(given.switches, alpha, setting);
    const best = new BestSequence(new Float64Array(setting.experts), switches);
    // A prior charges a sequence for its first expert, so the one that gives the least limit need not be the best.
    const charges = prior.logStart.map((_, expert) => perRate(prior.surprise(expert), eta));
    const charged = prior.uniform ? best : new BestSequence(charges, switches);
    const log = { before: 0, after: prior.logExperts };
    const logHeaviest = (): number => weights.logScale + Math.log(weights.relative.reduce((a, b) => Math.max(a, b)));
    const { bounds, floor } = trackingBounds({ eta, alpha, prior, sequence: charged, log }, context);

    return {
      algorithm: `Fixed Share, η = ${formatParameter(eta)}, α = ${formatParameter(alpha)}`,
      parameters: { eta, alpha, switches },
      state: [weights, log, ...new Set([best, charged])],
      weights,
      bounds,
      potential: { log: () => log.after, floor: floor ?? logHeaviest },
      comparator: { name: best.name, cost: () => best.cost, path: () => best.path() },
      logWeight: (expert) => weights.logScale + Math.log(weights.relative[expert]),
      update(round) {
        updateAndShare(weights, round, eta, alpha);
        log.before = log.after;
        log.after = weights.logTotal;
        best.add(round.costs, round.day);
        if (charged !== best) charged.add(round.costs, round.day);
      },
    };
  },
});

/** Sharing keeps every weight above about α/n of the total, so they can be multiplied in place and none is lost. */
function updateAndShare(weights: Weights, { costs, lowest: least }: Round, eta: number, alpha: number): void {
  const { relative } = weights;
  const n = relative.length;
  let sum = 0;
  for (let i = 0; i < n; i++) {
    const weight = relative[i] * expMinus(eta * (costs[i] - least));
    relative[i] = weight;
    sum += weight;
  }
  // Sharing keeps the sum, which is scaled to 1 on the way.
  const kept = (n === 1 ? 1 : 1 - alpha) / sum;
  const given = (n === 1 ? 0 : alpha / (n - 1)) / sum;
  for (let i = 0; i < n; i++) relative[i] = kept * relative[i] + given * (sum - relative[i]);
  weights.sum = 1;
  weights.logScale += Math.log(sum) - eta * least;
}

function switchesFor(given: number | undefined, alpha: number, { days, experts }: Setting): number {
  const most = (steps: number): number => Math.max(0, Math.floor(Math.min(MOST_CELLS, steps / days) / experts) - 1);
  if (given === undefined)
    return Math.min(Math.round(alpha * days), days - 1, MOST_SWITCHES_BY_DEFAULT, most(MOST_STEPS_BY_DEFAULT));
  if (Math.min(given, days - 1) <= most(MAX_EXPERT_DAYS)) return Math.min(given, days - 1);
  const size = `${counted(experts, "expert")} and ${counted(days, "day")}`;
  throw new Unplayable(
    `For ${size}, the limit is ${formatCount(most(MAX_EXPERT_DAYS))} switches. Ask for fewer.`,
    "switches",
  );
}
