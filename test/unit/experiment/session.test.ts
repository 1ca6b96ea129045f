// When a document's experiment starts, stops and is kept.
import { expect, test, vi } from "vitest";
import { conduct } from "../../../core/analysis/experiment/conduct";
import { newSession, result } from "../support/scenarios";
import { ARMS, handOf } from "./support";

const SMALL = {
  days: 50,
  repeats: 5,
  costs: ARMS,
  learners: [{ type: "exp3" }],
  sweep: { parameter: "gamma", values: [0.1, 0.5] },
};
const LARGE = { ...SMALL, repeats: 100_000 };

/** Its experiments end only if they are small. */
function opened(more: object = {}) {
  const cancel = vi.fn();
  const start = vi.fn((plan, progress) => ({
    summary: plan.design.repeats < 100 ? conduct(plan, [handOf(plan)], progress) : new Promise(() => {}),
    cancel,
  }));
  const session = newSession({ experiments: { start }, ...more });
  const write = (scenario: object) => session.update(JSON.stringify(scenario));
  return { session, start, cancel, write, experiment: async () => (await session.status()).experiment };
}

test("another run is opened as a trace, without running the experiment again", async () => {
  const { session, start, write, experiment } = opened();
  await write(SMALL);
  await session.steer({ kind: "show", run: { seed: 3, value: 0.5 } });
  await write({ ...SMALL, title: "A new title" });
  const plain = await result({ days: 50, seed: 3, costs: ARMS, learners: [{ type: "exp3", gamma: 0.5 }] });
  const { revision } = await session.status();
  expect((await session.days({ revision, learner: 0, from: 50, to: 50 }))[0].cost).toBe(plain.record.cost);
  const { state, shown, summary } = await experiment();
  expect([state, shown, start.mock.calls.length]).toEqual(["done", { seed: 3, value: 0.5 }, 1]);
  expect(summary.points.map(({ learners }) => "regret" in learners[0].curves)).toEqual([false, true]);

  await write({ ...SMALL, repeats: 2 });
  expect([(await experiment()).shown, start.mock.calls.length]).toEqual([{ seed: 0, value: 0.5 }, 2]);
  await write({ ...SMALL, repeats: undefined, sweep: undefined });
  expect(await experiment()).toBeUndefined();
});

test("a large experiment waits for a click, and a stop or an edit cancels it", async () => {
  const { session, start, cancel, write, experiment } = opened();
  await write(LARGE);
  expect([(await experiment()).state, start.mock.calls.length]).toEqual(["waiting", 0]);
  expect((await session.status()).overview.learners[0].through).toBe(50);
  const endings = [
    () => session.steer({ kind: "stop" }),
    () => write({ ...LARGE, days: 51 }),
    () => session.update("{"),
  ];
  for (const [index, end] of endings.entries()) {
    void session.steer({ kind: "start" });
    await expect.poll(async () => (await experiment()).state).toBe("running");
    await end();
    expect([(await experiment()).state, cancel.mock.calls.length]).toEqual(["waiting", index + 1]);
  }
});

test("programs that are held back hold the experiment back", async () => {
  const { start, write, experiment } = opened({ programs: { hold: async () => "unapproved", wait: (event) => event } });
  await write({ ...SMALL, learners: [{ type: "exp3" }, { type: "program", file: "mine.py" }] });
  expect(await experiment()).toMatchObject({ state: "held", hold: { reason: "unapproved", programs: ["mine.py"] } });
  expect(start).not.toHaveBeenCalled();
});
