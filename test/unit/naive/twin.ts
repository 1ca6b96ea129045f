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
}

export interface Day {
  /** The learner's distribution over everyone, sleepers too. */
  readonly shares: number[];
  /** A sleeper's is what the learner paid. */
  readonly costs: number[];
  readonly paid: number;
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
  logPotential?(past: Past): number;
  /** By the name that the engine gives the bound. */
  readonly bounds: Record<string, Limit>;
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

export function priorOf({ prior }: Spec, n: number): number[] {
  return prior ? prior.map((weight) => weight / sum(prior)) : upTo(n).map(() => 1 / n);
}

export function exactPriorOf({ prior }: Spec, n: number): Ratio[] {
  return upTo(n).map((i) => ratioOf(prior?.[i] ?? 1));
}

export function isUniform({ prior }: Spec): boolean {
  return new Set(prior).size <= 1;
}
