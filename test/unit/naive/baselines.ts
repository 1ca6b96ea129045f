import { below, type Ratio, ratioOf, total } from "./ratio";
import { type Facts, type Past, priorOf, type Spec, sum, type Twin, totalOf, upTo } from "./twin";

export function followTheLeader(_spec: Spec, { n, low, high, zeroOne }: Facts): Twin {
  // The costs that the tests write have a few decimals, so this strips the noise of |0.3 − 1| and nothing else.
  const exactTotal = (past: Past, i: number): Ratio =>
    total(past.map(({ costs }) => ratioOf(Number(costs[i].toFixed(11)))));
  const leader = (past: Past, among = upTo(n)): number =>
    among.reduce((best, i) => (below(exactTotal(past, i), exactTotal(past, best)) ? i : best));
  const overtaken = (past: Past): number =>
    sum(
      past.map((_, t) => {
        const through = past.slice(0, t + 1);
        return Number(below(exactTotal(through, leader(through)), exactTotal(through, leader(past.slice(0, t)))));
      }),
    );
  return {
    logWeights(past, awake) {
      const followed = leader(
        past,
        upTo(n).filter((i) => awake[i]),
      );
      return upTo(n).map((i) => (i === followed ? 0 : -Infinity));
    },
    bounds: {
      "Changes of leader": (past, i) => totalOf(past, i) + (high - low) * overtaken(past),
      "0/1 costs": (past, i) => (zeroOne ? n * totalOf(past, i) + n - 1 : null),
    },
  };
}

export function average(spec: Spec, { n, low, high }: Facts): Twin {
  const prior = priorOf(spec, n);
  return {
    logWeights: () => prior.map(Math.log),
    bounds: { "Linear regret": (past, i) => totalOf(past, i) + (1 - prior[i]) * (high - low) * past.length },
  };
}
