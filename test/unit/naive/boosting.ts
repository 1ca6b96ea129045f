// AdaBoost as Hedge over the examples: one costs 1 in a round whose stump gets it right.
import { dot, type Facts, logSumExp, type Past, priorOf, type Spec, sum, type Twin, upTo } from "./twin";

export function adaBoost(spec: Spec, { n }: Facts): Twin {
  const prior = priorOf(spec, n);
  const errors = (past: Past): number[] =>
    past.map(({ shares, costs }) =>
      dot(
        shares,
        costs.map((right) => 1 - right),
      ),
    );
  const margins = (past: Past): number[] => {
    const votes = errors(past).map((error) => Math.log((1 - error) / error) / 2);
    return upTo(n).map((i) =>
      dot(
        votes,
        past.map(({ costs }) => 2 * costs[i] - 1),
      ),
    );
  };
  const logWeights = (past: Past): number[] => margins(past).map((margin, i) => Math.log(n * prior[i]) - margin);
  const trainingError = (past: Past): number =>
    dot(
      prior,
      margins(past).map((margin) => Number(margin <= 1e-12)),
    );
  return {
    logWeights,
    logPotential: (past) => (errors(past).includes(0) ? null : logSumExp(logWeights(past))),
    limited: { "Product of normalisers": trainingError, "Sum of edges": trainingError },
    bounds: {
      "Product of normalisers": (past) =>
        errors(past).reduce((all, error) => all * 2 * Math.sqrt(error * (1 - error)), 1),
      "Sum of edges": (past) => Math.exp(-2 * sum(errors(past).map((error) => (0.5 - error) ** 2))),
    },
  };
}

export interface Stump {
  readonly axis: number;
  readonly threshold: number | null;
  readonly sign: number;
}

export function says({ axis, threshold, sign }: Stump, point: readonly number[]): number {
  return threshold === null || point[axis] > threshold ? sign : -sign;
}

/** Tries every stump, in the order that settles ties. */
export function bestStump(points: readonly number[][], labels: readonly number[], shares: readonly number[]): Stump {
  const stumps = points[0].flatMap((_, axis) => {
    const values = [...new Set(points.map((point) => point[axis]))].sort((a, b) => a - b);
    const thresholds = [null, ...values.slice(1).map((value, k) => (values[k] + value) / 2)];
    return thresholds.flatMap((threshold) => [1, -1].map((sign) => ({ axis, threshold, sign })));
  });
  const errors = stumps.map((stump) => sum(shares.filter((_, i) => says(stump, points[i]) !== labels[i])));
  return stumps[errors.findIndex((error) => error <= Math.min(...errors) + 1e-12)];
}
