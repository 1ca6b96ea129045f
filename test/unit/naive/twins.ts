// To put a new learner through the shared suite, write its twin and add a line here.
import { adaHedge, mlPoly } from "./adaptive";
import { exp3, exp3Loss, ucb1 } from "./bandits";
import { average, constant, followTheLeader, random } from "./baselines";
import { adaBoost } from "./boosting";
import { hedge, multiplicativeWeights, optimisticHedge, randomisedWeightedMajority } from "./exponential";
import { fixedShare } from "./tracking";
import { type Facts, numberOf, type Spec, type Twin } from "./twin";
import { halving, weightedMajority } from "./voters";

interface Entry {
  readonly twin: (spec: Spec, facts: Facts) => Twin;
  /** Each is a set of parameters to try. */
  readonly variants: readonly object[];
  /** Elsewhere the scenario must be refused. By default it plays every world but boosting. */
  readonly plays?: (spec: Spec, facts: Facts) => boolean;
}

const onVotes: Entry["plays"] = (_, { votes }) => votes;
const allAwake: Entry["plays"] = (_, { sleepers }) => !sleepers;

export const TWINS: Record<string, Entry> = {
  halving: { twin: halving, variants: [{}, { ties: "dry" }], plays: onVotes },
  "weighted-majority": {
    twin: weightedMajority,
    variants: [{}, { beta: 0.1 }, { beta: 0.9 }, { ties: "dry" }],
    plays: onVotes,
  },
  "randomised-weighted-majority": { twin: randomisedWeightedMajority, variants: [{}, { beta: 0.9 }] },
  "follow-the-leader": { twin: followTheLeader, variants: [{}, { ties: "last" }, { ties: "even" }] },
  average: { twin: average, variants: [{}] },
  hedge: {
    twin: hedge,
    variants: [
      {},
      ...[0.05, 3, "doubling", "anytime", "1 / (T + n)", "2 / sqrt(t)", "t / 10"].map((eta) => ({ eta })),
      ...["anytime", "2 / sqrt(t)"].map((eta) => ({ eta, apply: "in-place" })),
      { eta: "anytime", draw: true },
    ],
  },
  "multiplicative-weights": {
    twin: multiplicativeWeights,
    variants: [0.01, 0.5, 0.8, "1 / (T + n)"].flatMap((epsilon) => [{ epsilon }, { epsilon, rule: "linear" }]),
    plays: ({ rule, epsilon }, facts) => rule !== "linear" || numberOf(epsilon, facts) * facts.high < 1,
  },
  "fixed-share": {
    twin: fixedShare,
    variants: [
      { eta: 0.4, alpha: 0.2 },
      { eta: 0.05, alpha: 0.7, switches: 20 },
      { eta: "1 / (T + n)", alpha: "1 / (T + n)", switches: 0 },
    ],
  },
  adahedge: { twin: adaHedge, variants: [{}] },
  "ml-poly": { twin: mlPoly, variants: [{}] },
  "optimistic-hedge": { twin: optimisticHedge, variants: [{}, { eta: 2 }, { eta: "1 / (T + n)" }] },
  exp3: { twin: exp3, variants: [{}, { gamma: 0.1 }, { gamma: 1 }, { gamma: "1 / (T + n)" }], plays: allAwake },
  "exp3-loss": {
    twin: exp3Loss,
    variants: [{}, { eta: 0.7 }, { eta: "t / 10" }, { apply: "in-place" }],
    plays: allAwake,
  },
  ucb1: { twin: ucb1, variants: [{}, { exploration: 0.5 }], plays: allAwake },
  random: { twin: random, variants: [{}], plays: allAwake },
  constant: {
    twin: constant,
    variants: [{}, { expert: 2 }],
    plays: (spec, facts) => allAwake(spec, facts) && Number(spec.expert ?? 1) <= facts.n,
  },
  adaboost: { twin: adaBoost, variants: [{}], plays: (_, { boosting }) => boosting },
};

export function canPlay(spec: Spec, facts: Facts): boolean {
  return (!facts.boosting || spec.type === "adaboost") && (TWINS[spec.type].plays?.(spec, facts) ?? true);
}
