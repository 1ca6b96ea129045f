// Small worlds of every kind, for property tests.
import fc from "fast-check";
import { panelOf } from "./scenarios";

export interface SmallWorld {
  readonly n: number;
  /** A scenario without its learners. */
  readonly keys: Record<string, unknown>;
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
  })),
};

export const priorMasses = listOf(5, fc.constantFrom(1, 2, 3, 0.1, 0.2, 0.3, 40));
