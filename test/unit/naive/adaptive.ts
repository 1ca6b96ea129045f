import {
  dot,
  type Facts,
  isUniform,
  logSumExp,
  type Past,
  priorOf,
  type Spec,
  spanOf,
  sum,
  type Twin,
  totalOf,
  upTo,
} from "./twin";

export function adaHedge(spec: Spec, { n, low, high }: Facts): Twin {
  const prior = priorOf(spec, n);
  const totals = (past: Past): number[] => upTo(n).map((i) => totalOf(past, i));
  const least = (past: Past): number => Math.min(...totals(past));
  /** Against the leader, at the rate ln n / Δ. */
  const logs = (past: Past, gaps: number): number[] =>
    totals(past).map((total, i) => {
      const behind = total - least(past);
      return Math.log(prior[i]) - (behind === 0 ? 0 : (Math.log(n) / gaps) * behind);
    });
  const potential = (past: Past, gaps: number): number =>
    least(past) - (gaps === 0 ? 0 : (logSumExp(logs(past, gaps)) * gaps) / Math.log(n));
  const gapsOf = (past: Past): number =>
    past.reduce((gaps, { shares, costs }, u) => {
      const mixLoss = potential(past.slice(0, u + 1), gaps) - potential(past.slice(0, u), gaps);
      return gaps + (spanOf(costs) === 0 ? 0 : Math.max(0, dot(shares, costs) - mixLoss));
    }, 0);
  const variance = (past: Past): number =>
    sum(
      past.map(({ shares, costs }) =>
        dot(
          shares,
          costs.map((cost) => (cost - dot(shares, costs)) ** 2),
        ),
      ),
    );
  const widest = (past: Past): number => Math.max(...past.map(({ costs }) => spanOf(costs)));
  const log = Math.log(n);
  return {
    logWeights: (past) => logs(past, gapsOf(past)),
    bounds: {
      "Mixability gaps": (past, i) =>
        totalOf(past, i) + gapsOf(past) + (n === 1 ? 0 : (Math.log(1 / prior[i]) * gapsOf(past.slice(0, -1))) / log),
      "Variance bound": (past, i) =>
        isUniform(spec)
          ? totalOf(past, i) + 2 * Math.sqrt(variance(past) * log) + widest(past) * ((4 / 3) * log + 2)
          : null,
      "Small loss"(past, i) {
        if (!isUniform(spec) || low < 0 || high > 1) return null;
        const spread = Math.max(0, (least(past) * (past.length - least(past))) / past.length);
        return totalOf(past, i) + 2 * Math.sqrt(spread * log) + (16 / 3) * log + 2;
      },
    },
  };
}

export function mlPoly(_spec: Spec, { n }: Facts): Twin {
  const regrets = (past: Past, i: number): number[] => past.map(({ linearRegrets }) => linearRegrets[i]);
  /** B + V. */
  const scale = (past: Past, i: number): number =>
    Math.max(0, ...past.flatMap(({ linearRegrets }) => linearRegrets.map((r) => r * r))) +
    dot(regrets(past, i), regrets(past, i));
  const steps = (past: Past): number =>
    sum(
      past.map(({ linearRegrets }, u) =>
        Math.min(n, sum(linearRegrets.map((r, i) => (r === 0 ? 0 : (r * r) / scale(past.slice(0, u), i))))),
      ),
    );
  return {
    logWeights(past, awake) {
      const ahead = upTo(n).map((i) => (awake[i] ? Math.max(0, sum(regrets(past, i))) : 0));
      return ahead.map((lead, i) => (ahead.some((each) => each > 0) ? Math.log(lead / scale(past, i)) : 0));
    },
    bounds: {
      "Polynomial potential": (past, i) => totalOf(past, i) + Math.sqrt(scale(past, i) * steps(past)),
      "The paper's bound": () => null,
    },
  };
}
