import { type Facts, numberOf, type Past, priorOf, type Spec, sum, type Twin, upTo } from "./twin";

/** The least cost of a sequence with at most `switches` switches, where starting with an expert has a price. */
function bestSequence(past: Past, switches: number, prices: readonly number[]): number {
  let table = upTo(switches + 1).map(() => [...prices]);
  for (const [u, { costs }] of past.entries()) {
    table = table.map((row, j) =>
      row.map((stay, i) => costs[i] + (u === 0 || j === 0 ? stay : Math.min(stay, ...table[j - 1]))),
    );
  }
  return Math.min(...table[switches]);
}

export function fixedShare(spec: Spec, facts: Facts): Twin {
  const { n, horizon, low, high } = facts;
  const [eta, alpha] = [spec.eta, spec.alpha].map((parameter) => numberOf(parameter, facts));
  const switches = Number(spec.switches ?? Math.round(alpha * horizon));
  const prior = priorOf(spec, n);
  const weights = (past: Past): number[] =>
    past.reduce(
      (old, { costs }) => {
        const kept = old.map((weight, i) => weight * Math.exp(-eta * costs[i]));
        const others = (i: number): number => sum(kept.filter((_, j) => j !== i));
        return n === 1 ? kept : kept.map((weight, i) => (1 - alpha) * weight + (alpha * others(i)) / (n - 1));
      },
      prior.map((p) => n * p),
    );
  /** S + C/η. */
  const comparator = (past: Past): number => {
    const k = Math.min(switches, past.length - 1);
    const moves = n === 1 ? 0 : k * Math.log((n - 1) / alpha) - (past.length - 1 - k) * Math.log(1 - alpha);
    return (
      bestSequence(
        past,
        k,
        prior.map((p) => -Math.log(p) / eta),
      ) +
      moves / eta
    );
  };
  const proven = n === 1 || alpha <= (n - 1) / n;
  return {
    logWeights: (past) => weights(past).map(Math.log),
    logPotential: (past) => Math.log(sum(weights(past))),
    bounds: {
      "Tracking bound": (past) => (proven ? comparator(past) + (eta * (high - low) ** 2 * past.length) / 8 : null),
      "Small loss": (past) => (proven && low >= 0 && high <= 1 ? (eta * comparator(past)) / -Math.expm1(-eta) : null),
    },
  };
}
