// To put a new learner through the shared suite, write its twin and add a line here.
import { average, followTheLeader } from "./baselines";
import { hedge, multiplicativeWeights } from "./exponential";
import type { Facts, Spec, Twin } from "./twin";
import { halving, weightedMajority } from "./voters";

interface Entry {
  readonly twin: (spec: Spec, facts: Facts) => Twin;
  /** Each is a set of parameters to try. */
  readonly variants: readonly object[];
  /** Elsewhere the scenario must be refused. By default it plays every world. */
  readonly plays?: (spec: Spec, facts: Facts) => boolean;
}

const onVotes: Entry["plays"] = (_, { votes }) => votes;

export const TWINS: Record<string, Entry> = {
  halving: { twin: halving, variants: [{}], plays: onVotes },
  "weighted-majority": { twin: weightedMajority, variants: [{}, { beta: 0.1 }, { beta: 0.9 }], plays: onVotes },
  "follow-the-leader": { twin: followTheLeader, variants: [{}] },
  average: { twin: average, variants: [{}] },
  hedge: { twin: hedge, variants: [{}, { eta: 0.05 }, { eta: 3 }, { eta: "doubling" }, { eta: "anytime" }] },
  "multiplicative-weights": {
    twin: multiplicativeWeights,
    variants: [0.01, 0.5, 0.8].flatMap((epsilon) => [{ epsilon }, { epsilon, rule: "linear" }]),
    plays: ({ rule, epsilon }, { high }) => rule !== "linear" || Number(epsilon) * high < 1,
  },
};
