import { afterEach, expect, test, vi } from "vitest";
import type { Status } from "../../core/trace/source";
import { newSession, OPPOSITES } from "./support/scenarios";

function text(title: string, days = 4): string {
  const learners = [{ type: "hedge" }];
  return JSON.stringify({ title, days, experts: OPPOSITES, weather: { type: "contrary" }, learners });
}

/** Each look at the clock takes 300 ms, so that a run pauses and reports after every stretch on any machine. */
function hurryTheClock(): void {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => {
    now += 300;
    return now;
  });
}

afterEach(() => vi.restoreAllMocks());

test("text that has never been valid gives problems and no trace", async () => {
  const session = newSession();
  await session.update("{");
  expect(await session.status()).toMatchObject({ overview: null, problems: [{ severity: "error" }] });
  expect(await session.days({ revision: 0, learner: 0, from: 1, to: 1 })).toBeNull();
});

test("invalid text keeps the last good trace until it is mended", async () => {
  const session = newSession();
  await session.update(text("good"));
  const { revision } = await session.status();
  const query = { revision, learner: 0, from: 1, to: 9, pixels: 9 };
  await session.update("{");
  expect(await session.status()).toMatchObject({
    revision,
    overview: { title: "good" },
    problems: [{ code: "syntax" }],
  });
  expect(await session.days(query)).toHaveLength(4);

  await session.update(text("mended"));
  expect(await session.status()).toMatchObject({ overview: { title: "mended" }, problems: [] });
  expect([await session.days(query), await session.window(query)]).toEqual([null, null]);
  expect(session.editsFor(revision, { kind: "append", outcome: 1 })).toEqual({
    refusal: expect.stringMatching(/changed/),
  });
});

test("of texts that arrive together, only the last is run", async () => {
  const titles: unknown[] = [];
  const session = newSession({ changed: ({ overview }) => void titles.push(overview?.title) });
  await Promise.all(["a", "b", "c"].map((title) => session.update(text(title))));
  expect(titles).toEqual(["c"]);
});

test("a long run streams, and answers for the days played so far", async () => {
  hurryTheClock();
  const seen: Status[] = [];
  const session = newSession({
    changed: (status) => void seen.push(status),
    async pause() {
      const { revision, overview, progress } = await session.status();
      const through = Number(overview?.learners[0].through);
      expect(progress).toBe(through / 20_000);
      const days = await session.days({ revision, learner: 0, from: through - 1, to: through + 5 });
      expect(days?.map(({ day }) => day)).toEqual([through - 1, through]);
    },
  });
  await session.update(text("long", 20_000));
  expect(seen.length).toBeGreaterThan(2);
  expect(new Set(seen.map(({ revision }) => revision)).size).toBe(seen.length);

  const undisturbed = newSession();
  await undisturbed.update(text("long", 20_000));
  expect(seen.at(-1)).toMatchObject({ progress: null, overview: (await undisturbed.status()).overview });
});

test.each([
  ["a newer text stops a run", text("short"), { title: "short", learners: [{ through: 4 }] }],
  ["an invalid text lets it finish", "{", { title: "long", learners: [{ through: 20_000 }] }],
])("%s", async (_, newer, overview) => {
  hurryTheClock();
  const session = newSession({ pause: vi.fn(async () => {}).mockImplementationOnce(() => session.update(newer)) });
  await session.update(text("long", 20_000));
  expect(await session.status()).toMatchObject({ overview, progress: null });
});

test("a session that is disposed stops and says no more", async () => {
  hurryTheClock();
  const changed = vi.fn();
  const session = newSession({ changed, pause: async () => session.dispose() });
  await session.update(text("long", 20_000));
  expect(changed).toHaveBeenCalledTimes(1);
});
