// The shared suite: every registered learner against its naive twin, its bounds and its proofs.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import temml from "temml";
import { describe, expect, test } from "vitest";
import { LEARNERS } from "../../core/learners/registry";
import type { DayRecord } from "../../core/trace/source";
import { type NaiveDay, replay } from "./naive/replay";
import { type Facts, type Spec, upTo } from "./naive/twin";
import { canPlay, TWINS } from "./naive/twins";
import { assertAgree, assertSound, within } from "./support/numbers";
import { type Traced, traced } from "./support/scenarios";
import { factsOf, priorMasses, type SmallWorld, WIDE_WORLDS, WORLDS } from "./support/worlds";

const RUNS = 3;
const typeset = new Set<string>();

function assertTex(tex: string): void {
  const shape = tex.replace(/\d+/g, "1");
  if (!typeset.has(shape)) temml.renderToString(tex, { throwOnError: true, strict: true });
  typeset.add(shape);
}

/** A game's own theorem comes before its player's, and games.test.ts has its twin. */
const BRACKET = "The bracket closes";

function compareDay(record: DayRecord, naive: NaiveDay, { low, high }: Facts): void {
  const on = `on day ${record.day}`;
  for (const key of ["forecast", "paid", "cost", "regret"] as const)
    assertAgree(`${key} ${on}`, record[key], naive[key]);
  assertAgree(`Expected cost ${on}`, record.gauges.expectedCost ?? record.cost, naive.expectedCost);
  assertAgree(`Expected regret ${on}`, record.gauges.expectedRegret ?? record.regret, naive.expectedRegret);
  if (naive.logPotential !== undefined)
    assertAgree(`The log potential ${on}`, record.potential?.log ?? null, naive.logPotential);
  assertAgree(`The best expert's total ${on}`, naive.totals[record.bestExpert], record.bestCost);
  assert(record.chosen === null || naive.shares[record.chosen] > 0, `An expert with no share was drawn ${on}`);
  for (const { expert, share, total, cost } of record.panel) {
    assertAgree(`Share ${expert} ${on}`, share, naive.shares[expert]);
    assertAgree(`Total ${expert} ${on}`, total, naive.totals[expert]);
    assert(within(low, cost) && within(cost, high), `A cost of ${cost} is outside the stated range ${on}`);
  }
}

function checkBounds(record: DayRecord, naive: NaiveDay, names: readonly string[], against: number | undefined): void {
  for (const [index, { status, value, limit, expert, reason }] of record.bounds.entries()) {
    if (names[index] === BRACKET) continue;
    const what = `"${names[index]}" against ${against ?? "the tightest"} on day ${record.day}`;
    const { value: limited, limits } = naive.bounds[names[index]];
    const drawn = against === undefined ? limits.some((each) => each !== null) : limits[against] !== null;
    const judged = drawn && limited !== null;
    assert.equal(status, judged ? "holds" : "not-applicable", `${what} is ${status}`);
    assert.equal(reason === null, judged);
    assert.equal(limit !== null, drawn, `${what} has the limit ${limit}`);
    if (limit === null) continue;
    assertAgree(`What ${what} limits`, value, limited ?? naive.cost);
    assert(within(limited ?? limit, limit), `${what} is false`);
    assert(expert === null || expert === (against ?? expert));
    assertAgree(what, limit, limits[expert ?? 0]);
    if (against !== undefined && expert !== null) continue;
    const rivals = limits.filter((_, i) => !record.panel.find((each) => each.expert === i)?.asleep);
    assert(
      rivals.every((other) => within(limit, other ?? Infinity)),
      `${what} is not the tightest`,
    );
  }
}

