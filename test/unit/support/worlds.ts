// Small worlds of every kind, for property tests.
import * as fc from "fast-check";
import type { Facts } from "../naive/twin";
import { load, panelOf } from "./scenarios";

export interface SmallWorld {
  readonly n: number;
  /** A scenario without its learners. */
  readonly keys: Record<string, unknown>;
  /** Each expert's mean cost, where costs are drawn afresh each day from one law. */
  readonly means?: readonly number[];
}

const bit = fc.constantFrom(0, 1);
const loss = fc.constantFrom("absolute", "square");
const seed = fc.nat();

/** Tenths tie often, and are not exact in binary. */
function tenths(low: number, high: number): fc.Arbitrary<number> {
  return fc.oneof(
    fc.constantFrom(low, high),
    fc.integer({ min: 10 * low, max: 10 * high }).map((count) => count / 10),
  );
}

function listOf<Item>(length: number, item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> {
  return fc.array(item, { minLength: length, maxLength: length });
}

function sized(keys: (n: number, days: number) => Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<SmallWorld> {
  return fc
    .tuple(fc.constantFrom(2, 1, 2, 3, 4, 5), fc.integer({ min: 1, max: 14 }))
    .chain(([n, days]) => fc.record(keys(n, days)).map((drawn) => ({ n, keys: { days, ...drawn } })));
}

function panel(n: number, days: number, forecast: fc.Arbitrary<number>): fc.Arbitrary<object[]> {
  return listOf(n, listOf(days, forecast)).map((sequences) => panelOf(...sequences));
}

/** Somebody is awake on every day and everybody on some day, so that nothing is left out of the run. */
function drowsyPanel(n: number, days: number, forecast: fc.Arbitrary<number>): fc.Arbitrary<object[]> {
  return listOf(n, listOf(days, fc.tuple(forecast, fc.boolean()))).map((experts) =>
    panelOf(
      ...experts.map((sequence, i) =>
        sequence.map(([said, asleep], day) => (asleep && day % n !== i && day < days - 1 ? null : said)),
      ),
    ),
  );
}

function costs(low: number, high: number, more: object = {}): fc.Arbitrary<SmallWorld> {
  return sized((n, days) => ({ costs: listOf(days, listOf(n, tenths(low, high))).map((rows) => ({ rows, ...more })) }));
}

/** Small whole numbers make ties, repeated rows and saddle points common. */
export function matrixOf(rows: number): fc.Arbitrary<number[][]> {
  const entries = fc.constantFrom(bit, fc.integer({ min: -2, max: 5 }), tenths(-1, 1));
  return fc
    .tuple(fc.integer({ min: 1, max: 4 }), entries)
    .chain(([columns, entry]) => listOf(rows, listOf(columns, entry)));
}

/** Points may repeat, even with opposite labels. One label is the commoner, so that some stump beats chance. */
export function examplesOf(n: number): fc.Arbitrary<{ points: number[][]; labels: number[] }> {
  return fc.integer({ min: 1, max: 3 }).chain((features) =>
    fc.record({
      points: listOf(n, listOf(features, fc.integer({ min: -2, max: 3 }))),
      labels: listOf(n, fc.constantFrom(1, -1)).filter((labels) => labels.reduce((a, b) => a + b) !== 0),
    }),
  );
}

export const WORLDS: Record<string, fc.Arbitrary<SmallWorld>> = {
  "written weather": sized((n, days) => ({ experts: panel(n, days, bit), weather: listOf(days, bit), loss })),
  "random weather": sized((n) => ({
    seed,
    experts: fc.constant([{ count: n, forecasts: { type: "noisy", errorRate: 0.2 } }]),
    weather: fc.constant({ type: "coin" }),
  })),
  "contrary weather": sized((n, days) => ({
    experts: fc.oneof(panel(n, days, bit), panel(n, days, bit), drowsyPanel(n, days, tenths(0, 1))),
    weather: fc.constant({ type: "contrary" }),
  })),
  "the splitter": sized((n) => ({ experts: fc.constant(n), weather: fc.constant({ type: "splitter" }) })),
  probabilities: sized((n, days) => ({ experts: panel(n, days, tenths(0, 1)), weather: listOf(days, bit), loss })),
  sleepers: sized((n, days) => ({ experts: drowsyPanel(n, days, tenths(0, 1)), weather: listOf(days, bit), loss })),
  temperatures: sized((n, days) => ({
    experts: fc.oneof(panel(n, days, tenths(-3, 8)), drowsyPanel(n, days, tenths(-3, 8))),
    weather: listOf(days, tenths(2, 6)),
    loss,
  })),
  "costs in [0, 1]": costs(0, 1),
  "costs in [−1, 1]": costs(-1, 1),
  "wide costs": fc.oneof(costs(-30, 70), costs(20, 22), costs(-9, -4)),
  "a declared range": fc.oneof(costs(0, 0.5, { range: [0, 0.5] }), costs(0, 1, { range: [-2, 1] })),
  "random costs": sized((n) => ({
    seed,
    costs: fc.constant({ columns: [{ count: n, costs: { type: "uniform", low: -0.5, high: 1 } }] }),
  })).map((world) => ({ ...world, means: Array(world.n).fill(0.25) })),
  "arms with different means": sized(() => ({ seed })).map(({ n, keys }) => {
    const means = [3, 0.5, 2, 0.5, 1].slice(0, n);
    const columns = means.map((mean) => ({ costs: { type: "uniform", low: mean - 1, high: mean + 1 } }));
    return { n, means, keys: { ...keys, costs: { columns } } };
  }),
  "a game": sized((n) => ({
    seed,
    game: fc.record({
      payoffs: matrixOf(n),
      opponent: fc.constantFrom({ type: "hedge" }, { type: "best-response" }, { type: "exp3" }),
    }),
  })),
  boosting: sized((n) => ({ boosting: examplesOf(n) })),
};

function wide(n: number, keys: object, mean?: number): SmallWorld {
  return { n, keys: { days: 26, seed: n, ...keys }, means: mean === undefined ? undefined : Array(n).fill(mean) };
}

/** Past the size at which weights are multiplied in place, and not in whole fours. */
export const WIDE_WORLDS: Record<string, SmallWorld> = {
  votes: wide(11, {
    experts: [{ count: 11, forecasts: { type: "noisy", errorRate: 0.3 } }],
    weather: { type: "coin" },
  }),
  chances: wide(9, { experts: [{ count: 9, forecasts: { type: "uniform" } }], weather: { type: "contrary" } }),
  gains: wide(14, { costs: { columns: [{ count: 14, costs: { type: "uniform", low: -0.5, high: 1 } }] } }, 0.25),
};

export const priorMasses = listOf(5, fc.constantFrom(1, 2, 3, 0.1, 0.2, 0.3, 40));

export async function factsOf({ n, keys, means }: SmallWorld): Promise<Facts> {
  const boosting = "boosting" in keys;
  const { setting, adaptive, wakesOn } = (await load(boosting ? keys : { ...keys, learners: [{ type: "average" }] }))
    .world;
  return { ...setting, n, horizon: setting.days, sleepers: wakesOn !== undefined, adaptive, boosting, means };
}
