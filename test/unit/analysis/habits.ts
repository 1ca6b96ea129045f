// The worlds and the ways of learning that the tests of diagnoses share.
import type { Maker } from "./in-process";
import * as p from "./pupils";

const { atRate, pupil, tuned, STYLES } = p;
export const VOTES = Object.values(p.VOTES);
export const FORECASTS = [...VOTES, p.CHANCES];
export const ALL = [...FORECASTS, p.COSTS];
export const FRACTIONS = [p.CHANCES, p.COSTS];
export const GAINS = { ...p.COSTS, costs: { columns: [{ count: 3, costs: { type: "uniform", low: -1 } }] } };
export const hedge = { factor: atRate(tuned) };
export const halve = { factor: (cost: number) => 0.5 ** cost, answer: p.majority };
export const powerRule = { factor: (cost: number) => 0.8 ** cost };
export const linearRule = { factor: (cost: number) => 1 - 0.2 * cost };
export const tiesDry = (weights: number[], forecasts: number[]): number => Number(p.lead(weights, forecasts) > 0);
export const wasWrong = (forecast: number, outcome: number): boolean => Number(forecast >= 0.5) !== outcome;
export const rated = (rate: (clock: p.Clock) => number): p.Habits => ({ factor: atRate(rate) });

export function inEveryStyle(habits: p.Habits): [string, Maker][] {
  return Object.entries(STYLES).map(([name, style]) => [name, pupil(style, habits)]);
}

export function shownOrNot(make: (shows: boolean) => Maker): [string, Maker][] {
  return [true, false].map((shows) => [shows ? "shown" : "not shown", make(shows)]);
}

export function onTotals(rate: (clock: p.Clock) => number): [string, Maker][] {
  return shownOrNot((shows) => p.fromTotals(shows, p.softmin(rate)));
}
