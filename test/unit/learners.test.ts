// The shared suite: every registered learner against its naive twin, its bounds and its proofs.
import assert from "node:assert/strict";
import fc from "fast-check";
import temml from "temml";
import { describe, expect, test } from "vitest";
import { LEARNERS } from "../../core/learners/registry";
import type { DayRecord } from "../../core/trace/source";
import { type NaiveDay, replay } from "./naive/replay";
import { type Facts, type Spec, upTo } from "./naive/twin";
import { TWINS } from "./naive/twins";
import { assertAgree, assertSound, within } from "./support/numbers";
import { load, traced } from "./support/scenarios";
import { priorMasses, type SmallWorld, WORLDS } from "./support/worlds";

const RUNS = 6;
const typeset = new Set<string>();

function assertTex(tex: string): void {
  const shape = tex.replace(/\d+/g, "1");
  if (!typeset.has(shape)) temml.renderToString(tex, { throwOnError: true, strict: true });
  typeset.add(shape);
}

function compareDay(record: DayRecord, naive: NaiveDay, { low, high }: Facts): void {
  const on = `on day ${record.day}`;
  for (const key of ["forecast", "paid", "cost", "regret"] as const)
    assertAgree(`${key} ${on}`, record[key], naive[key]);
  assertAgree(`The log potential ${on}`, record.potential?.log ?? null, naive.logPotential);
  assertAgree(`The best expert's total ${on}`, naive.totals[record.bestExpert], record.bestCost);
  for (const { expert, share, total, cost } of record.panel) {
    assertAgree(`Share ${expert} ${on}`, share, naive.shares[expert]);
    assertAgree(`Total ${expert} ${on}`, total, naive.totals[expert]);
    assert(within(low, cost) && within(cost, high), `A cost of ${cost} is outside the stated range ${on}`);
  }
}

function checkBounds(record: DayRecord, naive: NaiveDay, names: readonly string[], against: number | undefined): void {
  for (const [index, { status, limit, expert, reason }] of record.bounds.entries()) {
    const what = `"${names[index]}" against ${against ?? "the tightest"} on day ${record.day}`;
    const limits = naive.limits[names[index]];
    const applies = against === undefined ? limits.some((each) => each !== null) : limits[against] !== null;
    assert.equal(status, applies ? "holds" : "not-applicable", `${what} is ${status}`);
    assert.equal(reason === null, applies);
    assert.equal(limit !== null, applies);
    if (limit === null || expert === null) continue;
    assert.equal(expert, against ?? expert);
    assertAgree(what, limit, limits[expert]);
    assert(within(naive.cost, limit), `${what} is false`);
    if (against !== undefined) continue;
    const rivals = limits.filter((_, i) => !record.panel[i].asleep);
    assert(
      rivals.every((other) => within(limit, other ?? Infinity)),
      `${what} is not the tightest`,
    );
  }
}

function checkProof({ day, proof, potential, bounds }: DayRecord, bound: number): void {
  assert.equal(proof.length > 1, bounds[bound].status === "holds");
  for (const { holds, formula, numbers } of proof) {
    assert(holds, `${formula} fails on day ${day}: ${numbers}`);
    assertTex(formula);
    assertTex(numbers);
  }
  if (!potential) return;
  const { floor, log, ceiling } = potential;
  assert(within(floor ?? log, log) && within(log, ceiling ?? log), `${floor} ≤ ${log} ≤ ${ceiling} on day ${day}`);
}

async function check(spec: Spec, { n, keys }: SmallWorld): Promise<void> {
  const { setting } = (await load({ ...keys, learners: [{ type: "average" }] })).world;
  const facts = { ...setting, n, horizon: setting.days };
  const { twin, plays } = TWINS[spec.type];
  const running = traced({ ...keys, learners: [spec] });
  if (plays?.(spec, facts) === false) return assert.rejects(running, /Use /);

  const trace = await running;
  const records = await trace.days();
  const naive = replay(twin(spec, facts), records, keys.loss === "square");
  const names = trace.learner.bounds.map(({ name }) => name);
  assert.deepEqual(names.toSorted(), Object.keys(naive[0].limits).sort());
  for (const { formula } of trace.learner.bounds) assertTex(formula);
  for (const record of records) compareDay(record, naive[record.day - 1], facts);
  assertSound([trace.overview, records, await trace.window(1, setting.days, 5)]);

  // Every bound is proved against the tightest expert, and every expert meets every limit and one proof.
  const views = [
    ...names.map((_, bound) => ({ bound, against: undefined })),
    ...upTo(n).map((against) => ({ bound: (against + setting.days) % names.length, against })),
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
      const property = fc.asyncProperty(worlds, priorMasses, async (world, masses) => {
        await check({ type, ...variant }, world);
        if ("prior" in parameters) await check({ type, ...variant, prior: masses.slice(0, world.n) }, world);
      });
      await fc.assert(property, { seed, numRuns: RUNS });
    }
  });
});
