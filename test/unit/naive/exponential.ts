// Each theorem is stated for costs in [0, 1]. Other ranges are mapped onto that one, and the limit is mapped back.
import {
  dot,
  type Facts,
  isUniform,
  type Limit,
  logSumExp,
  numberOf,
  type Past,
  priorOf,
  type Spec,
  spanOf,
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
        totalOf(past, i) + price(i) + (eta / 8) * sum(past.map(({ costs }) => spanOf(costs) ** 2)),
      "Weighted squares": (past, i) =>
        eta * low < -1
          ? null
          : totalOf(past, i) + price(i) + eta * sum(past.map(({ shares, costs }) => dot(shares, squares(costs)))),
    },
  };
}

/** Hedge on the given days' costs, at a rate for each day that is applied to the totals or multiplied in place. */
export function varyingRate(spec: Spec, { n, horizon }: Facts, rate: (day: number) => number) {
  const prior = priorOf(spec, n);
  const inPlace = spec.apply === "in-place";
  const logs = (rows: readonly number[][], day: number): number[] =>
    prior.map((p, i) => Math.log(n * p) - sum(rows.map((row, u) => rate(inPlace ? u + 1 : day) * row[i])));
  return {
    logs,
    proven: !inPlace && upTo(horizon - 1).every((u) => rate(u + 2) <= rate(u + 1)),
    startUp: (t: number, i: number): number => (n === 1 ? 0 : Math.log(1 / prior[i]) / rate(t)),
  };
}

function fallingRate(spec: Spec, facts: Facts, rate: (day: number) => number): Twin {
  const { logs, proven, startUp } = varyingRate(spec, facts, rate);
  const rows = (past: Past): number[][] => past.map(({ costs }) => costs);
  const drift = (past: Past): number => (sum(past.map((_, u) => rate(u + 1))) * (facts.high - facts.low) ** 2) / 8;
  return {
    logWeights: (past) => logs(rows(past), past.length + 1),
    logPotential: (past) => logSumExp(logs(rows(past), past.length)),
    bounds: { "Falling rate": (past, i) => (proven ? totalOf(past, i) + startUp(past.length, i) + drift(past) : null) },
  };
}

export function hedge(spec: Spec, facts: Facts): Twin {
  return { ...mixingHedge(spec, facts), draws: spec.draw === true };
}

export function randomisedWeightedMajority(spec: Spec, facts: Facts): Twin {
  return { ...fixedRate(spec, facts, Math.log(1 / Number(spec.beta ?? 0.5))), draws: true };
}

export function optimisticHedge(spec: Spec, facts: Facts): Twin {
  const { n, horizon, low, high } = facts;
  const prior = priorOf(spec, n);
  const eta = spec.eta ? numberOf(spec.eta, facts) : Math.sqrt((8 * Math.log(n)) / horizon) / (high - low);
  const changes = (past: Past): number[] =>
    past.map(({ costs }, u) => spanOf(costs.map((cost, i) => cost - (past[u - 1]?.costs[i] ?? 0))) ** 2);
  return {
    logWeights: (past) => weigh(prior, eta, [...past, ...past.slice(-1)]),
    logPotential: (past) => logSumExp(weigh(prior, eta, past)),
    bounds: {
      "Changes of cost": (past, i) =>
        totalOf(past, i) + (n === 1 ? 0 : Math.log(1 / prior[i]) / eta) + (eta / 8) * sum(changes(past)),
    },
  };
}

function mixingHedge(spec: Spec, facts: Facts): Twin {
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

  if (spec.eta === "anytime" && spec.apply === "in-place") return fallingRate(spec, facts, rate);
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
  if (spec.eta !== undefined) {
    const written = (day: number): number => numberOf(spec.eta, facts, day);
    return written(1) === written(2) ? fixedRate(spec, facts, written(1)) : fallingRate(spec, facts, written);
  }
  const twin = fixedRate(spec, facts, rate(horizon));
  const tuned = regretAtMost((t) => Math.sqrt((horizon * Math.log(n)) / 8) * (1 + t / horizon));
  const flat = regretAtMost(() => Math.sqrt((horizon * Math.log(n)) / 2), uniform);
  return { ...twin, bounds: { ...twin.bounds, ...(uniform && { "Regret bound": tuned }), "Horizon bound": flat } };
}

export function multiplicativeWeights(spec: Spec, facts: Facts): Twin {
  const { n, low, high } = facts;
  const epsilon = numberOf(spec.epsilon, facts);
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
