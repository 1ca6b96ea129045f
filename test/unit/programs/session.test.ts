// Programs as the editor runs them: held back, recorded once, and replayed.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Hold } from "../../../core/programs/outcome";
import type { Day, Launcher, Reply, Request } from "../../../core/programs/protocol";
import { Recorder } from "../../../core/programs/recorder";
import { MOST_WEIGHTS_KEPT } from "../../../core/programs/recording";
import { tableReader } from "../../../core/scenario/table/read-table";
import type { SessionHost } from "../../../core/trace/session";
import { launcher } from "../../../extension/node/programs/launcher";
import { folderOf } from "../support/folders";
import { load, newSession, OPPOSITES, repeat } from "../support/scenarios";
import { FIVE_DAYS, type Files, script } from "./support";

const OWN = { type: "program", file: "learner.ts" };
const SCENARIO = { ...FIVE_DAYS, learners: [OWN, { type: "average" }] };
const QUARTER = script('console.log("day", this.day); return 0.25;');

function editor(files: Files, host: Partial<SessionHost> = {}) {
  const launch = launcher({ folder: folderOf(files), trusted: true });
  const state = { started: 0, closed: 0, hold: null as Hold["reason"] | null };
  const counted: Launcher = (what) => {
    state.started++;
    const program = launch(what);
    const close = (): void => {
      state.closed++;
      program.close();
    };
    return { ask: (request) => program.ask(request), close };
  };
  const wait = (event: Promise<unknown>, milliseconds: number) => Promise.race([event, sleep(milliseconds)]);
  const session = newSession({ programs: { launch: counted, hold: async () => state.hold, wait }, ...host });
  onTestFinished(() => session.dispose());
  return {
    state,
    session,
    async show(scenario: object) {
      await session.update(JSON.stringify(scenario));
      return session.status();
    },
    days: async (learner: number, from = 1, to = 5) =>
      session.days({ revision: (await session.status()).revision, learner, from, to }),
  };
}

/** Programs that are functions, for runs too large or too intimate for a process. */
function inMemory(start: Reply, answer: (request: Day, role: string) => Reply): Launcher {
  return ({ role }) => ({
    ask: async (request: Request) => ("day" in request ? answer(request, role) : { protocol: 1, ...start }),
    close() {},
  });
}

test("a held program does not start, while built-in learners play", async () => {
  const { state, show } = editor(QUARTER);
  state.hold = "untrusted";
  const held = await show(SCENARIO);
  expect(held.hold).toEqual({ reason: "untrusted", programs: ["learner.ts"] });
  expect([state.started, ...held.overview.learners.map(({ through }) => through)]).toEqual([0, 0, 5]);
  state.hold = null;
  const { hold, overview } = await show(SCENARIO);
  expect([hold, overview.learners[0].result]).toEqual([null, "cost 2.25"]);
});

test("scrubbing, and edits that the program would not notice, never run it again", async () => {
  const { state, show, days, session } = editor(QUARTER);
  await show(SCENARIO);
  for (const day of [4, 1, 5, 2]) expect(await days(0, day, day)).toMatchObject([{ printed: `day ${day}\n` }]);
  const { overview } = await show({
    ...SCENARIO,
    title: "New",
    claims: ["cost <= 1"],
    learners: [{ ...OWN, name: "Mine" }],
  });
  expect([state.started, overview.learners[0].claims[0].firstViolation]).toEqual([1, 3]);
  await show({ ...SCENARIO, weather: "RRRRR" });
  expect([state.started, (await days(0))[4].cost]).toEqual([2, 3.75]);
  session.forgetPrograms();
  await show({ ...SCENARIO, weather: "RRRRR" });
  expect([state.started, state.closed]).toEqual([3, 3]);
});

test("an unsaved edit keeps the last trace", async () => {
  const { state, show } = editor(QUARTER);
  await show(SCENARIO);
  state.hold = "unsaved";
  expect(await show({ ...SCENARIO, days: 9 })).toMatchObject({ stale: true, overview: { days: 5 } });
  expect(state.started).toBe(1);
});

test("a table whose numbers change runs the program again", async () => {
  let csv = "a,b,rain\n0.25,1,0\n0,1,1\n";
  const { state, show, days } = editor(script("return forecasts[0];"), {
    readTable: (request) => tableReader(async () => csv)(request),
  });
  const scenario = { table: { file: "days.csv", outcome: "rain" }, learners: [OWN] };
  await show(scenario);
  await show(scenario);
  csv = csv.replace("0.25", "0.75");
  await show(scenario);
  expect([state.started, (await days(0))[0].forecast]).toEqual([2, 0.75]);
});

