import { below, power, type Ratio, ratioOf, times, total } from "./ratio";
import {
  exactPriorOf,
  type Facts,
  isUniform,
  logSumExp,
  type Past,
  priorOf,
  type Spec,
  type Twin,
  totalOf,
  upTo,
} from "./twin";

function majority(weights: readonly Ratio[], advice: readonly number[], { ties }: Spec): number {
  const side = (vote: number): Ratio => total(weights.filter((_, i) => advice[i] === vote));
  return Number(ties === "dry" ? below(side(0), side(1)) : !below(side(1), side(0)));
}

export function halving(spec: Spec, { n }: Facts): Twin {
  const prior = priorOf(spec, n);
  const exact = exactPriorOf(spec, n);
  const survey = (past: Past): { alive: boolean[]; restarts: number } => {
    let alive = prior.map(() => true);
    let restarts = 0;
    for (const { costs } of past) {
      alive = alive.map((still, i) => still && costs[i] === 0);
      if (alive.includes(true)) continue;
      alive.fill(true);
      restarts++;
    }
    return { alive, restarts };
  };
  const logWeights = (past: Past): number[] =>
    survey(past).alive.map((alive, i) => (alive ? Math.log(n * prior[i]) : -Infinity));
  const halvings = (expert: number): number => {
    let count = 0;
    while (!below(total(exact), times(exact[expert], power([2n, 1n], count + 1)))) count++;
    return count;
  };
  return {
    logWeights,
    vote(past, advice) {
      const { alive } = survey(past);
      return majority(
        upTo(n).map((i) => (alive[i] ? exact[i] : [0n, 1n])),
        advice,
        spec,
      );
    },
    logPotential: (past) => logSumExp(logWeights(past)),
    bounds: {
      "Perfect expert": (past, i) => (totalOf(past, i) === 0 ? halvings(i) : null),
      "With restarts": (past, i) => (isUniform(spec) ? survey(past).restarts * (halvings(i) + 1) + halvings(i) : null),
    },
  };
}

export function weightedMajority(spec: Spec, { n }: Facts): Twin {
  const beta = Number(spec.beta ?? 0.5);
  const prior = priorOf(spec, n);
  const logWeights = (past: Past): number[] => prior.map((p, i) => Math.log(n * p) + totalOf(past, i) * Math.log(beta));
  return {
    logWeights,
    vote: (past, advice) =>
      majority(
        exactPriorOf(spec, n).map((p, i) => times(p, power(ratioOf(beta), totalOf(past, i)))),
        advice,
        spec,
      ),
    logPotential: (past) => logSumExp(logWeights(past)),
    bounds: {
      "Mistake bound": (past, i) =>
        (totalOf(past, i) * Math.log(1 / beta) + Math.log(1 / prior[i])) / Math.log(2 / (1 + beta)),
    },
  };
}
