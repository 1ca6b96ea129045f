// Learners as students write them: one rule in several styles, with room for a slip at each step.
import { OPPOSITES, repeat } from "../support/scenarios";
import type { Maker, Pupil } from "./in-process";

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const normalised = (weights: number[]): number[] => weights.map((weight) => weight / sum(weights));
const dot = (left: number[], right: number[]): number => sum(left.map((value, i) => value * right[i]));

/** How the weights are kept. */
type Store = (experts: number) => { read(): number[]; charge(factors: number[]): void };

function products(first: (experts: number) => number, rescale: (weights: number[]) => number[]): Store {
  return (experts) => {
    let weights = new Array(experts).fill(first(experts));
    return {
      read: () => weights,
      charge(factors) {
        weights = rescale(weights.map((weight, i) => weight * factors[i]));
      },
    };
  };
}

function logs(shifted: boolean): Store {
  return (experts) => {
    let kept = new Array(experts).fill(0);
    return {
      read: () => kept.map((log) => Math.exp(log - (shifted ? Math.max(...kept) : 0))),
      charge(factors) {
        kept = kept.map((log, i) => log + Math.log(factors[i]));
      },
    };
  };
}

export interface Style {
  readonly store: Store;
  readonly shows: boolean;
}

const asTheyAre = (weights: number[]): number[] => weights;
export const STYLES = {
  "products, shown": { store: products(() => 1, asTheyAre), shows: true },
  "products from 1/n": { store: products((experts) => 1 / experts, asTheyAre), shows: false },
  "normalised daily, shown": { store: products(() => 1, normalised), shows: true },
  "normalised daily": { store: products((experts) => 1 / experts, normalised), shows: false },
  "shifted logs": { store: logs(true), shows: false },
  "plain logs, shown": { store: logs(false), shows: true },
} satisfies Record<string, Style>;

export interface Clock {
  readonly n: number;
  readonly T: number;
  readonly t: number;
}

export interface Habits {
  factor(cost: number, clock: Clock): number;
  answer?(weights: number[], forecasts: number[]): number;
  /** Whether to update after this forecast and outcome. */
  learns?(forecast: number, outcome: number): boolean;
  /** It updates in `predict`, with the last outcome that it knows. */
  early?: boolean;
}

export const tuned = ({ n, T }: Clock): number => Math.sqrt((8 * Math.log(n)) / T);
export const atRate =
  (rate: (clock: Clock) => number): Habits["factor"] =>
  (cost, clock) =>
    Math.exp(-rate(clock) * cost);
export const mix = (weights: number[], forecasts: number[]): number => dot(weights, forecasts) / sum(weights);
export const plainSum = dot;
/** Rain's weight less dry's, with rounding noise taken for a tie. */
export function lead(weights: number[], forecasts: number[]): number {
  const margin = 2 * dot(weights, forecasts) - sum(weights);
  return Math.abs(margin) < 1e-13 * sum(weights) ? 0 : margin;
}
export const majority = (weights: number[], forecasts: number[]): number => Number(lead(weights, forecasts) >= 0);

export function pupil({ store, shows }: Style, { factor, answer = mix, learns, early }: Habits): Maker {
  return (n, T) => {
    const kept = store(n);
    let [t, said] = [0, 0];
    let last: number | undefined;
    const observe = (costs: number[]): void => kept.charge(costs.map((cost) => factor(cost, { n, T, t })));
    const score = (forecasts: number[], outcome: number): void => observe(forecasts.map((f) => Math.abs(f - outcome)));
    return {
      get weights() {
        return shows ? kept.read() : undefined;
      },
      predict(forecasts) {
        t++;
        if (early && last !== undefined) score(forecasts, last);
        said = answer(kept.read(), forecasts);
        return said;
      },
      update(forecasts, outcome) {
        last = outcome;
        if (!early && (learns?.(said, outcome) ?? true)) score(forecasts, outcome);
      },
      distribute() {
        t++;
        return normalised(kept.read());
      },
      observe,
    };
  };
}

