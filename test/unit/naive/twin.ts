// What a learner's naive twin provides. A twin shares no code with core/, keeps no state, and works everything out
// afresh from the days played so far.
import { type Ratio, ratioOf } from "./ratio";

/** A learner's entry in a scenario. */
export type Spec = { type: string; prior?: number[] } & Record<string, unknown>;

/** What is known before day 1. */
export interface Facts {
  readonly n: number;
  readonly horizon: number;
  readonly low: number;
  readonly high: number;
  /** Every expert says rain or dry on every day. */
  readonly votes: boolean;
  /** Every cost is 0 or 1. */
  readonly zeroOne: boolean;
  readonly sleepers: boolean;
  /** The world reacts to the learner. */
  readonly adaptive: boolean;
  readonly boosting: boolean;
  /** Each expert's mean cost, where costs are drawn afresh each day from one law. */
  readonly means?: readonly number[];
}

export interface Day {
  /** The learner's distribution over everyone, sleepers too. */
  readonly shares: number[];
  /** A sleeper's is `expected`. */
  readonly costs: number[];
  /** The expert who was drawn, or null. */
  readonly chosen: number | null;
  readonly paid: number;
  /** The mean of `paid` over the draw. */
  readonly expected: number;
  /** The slope of the loss at the learner's forecast, times the forecast less each expert's; 0 for a sleeper. */
  readonly linearRegrets: number[];
}

export type Past = readonly Day[];

/** The most that the learner may have paid, by one expert's record; null where the theorem says nothing. */
export type Limit = (past: Past, expert: number) => number | null;

export interface Twin {
  /** Logs of the weights for the day after `past`, on any scale. */
  logWeights(past: Past, awake: readonly boolean[]): number[];
  /** For a learner that commits to rain or dry. */
  vote?(past: Past, advice: readonly number[]): number;
  /** The log of the total weight after the last day, where each weight starts at 1. */
  logPotential?(past: Past): number | null;
  /** It plays one expert, drawn from its shares. */
  readonly draws?: boolean;
  /** By the name that the engine gives the bound. */
  readonly bounds: Record<string, Limit>;
  /** What a bound limits, where that is not the expected cost. Null where it limits only the mean over seeds. */
  readonly limited?: Record<string, ((past: Past) => number) | null>;
}

export function sum(values: readonly number[]): number {
  return values.reduce((all, value) => all + value, 0);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((value, i) => value * b[i]));
}

export function logSumExp(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top === -Infinity ? top : top + Math.log(sum(logs.map((log) => Math.exp(log - top))));
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

export function totalOf(past: Past, expert: number, of = (cost: number): number => cost): number {
  return sum(past.map(({ costs }) => of(costs[expert])));
}

export function paidOver(past: Past): number {
  return sum(past.map(({ paid }) => paid));
}

export function spanOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

export function normalise(logs: readonly number[]): number[] {
  return logs.map((log) => Math.exp(log - logSumExp(logs)));
}

/** The formulas that the variants use, worked out without the engine's parser. */
const FORMULAS: Record<string, (t: number, T: number, n: number) => number> = {
  "2 / sqrt(t)": (t) => 2 / Math.sqrt(t),
  "t / 10": (t) => t / 10,
  "1 / (T + n)": (_, T, n) => 1 / (T + n),
  "sqrt(ln(n) / (t * n))": (t, _, n) => Math.sqrt(Math.log(n) / (t * n)),
};

export function numberOf(parameter: unknown, { horizon, n }: Facts, day = 1): number {
  return typeof parameter === "string" ? FORMULAS[parameter](day, horizon, n) : Number(parameter);
}

export function priorOf({ prior }: Spec, n: number): number[] {
  return prior ? prior.map((weight) => weight / sum(prior)) : upTo(n).map(() => 1 / n);
}

export function exactPriorOf({ prior }: Spec, n: number): Ratio[] {
  return upTo(n).map((i) => ratioOf(prior?.[i] ?? 1));
}

export function isUniform({ prior }: Spec): boolean {
  return new Set(prior).size <= 1;
}
