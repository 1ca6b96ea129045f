import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Session, SessionHost } from "../../core/trace/session";
import type { Status } from "../../core/trace/source";
import { pack, unpack } from "../../webview/packing";
import { DayCache } from "../../webview/state/day-cache";
import { newSession } from "./support/scenarios";

function text(days: number, more: object = {}): string {
  const coin = { type: "coin", p: 0.5 };
  const experts = [{ name: "Expert", count: 20, forecasts: coin }];
  return JSON.stringify({ days, experts, weather: coin, learners: [{ type: "hedge" }], ...more });
}

async function played(scenario: string, host?: Partial<SessionHost>): Promise<[Session, Status]> {
  const session = newSession(host);
  await session.update(scenario);
  return [session, await session.status()];
}

// Each look at the clock takes 300 ms, so that a run rests and reports after every stretch on any machine.
beforeEach(() => {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => {
    now += 300;
    return now;
  });
});
afterEach(() => vi.restoreAllMocks());

test("an early revision of a run is still answered, as it stood then", async () => {
  const seen: Status[] = [];
  const [session] = await played(text(30_000), { changed: (status) => void seen.push(status) });
  const [{ revision, overview }] = seen;
  const { through, featured } = overview.learners[0];
  expect(through).toBeLessThan(30_000);
  const days = await session.days({ revision, learner: 0, from: through, to: through + 9 });
  expect(days.map(({ day, strip }) => [day, strip.length])).toEqual([[through, featured.length]]);
});

test("a cancelled run can be read, and resumes to the same end", async () => {
  const pause = vi.fn(async () => {}).mockImplementationOnce(() => session.setPaused(true));
  const session = newSession({ pause });
  await session.update(text(30_000));
  const { revision, paused, progress, overview } = await session.status();
  const { through } = overview.learners[0];
  expect([paused, progress]).toEqual(["cancelled", through / 30_000]);
  expect(await session.days({ revision, learner: 0, from: through, to: 30_000 })).toHaveLength(1);

  await session.setPaused(false);
  const [, undisturbed] = await played(text(30_000));
  expect(await session.status()).toMatchObject({ paused: undefined, progress: null, overview: undisturbed.overview });
});

test("a large run starts when it is opened, and waits after an edit", async () => {
  const seen: unknown[] = [];
  const session = newSession({
    changed: ({ overview, paused }) => void seen.push([overview.title, paused]),
    pause: () => session.setPaused(true),
  });
  await session.update(text(1_000_001, { title: "opened" }));
  await session.update(text(1_000_001, { title: "edited" }));
  await session.update(text(1_000_000, { title: "smaller" }));
  expect(seen).toEqual([
    ["opened", undefined],
    ["opened", "cancelled"],
    ["edited", "large"],
    ["smaller", undefined],
    ["smaller", "cancelled"],
  ]);
});

test("a window names the one bucket in which a claim fails, at any zoom", async () => {
  const [session, { revision }] = await played(text(50_000, { claims: ["abs(t - 33333) >= 1"] }));
  for (const [from, to] of [
    [1, 50_000],
    [33_000, 34_000],
  ]) {
    const { ends, violations } = await session.window({ revision, learner: 0, from, to, pixels: 100 });
    expect(violations).toEqual([ends.findIndex((end) => end >= 33_333)]);
  }
});

test("a glance agrees with the days in full", async () => {
  const [session, { revision }] = await played(text(5000, { learners: [{ type: "halving" }] }));
  const days = await session.days({ revision, learner: 0, from: 1, to: 7 });
  const [, { today, nearby }] = await session.glances({ revision, learner: 0, days: [4000, 3], reach: 4 });
  expect(today).toEqual(days[2]);
  expect(days).toMatchObject(nearby);
  expect(nearby.some(({ eliminated }) => eliminated.length > 0)).toBe(true);
});

test("a packed window comes back exactly, gaps and all", async () => {
  for (const days of [300, 5000]) {
    const [session, { revision }] = await played(text(days, { learners: [{ type: "halving" }] }));
    const window = await session.window({ revision, learner: 0, from: 1, to: days, pixels: 500 });
    expect(unpack(pack(window))).toEqual(window);
  }
});

test("play asks for each of its leaps once, ahead of need and several at a time", async () => {
  const glances = vi.fn(async ({ days }) => days.map((day) => ({ today: { day }, nearby: [] })));
  const cache = new DayCache({ glances, days: vi.fn() }, { revision: 1, learner: 0 }, 5000);
  const asked = (): number[] => glances.mock.calls.flatMap(([{ days }]) => days);
  const leaps = [...Array.from({ length: 50 }, (_, leap) => 1 + 100 * leap), 5000];
  for (const day of leaps) {
    expect((await cache.at(day, { stride: 100, days: 7 })).today.day).toBe(day);
    expect(asked()).toContain(Math.min(5000, day + 1600));
  }
  expect(asked()).toEqual(leaps);
  expect(glances).toHaveBeenCalledTimes(9);
});
