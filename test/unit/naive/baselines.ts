import { below, type Ratio, ratioOf, total } from "./ratio";
import { type Facts, type Past, priorOf, type Spec, sum, type Twin, totalOf, upTo } from "./twin";

export function followTheLeader({ ties }: Spec, { n, low, high, zeroOne }: Facts): Twin {
  // The costs that the tests write have a few decimals, so this strips the noise of |0.3 − 1| and nothing else.
  const exactTotal = (past: Past, i: number): Ratio =>
    total(past.map(({ costs }) => ratioOf(Number(costs[i].toFixed(11)))));
  const followed = (past: Past, among = upTo(n)): number[] => {
    const totals = upTo(n).map((i) => exactTotal(past, i));
    const tied = among.filter((i) => !among.some((j) => below(totals[j], totals[i])));
    return ties === "even" ? tied : ties === "last" ? tied.slice(-1) : tied.slice(0, 1);
  };
  const overtaken = (past: Past): number =>
    sum(
      past.map((_, t) => {
        const totals = upTo(n).map((i) => exactTotal(past.slice(0, t + 1), i));
        const leaders = followed(past.slice(0, t));
        return leaders.filter((i) => totals.some((other) => below(other, totals[i]))).length / leaders.length;
      }),
    );
  return {
    logWeights(past, awake) {
      const leaders = followed(
        past,
        upTo(n).filter((i) => awake[i]),
      );
      return upTo(n).map((i) => (leaders.includes(i) ? 0 : -Infinity));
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

export function random(spec: Spec, facts: Facts): Twin {
  return { ...average(spec, facts), draws: true };
}

export function constant({ expert = 1 }: Spec, { n, low, high }: Facts): Twin {
  return {
    logWeights: () => upTo(n).map((i) => (i + 1 === expert ? 0 : -Infinity)),
    draws: true,
    bounds: { "Linear regret": (past, i) => totalOf(past, i) + (high - low) * past.length },
  };
}
