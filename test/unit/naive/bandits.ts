// Each rule is stated for costs in [0, 1]. Other ranges are mapped onto that one, and the limit is mapped back.
import { varyingRate } from "./exponential";
import {
  type Day,
  type Facts,
  logSumExp,
  normalise,
  numberOf,
  type Past,
  paidOver,
  type Spec,
  sum,
  type Twin,
  totalOf,
  upTo,
} from "./twin";

function unitCost({ paid }: Day, { low, high }: Facts): number {
  return (paid - low) / (high - low);
}

/** The importance-weighted estimates of a day: what was seen over its chance, and 0 for every other arm. */
function estimates({ shares, chosen }: Day, seen: number): number[] {
  return shares.map((share, i) => (i === chosen ? seen / share : 0));
}

export function exp3(spec: Spec, facts: Facts): Twin {
  const { n, horizon, low, high, adaptive } = facts;
  const tuned = Math.min(1, Math.sqrt((n * Math.log(n)) / ((Math.E - 1) * horizon)));
  const gamma = spec.gamma ? numberOf(spec.gamma, facts) : tuned;
  const totals = (past: Past): number[] =>
    upTo(n).map((i) => sum(past.map((day) => estimates(day, 1 - unitCost(day, facts))[i])));
  const logs = (past: Past): number[] => totals(past).map((total) => (gamma * total) / n);
  const startUp = n === 1 ? 0 : (n * Math.log(n)) / gamma;
  return {
    draws: true,
    logWeights: (past) => normalise(logs(past)).map((share) => Math.log((1 - gamma) * share + gamma / n)),
    logPotential: (past) => logSumExp(logs(past)),
    limited: { "On every run": paidOver, "In expectation": null },
    bounds: {
      "On every run"(past, i) {
        const reward = (1 - gamma) * totals(past)[i] - startUp - (Math.E - 2) * (gamma / n) * sum(totals(past));
        return high * past.length - (high - low) * reward;
      },
      "In expectation"(past, i) {
        const reward = Math.max(...upTo(n).map((arm) => totalOf(past, arm, (cost) => (high - cost) / (high - low))));
        return adaptive ? null : totalOf(past, i) + (high - low) * ((Math.E - 1) * gamma * reward + startUp);
      },
    },
  };
}

export function exp3Loss(spec: Spec, facts: Facts): Twin {
  const { n, low, high, adaptive } = facts;
  const rate = (day: number): number => numberOf(spec.eta ?? "sqrt(ln(n) / (t * n))", facts, day);
  const { logs, proven, startUp } = varyingRate(spec, facts, rate);
  const rows = (past: Past): number[][] => past.map((day) => estimates(day, unitCost(day, facts)));
  return {
    draws: true,
    logWeights: (past) => logs(rows(past), past.length + 1),
    logPotential: (past) => logSumExp(logs(rows(past), past.length)),
    limited: { "On every run": paidOver, "In expectation": null },
    bounds: {
      "On every run"(past, i) {
        const squares = past.map((day, u) => (rate(u + 1) / 2) * sum(estimates(day, unitCost(day, facts) ** 2)));
        const unit = sum(rows(past).map((row) => row[i])) + startUp(past.length, i) + sum(squares);
        return proven ? low * past.length + (high - low) * unit : null;
      },
      "In expectation"(past, i) {
        const unit = startUp(past.length, i) + (n / 2) * sum(past.map((_, u) => rate(u + 1)));
        return proven && !adaptive ? totalOf(past, i) + (high - low) * unit : null;
      },
    },
  };
}

export function ucb1({ exploration = 2 }: Spec, facts: Facts): Twin {
  const { n, low, high, means } = facts;
  const index = (past: Past, arm: number): number => {
    const rewards = past.filter(({ chosen }) => chosen === arm).map((day) => 1 - unitCost(day, facts));
    if (rewards.length === 0) return Infinity;
    return sum(rewards) / rewards.length + Math.sqrt((Number(exploration) * Math.log(past.length)) / rewards.length);
  };
  return {
    draws: true,
    logWeights(past) {
      const indices = upTo(n).map((arm) => index(past, arm));
      const pulled = indices.findIndex((each) => each >= Math.max(...indices) - 1e-12);
      return upTo(n).map((arm) => (arm === pulled ? 0 : -Infinity));
    },
    limited: { "In expectation": null },
    bounds: {
      "In expectation"({ length: t }) {
        if (!means || exploration !== 2) return null;
        const gaps = means.map((mean) => (mean - Math.min(...means)) / (high - low)).filter((gap) => gap > 0);
        const regret = sum(gaps.map((gap) => (8 * Math.log(t)) / gap + (1 + Math.PI ** 2 / 3) * gap));
        return Math.min(...means) * t + (high - low) * regret;
      },
    },
  };
}
