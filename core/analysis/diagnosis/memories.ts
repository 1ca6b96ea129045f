// The ways in which a learner, right or wrong, may turn past costs into weights.
import type { Ties } from "../../learners/standings";

export interface Memory {
  /** Writes the natural logs of today's weights. */
  recall(logs: Float64Array, day: number, advice: Float64Array): void;
  charge(costs: Float64Array, day: number): void;
  /** Its weights are plain doubles, which lose their digits near 0. */
  readonly doubles?: boolean;
}

/** `start` holds the logs of the first weights. */
export type MemoryMaker = (start: Float64Array, rate: number) => Memory;
/** What the rate is multiplied by on a day. */
export type Schedule = (day: number) => number;
/** The log of the factor by which a cost multiplies a weight. */
export type Step = (rate: number, cost: number) => number;

export const steady: Schedule = () => 1;
export const overDay: Schedule = (day) => 1 / day;

export function overRoot(shift: number): Schedule {
  return (day) => 1 / Math.sqrt(Math.max(1, day + shift));
}

export const exponential: Step = (rate, cost) => -rate * cost;
export const linear: Step = (rate, cost) => Math.log1p(-Math.min(1, rate * cost));
export const power: Step = (rate, cost) => (cost === 0 ? 0 : cost * Math.log1p(-Math.min(1, rate)));

export function add(totals: Float64Array, costs: Float64Array): void {
  for (let i = 0; i < totals.length; i++) totals[i] += costs[i];
}

export function onTotals(schedule: Schedule): MemoryMaker {
  return (start, rate) => {
    const totals = new Float64Array(start.length);
    return {
      recall(logs, day) {
        const today = rate * schedule(day);
        for (let i = 0; i < logs.length; i++) logs[i] = start[i] - today * totals[i];
      },
      charge: (costs) => add(totals, costs),
    };
  };
}

export function inPlace(step: Step, schedule: Schedule): MemoryMaker {
  return (start, rate) => {
    const kept = start.slice();
    return {
      recall: (logs) => logs.set(kept),
      charge(costs, day) {
        const today = rate * schedule(day);
        for (let i = 0; i < kept.length; i++) kept[i] += step(today, costs[i]);
      },
    };
  };
}

/** `rate` is the first epoch's. Without `resets`, the totals run on from epoch to epoch. */
export function doubling(resets: boolean): MemoryMaker {
  const epochOf = (day: number): number => 2 ** (31 - Math.clz32(day));
  const fresh = onTotals((day) => 1 / Math.sqrt(epochOf(day)));
  return (start, rate) => {
    let epoch = fresh(start, rate);
    return {
      recall(logs, day, advice) {
        if (resets && day === epochOf(day)) epoch = fresh(start, rate);
        epoch.recall(logs, day, advice);
      },
      charge: (costs, day) => epoch.charge(costs, day),
    };
  };
}

/** All the weight is on the least total among those awake or, with a negative rate, the greatest. */
export function leaders(onTies: Ties): MemoryMaker {
  return (start, rate) => {
    const totals = new Float64Array(start.length);
    return {
      recall(logs, _day, advice) {
        let best = -Infinity;
        for (let i = 0; i < logs.length; i++) {
          logs[i] = Number.isNaN(advice[i]) ? -Infinity : -Math.sign(rate) * totals[i];
          best = Math.max(best, logs[i]);
        }
        for (let i = 0; i < logs.length; i++) logs[i] = logs[i] >= best - 1e-12 * Math.abs(best) ? 0 : -Infinity;
        if (onTies === "even") return;
        const leader = onTies === "first" ? logs.indexOf(0) : logs.lastIndexOf(0);
        logs.fill(-Infinity)[leader] = 0;
      },
      charge: (costs) => add(totals, costs),
    };
  };
}

/** Halving's. A negative rate strikes off those who were right. */
export function survivors(reinstates: boolean): MemoryMaker {
  return (start, rate) => {
    const kept = start.slice();
    return {
      recall: (logs) => logs.set(kept),
      charge(costs) {
        for (let i = 0; i < kept.length; i++) if (rate * (costs[i] - 0.5) > 0) kept[i] = -Infinity;
        if (reinstates && !kept.some(Number.isFinite)) kept.set(start);
      },
    };
  };
}

/** Takes exp of the logs as they are, without first subtracting the greatest. */
export function unshifted(exact: MemoryMaker): MemoryMaker {
  return (start, rate) => {
    const { recall, charge } = exact(start, rate);
    return {
      doubles: true,
      charge,
      recall(logs, day, advice) {
        recall(logs, day, advice);
        for (let i = 0; i < logs.length; i++) logs[i] = Math.log(Math.exp(logs[i]));
      },
    };
  };
}

/** Doubles that start at `first` and are multiplied day after day, and then divided by `scale` of them. */
export function products(step: Step, first: number, scale: (weights: Float64Array) => number): MemoryMaker {
  return (start, rate) => {
    const weights = start.map((log) => first * Math.exp(log));
    return {
      doubles: true,
      recall(logs) {
        for (let i = 0; i < logs.length; i++) logs[i] = Math.log(weights[i]);
      },
      charge(costs) {
        for (let i = 0; i < weights.length; i++) weights[i] *= Math.exp(step(rate, costs[i]));
        const divisor = scale(weights);
        for (let i = 0; i < weights.length; i++) weights[i] /= divisor;
      },
    };
  };
}