test("an edit ends the program that it makes obsolete, whose days were viewable meanwhile", async () => {
  const { state, show, days } = editor(script("while (this.day === 4); return 0;"));
  const first = show({ ...SCENARIO, learners: [{ ...OWN, timeLimit: 50 }] });
  await vi.waitFor(async () => expect(await days(0)).toHaveLength(2), { timeout: 30_000 });
  await show({ ...SCENARIO, learners: [{ type: "average" }] });
  await first;
  expect(state).toMatchObject({ started: 1, closed: 1 });
});

test("cancelling ends a program and keeps its days, and resuming starts it again", async () => {
  const { state, session, show, days } = editor(script("while (this.day === 4); return 0;"));
  const first = show({ ...SCENARIO, learners: [{ ...OWN, timeLimit: 50 }] });
  await vi.waitFor(async () => expect(await days(0)).toHaveLength(2), { timeout: 30_000 });
  await session.setPaused(true);
  expect(await first).toMatchObject({ paused: "cancelled", overview: { learners: [{ failure: null }] } });
  expect(state).toMatchObject({ started: 1, closed: 1 });
  expect(await days(0)).toHaveLength(2);
  void session.setPaused(false);
  await vi.waitFor(async () => expect((await session.status()).paused).toBeUndefined(), { timeout: 30_000 });
  expect(state.started).toBe(2);
});

test("the days before a failure, and the other learners, stay viewable", async () => {
  const { show, days } = editor(script("return this.day < 4 ? 0 : NaN;"));
  expect((await show(SCENARIO)).overview.learners[0].failure).toMatchObject({ day: 4, answer: "NaN" });
  expect([(await days(0)).length, (await days(1)).length]).toEqual([3, 5]);
});

test("a reference meets the weather that the program provoked", async () => {
  const { show, days } = editor(QUARTER);
  const { overview } = await show({
    ...FIVE_DAYS,
    weather: { type: "contrary" },
    learners: [{ ...OWN, like: { type: "average" } }],
  });
  expect(overview.learners[0].program).toMatchObject({
    reference: 1,
    difference: { day: 1, expected: 0.5, actual: 0.25 },
  });
  // Left to itself, the average would have met only dry days.
  expect((await days(1)).map(({ forecast, outcome }) => [forecast, outcome])).toEqual(new Array(5).fill([0.5, 1]));
});

test("past the cap, weights are kept around the first difference and at the end", async () => {
  const experts = 20_000;
  const cap = MOST_WEIGHTS_KEPT / experts;
  const scenario = await load({
    days: cap + 150,
    experts: [{ count: experts, forecasts: repeat("R") }],
    weather: repeat("R"),
    learners: [{ ...OWN, like: { type: "average" } }],
  });
  const weights = new Array(experts).fill(1);
  const launch = inMemory({}, ({ day }) => ({ forecast: day < cap + 70 ? 1 : 0, weights }));
  const { shares, difference } = await new Recorder(scenario, scenario.learners[0], launch).record();
  expect(difference?.day).toBe(cap + 70);
  const kept = [-10, 30, 53, 54, 70, 86, 87, 120, 150].filter((day) => shares.has(cap + day));
  expect(kept).toEqual([-10, 54, 70, 86, 150]);
});

test.each([[[3, 1]], [undefined]])("weather learns nothing of a sampler's coin, with weights %j", async (weights) => {
  const scenario = await load({ ...FIVE_DAYS, weather: { type: "program", file: "sky.ts" }, learners: [OWN] });
  const seenWith = async (expert: number) => {
    const seen: Day[] = [];
    const launch = inMemory({ answers: "expert" }, (request, role) =>
      role === "weather" ? { outcome: seen.push(request) % 2 } : { expert, weights },
    );
    await new Recorder(scenario, scenario.learners[0], launch).record();
    return seen;
  };
  const seen = await seenWith(0);
  expect(await seenWith(1)).toEqual(seen);
  expect(seen[4]).toEqual({
    day: 5,
    forecasts: [1, 0],
    weights: weights ? [0.75, 0.25] : null,
    forecast: weights ? 0.75 : null,
  });
});

test("contrary weather goes against a sampler's weights, not its draw, and needs them", async () => {
  const world = { days: 3, experts: OPPOSITES, weather: { type: "contrary" }, learners: [OWN] };
  const sampler = (members: string) => ({
    "learner.ts": `export default class { ${members} choose() { return 1; } observe() {} }`,
  });
  const { show, days } = editor(sampler("weights = [3, 1];"));
  await show(world);
  expect(await days(0)).toMatchObject(new Array(3).fill({ chosen: 1, forecast: 0, outcome: 0, cost: 0 }));
  const { overview } = await editor(sampler("")).show(world);
  expect(overview.learners[0].failure?.message).toMatch(/may not see which expert it drew/);
});
