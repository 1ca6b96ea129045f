// Each theorem is stated for costs in [0, 1]. Other ranges are mapped onto that one, and the limit is mapped back.
import {
  dot,
  type Facts,
  isUniform,
  type Limit,
  logSumExp,
  type Past,
  priorOf,
  type Spec,
  sum,
  type Twin,
  totalOf,
  upTo,
} from "./twin";

function weigh(prior: readonly number[], eta: number, past: Past): number[] {
  return prior.map((p, i) => Math.log(prior.length * p) - eta * totalOf(past, i));
}

function fixedRate(spec: Spec, { n, low, high }: Facts, eta: number): Twin {
  const prior = priorOf(spec, n);
  const width = high - low;
  const price = (i: number): number => (n === 1 ? 0 : Math.log(1 / prior[i]) / eta);
  const span = (costs: number[]): number => Math.max(...costs) - Math.min(...costs);
  const squares = (costs: number[]): number[] => costs.map((cost) => cost ** 2);
  return {
    logWeights: (past) => weigh(prior, eta, past),
    logPotential: (past) => logSumExp(weigh(prior, eta, past)),
    bounds: {
      "Small loss"(past, i) {
        const unitTotal = totalOf(past, i, (cost) => (cost - low) / width);
        if (eta === 0) return totalOf(past, i);
        const unitLimit = (eta * width * unitTotal + Math.log(1 / prior[i])) / -Math.expm1(-eta * width);
        return low * past.length + width * unitLimit;
      },
      "Regret bound": (past, i) => totalOf(past, i) + price(i) + (eta * width ** 2 * past.length) / 8,
      "Daily spans": (past, i) =>
        totalOf(past, i) + price(i) + (eta / 8) * sum(past.map(({ costs }) => span(costs) ** 2)),
      "Weighted squares": (past, i) =>
        eta * low < -1
          ? null
          : totalOf(past, i) + price(i) + eta * sum(past.map(({ shares, costs }) => dot(shares, squares(costs)))),
    },
  };
}

export function hedge(spec: Spec, facts: Facts): Twin {
  const { n, horizon, low, high } = facts;
  const prior = priorOf(spec, n);
  const width = high - low;
  const unitRate = (days: number): number => Math.sqrt((8 * Math.log(n)) / days);
  const rate = (days: number): number => unitRate(days) / width;
  const regretAtMost =
    (allowance: (t: number, c: number) => number, applies = true): Limit =>
    (past, i) =>
      applies ? totalOf(past, i) + (n === 1 ? 0 : width * allowance(past.length, Math.log(1 / prior[i]))) : null;
  const drift = (t: number, days: (day: number) => number): number =>
    sum(upTo(t).map((u) => unitRate(days(u + 1)))) / 8;
  const uniform = isUniform(spec);

  if (typeof spec.eta === "number") return fixedRate(spec, facts, spec.eta);
  if (spec.eta === "anytime") {
    return {
      logWeights: (past) => weigh(prior, rate(past.length + 1), past),
      logPotential: (past) => logSumExp(weigh(prior, rate(past.length), past)),
      bounds: {
        "Falling rate": regretAtMost((t, c) => c / unitRate(t) + drift(t, (day) => day)),
        "Square-root bound": regretAtMost((t) => (3 * Math.sqrt(t) - 1) * Math.sqrt(Math.log(n) / 8), uniform),
      },
    };
  }
  if (spec.eta === "doubling") {
    const epoch = (day: number): number => day.toString(2).length - 1;
    const start = (day: number): number => 2 ** epoch(day);
    const inEpochOf = (day: number, past: Past): number[] => weigh(prior, rate(start(day)), past.slice(start(day) - 1));
    return {
      logWeights: (past) => inEpochOf(past.length + 1, past),
      logPotential: (past) => logSumExp(inEpochOf(past.length, past)),
      bounds: {
        "Sum over epochs": regretAtMost(
          (t, c) => sum(upTo(epoch(t) + 1).map((j) => c / unitRate(2 ** j))) + drift(t, start),
        ),
        "Square-root bound": regretAtMost((t) => 3.42 * Math.sqrt((t * Math.log(n)) / 2), uniform),
      },
    };
  }
  const twin = fixedRate(spec, facts, rate(horizon));
  const tuned = regretAtMost((t) => Math.sqrt((horizon * Math.log(n)) / 8) * (1 + t / horizon));
  const flat = regretAtMost(() => Math.sqrt((horizon * Math.log(n)) / 2), uniform);
  return { ...twin, bounds: { ...twin.bounds, ...(uniform && { "Regret bound": tuned }), "Horizon bound": flat } };
}

export function multiplicativeWeights(spec: Spec, facts: Facts): Twin {
  const { n, low, high } = facts;
  const epsilon = Number(spec.epsilon);
  const prior = priorOf(spec, n);
  const regretAtMost =
    (size: (cost: number) => number, applies: boolean): Limit =>
    (past, i) =>
      applies ? totalOf(past, i) + epsilon * totalOf(past, i, size) + Math.log(1 / prior[i]) / epsilon : null;

  const classic = epsilon <= 0.5 && high <= 1;

  if (spec.rule !== "linear") {
    const twin = fixedRate(spec, facts, -Math.log1p(-epsilon));
    return { ...twin, bounds: { ...twin.bounds, "Classic theorem": regretAtMost(Math.abs, classic && low >= 0) } };
  }
  const logWeights = (past: Past): number[] =>
    prior.map((p, i) => Math.log(n * p) + totalOf(past, i, (cost) => Math.log1p(-epsilon * cost)));
  return {
    logWeights,
    logPotential: (past) => logSumExp(logWeights(past)),
    bounds: {
      // ln(1 − x) ≥ −x − x² for every x ≤ ½.
      "Expert's squares": regretAtMost((cost) => cost ** 2, epsilon * high <= 0.5),
      "Classic theorem": regretAtMost(Math.abs, classic && low >= -1),
    },
  };
}