/** Weights made afresh each day from the totals, which start again on the days that `restarts` picks. */
export function fromTotals(
  shows: boolean,
  weigh: (totals: number[], clock: Clock) => number[],
  restarts = (_day: number) => false,
): Maker {
  return (n, T) => {
    let totals = new Array(n).fill(0);
    let t = 0;
    const self: Pupil = {
      distribute() {
        if (restarts(++t)) totals.fill(0);
        const weights = weigh(totals, { n, T, t });
        if (shows) self.weights = weights;
        return normalised(weights);
      },
      predict: (forecasts) => dot(self.distribute(), forecasts),
      observe(costs) {
        totals = totals.map((total, i) => total + costs[i]);
      },
      update: (forecasts, outcome) => self.observe(forecasts.map((forecast) => Math.abs(forecast - outcome))),
    };
    return self;
  };
}

export function softmin(rate: (clock: Clock) => number): (totals: number[], clock: Clock) => number[] {
  return (totals, clock) => totals.map((total) => Math.exp(-rate(clock) * (total - Math.min(...totals))));
}

export const anytime = (shows: boolean): Maker =>
  fromTotals(
    shows,
    softmin((clock) => tuned({ ...clock, T: clock.t })),
  );

export const doubling = (shows: boolean): Maker =>
  fromTotals(
    shows,
    softmin((clock) => tuned({ ...clock, T: 2 ** Math.floor(Math.log2(clock.t + 0.5)) })),
    (day) => Number.isInteger(Math.log2(day)),
  );

export const leader = (shows: boolean): Maker =>
  fromTotals(shows, (totals) => totals.map((_, i) => Number(i === totals.indexOf(Math.min(...totals)))));

/** `learns` is told whether the vote was a mistake. */
export function halver(shows: boolean, answer = majority, reinstates = true, learns = (_: boolean) => true): Maker {
  return (n) => {
    let alive = new Array(n).fill(1);
    return {
      get weights() {
        return shows ? alive : undefined;
      },
      predict: (forecasts) => answer(alive, forecasts),
      update(forecasts, outcome) {
        if (!learns(answer(alive, forecasts) !== outcome)) return;
        alive = alive.map((each, i) => (forecasts[i] === outcome ? each : 0));
        if (reinstates && sum(alive) === 0) alive.fill(1);
      },
    };
  };
}

const noisy = (errorRate: number, count = 1): object => ({ count, forecasts: { type: "noisy", errorRate } });
const coin = { type: "coin" };

export const VOTES = {
  noisy: { days: 200, seed: 3, weather: coin, experts: [noisy(0.45, 3), noisy(0.3, 2), noisy(0.25)] },
  contrary: { days: 150, seed: 5, weather: { type: "contrary" }, experts: [{ count: 6, forecasts: coin }] },
};
export const CHANCES = { days: 120, seed: 7, weather: coin, experts: [{ count: 4, forecasts: { type: "uniform" } }] };
export const COSTS = { days: 150, seed: 9, costs: { columns: [{ count: 3, costs: { type: "uniform" } }] } };
export const CONTRARY_PAIR = { days: 2000, experts: OPPOSITES, weather: { type: "contrary" } };

export function dryThenWet(dry: number, wet: number): object {
  const phases = [
    { days: dry, sequence: repeat("D") },
    { days: wet, sequence: repeat("R") },
  ];
  return { experts: OPPOSITES, weather: { type: "phases", phases } };
}

export const HEDGE = { type: "hedge" };
export const ANYTIME = { type: "hedge", eta: "anytime" };
export const MAJORITY = { type: "weighted-majority" };
export const HALVING = { type: "halving" };
export const POWER = { type: "multiplicative-weights", epsilon: 0.2 };
export const LINEAR = { ...POWER, rule: "linear" };
export const ALLOWANCE = "regret <= 2 * sqrt(T * ln(n))";