function checkProof({ day, proof, potential, bounds }: DayRecord, bound: number): void {
  assert.equal(proof.length > 0, bounds[bound].limit !== null);
  for (const [line, { holds, formula, numbers }] of proof.entries()) {
    const unjudged = line === proof.length - 1 && bounds[bound].status === "not-applicable";
    assert.equal(holds, unjudged ? null : true, `${formula} fails on day ${day}: ${numbers}`);
    assertTex(formula);
    assertTex(numbers);
  }
  if (!potential) return;
  const { floor, log, ceiling } = potential;
  assert(within(floor ?? log, log) && within(log, ceiling ?? log), `${floor} ≤ ${log} ≤ ${ceiling} on day ${day}`);
}

/** Most days skip a bound's arithmetic, which must lose no record. */
async function checkTightestDays(trace: Traced, records: DayRecord[]): Promise<void> {
  for (const [bound, { name, on, limit }] of trace.learner.bounds.entries()) {
    if (limit === null) continue;
    const used = records.map(({ bestCost, bounds, gauges }) => {
      const { value, limit } = bounds[bound];
      const base = /cost$/i.test(on) ? (gauges.sequenceCost ?? bestCost) : 0;
      return limit !== null && limit > base + 1e-9 ? (Number(value) - base) / (limit - base) : Number.NaN;
    });
    if (used.includes(Number.NaN)) continue;
    const day = Number(await trace.find("tightest", 1, 1, bound));
    assertAgree(`The tightest day of "${name}"`, used[day - 1], Math.max(...used));
  }
}

async function check(spec: Spec, world: SmallWorld): Promise<void> {
  const { n, keys } = world;
  const facts = await factsOf(world);
  const running = traced({ ...keys, learners: [spec] });
  if (!canPlay(spec, facts)) return assert.rejects(running, /use |leave /i);

  const trace = await running;
  const records = await trace.days();
  const naive = replay(TWINS[spec.type].twin(spec, facts), records, keys.loss === "square");
  const names = trace.learner.bounds.map(({ name }) => name);
  assert.deepEqual(names.filter((name) => name !== BRACKET).sort(), Object.keys(naive[0].bounds).sort());
  for (const { formula } of trace.learner.bounds) assertTex(formula);
  for (const record of records) compareDay(record, naive[record.day - 1], facts);
  assertSound([trace.overview, records, await trace.window(1, facts.horizon, 5)]);

  await checkTightestDays(trace, records);

  // Every bound is proved against the tightest expert, and in a small panel each meets every limit and one proof.
  const views = [
    ...names.map((_, bound) => ({ bound, against: undefined })),
    ...upTo(n > 5 ? 0 : n).map((against) => ({ bound: (against + facts.horizon) % names.length, against })),
  ];
  for (const view of views) {
    for (const record of await trace.days(view)) {
      checkBounds(record, naive[record.day - 1], names, view.against);
      checkProof(record, view.bound);
      assertSound(record.proof);
    }
  }
}

test("every registered learner has a naive twin", () => {
  expect(Object.keys(TWINS).sort()).toEqual(LEARNERS.map(({ type }) => type).sort());
});

describe.each(LEARNERS)("$type", ({ type, parameters }) => {
  test.each(Object.entries(WORLDS))("matches its twin and keeps its bounds on %s", async (_, worlds) => {
    for (const [seed, variant] of TWINS[type].variants.entries()) {
      const property = fc.property(worlds, priorMasses, async (world, masses) => {
        await check({ type, ...variant }, world);
        if ("prior" in parameters) await check({ type, ...variant, prior: masses.slice(0, world.n) }, world);
      });
      await fc.assert(property, { seed, numRuns: RUNS, includeErrorInReport: true });
    }
  });

  test.each(Object.entries(WIDE_WORLDS))("does so too with the shortcuts of a wide panel, on %s", async (_, world) => {
    for (const variant of TWINS[type].variants) await check({ type, ...variant }, world);
    const prior = upTo(world.n).map((expert) => 1 + (expert % 4) ** 3);
    if ("prior" in parameters) await check({ type, ...TWINS[type].variants[0], prior }, world);
  });
});
