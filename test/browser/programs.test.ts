import { expect, test } from "vitest";
import { type Launcher, PROTOCOL } from "../../core/programs/protocol";
import { type Editor, openEditor } from "./editor";
import { click, expectDay, expectText, figure, region, rowsOf, TWO_WHO_DISAGREE, typeDay } from "./reader";
import { ALTERNATING, hedgeWith, type Quirks } from "./stand-ins";

const [PROGRAM] = ALTERNATING.learners;

function open(quirks: Quirks, changes: object = {}, hold: Editor["hold"] = null): Promise<Editor> {
  return openEditor(JSON.stringify({ ...ALTERNATING, ...changes }), { launch: hedgeWith(quirks), hold });
}

test("a first run waits for Run, and a built-in learner is shown meanwhile", async () => {
  const command = { type: "program", command: ["julia", "<i>mine</i>.jl"] };
  const { page } = await open({}, { learners: [PROGRAM, command, { type: "average" }] }, "unapproved");
  await expectText(region(page, "Held back"), "wait for you to run them hedge.py julia <i>mine</i>.jl Run");
  await expectText(page.getByRole("button", { pressed: true }).first(), "average");
  await click(page, "Next day");
  await expectDay(page, 2);
  await click(page, "Run");
  await expectText(page.getByRole("button", { pressed: true }).first(), "matches its reference");
  expect(await region(page, "Held back").count()).toBe(0);
});

test("Restricted Mode and a virtual workspace say why nothing runs, and offer no Run", async () => {
  const editor = await open({}, {}, "untrusted");
  const { page } = editor;
  await expectText(page.getByRole("main"), "Restricted Mode holds back these programs hedge.py");
  await expectText(page.getByRole("status"), "There are no days of hedge.py to show.");
  await click(page, "Manage workspace trust");
  await expect.poll(() => editor.asked).toEqual([["trustWorkspace"]]);
  editor.hold = "no-folder";
  await editor.rerun();
  await expectText(region(page, "Held back"), "virtual workspace");
  expect(await region(page, "Held back").getByRole("button").count()).toBe(0);
});

test("unsaved text leaves the last trace, marked as stale, until Run", async () => {
  const editor = await open({});
  editor.hold = "unsaved";
  await editor.type(editor.text.replace('"days":40', '"days":50'));
  await expectText(region(editor.page, "Held back"), "Stale");
  await expectText(editor.page.locator(".stale nav"), "of 40");
  await click(editor.page, "Run");
  await expectText(editor.page.locator("main:not(.stale) nav"), "of 50");
});

test("the first difference is shown with both values, the arithmetic and the reference alongside", async () => {
  const editor = await open({ straysOn: 4 });
  const { page } = editor;
  await expectDay(page, 4);
  const card = region(page, "First difference");
  expect(await rowsOf(card)).toEqual([
    "Day 4 hedge.py Reference",
    "Forecast 0.9 ✕ 0.333333",
    expect.stringMatching(/^Share of/),
  ]);
  await expectText(card, "forecast = 0.333333 × 1 + 0.666667 × 0 = 0.333333");
  const [days, , own, reference] = await rowsOf(region(page, "Days"));
  expect(days).toContain("3 4 ≠ 5");
  expect(own).toMatch(/^hedge.py .*50%✕ 90% 90%✕/);
  expect(reference).toMatch(/^reference .*50%✕ 33.3%✕ 50%✕/);
  expect((await rowsOf(region(page, "Panel")))[1]).toBe("Ana rain ✓ 90% 33.3% 2");
  await expectText(region(page, "Bounds"), "checked on your learner's cost");
  expect(await page.getByRole("table", { name: "Weights" }).locator("thead").textContent()).toContain("Ana, reference");

  await click(page, "Debug this day");
  await click(page, "Find a counterexample");
  await click(page, "hedge.py");
  await expect
    .poll(() => editor.asked)
    .toEqual([
      ["debugDay", 0, 4],
      ["findCounterexample", 0],
      ["revealPlace", { file: "hedge.py" }],
    ]);
});

test("the page goes to a difference when it appears or moves, and not on a rerun or a reload", async () => {
  const quirks: Quirks = { straysOn: 4 };
  const { page, rerun } = await open(quirks);
  await expectDay(page, 4);
  await typeDay(page, 20);
  await rerun();
  await page.reload();
  await expectDay(page, 20);
  await page.keyboard.press("d");
  await expectDay(page, 4);

  quirks.straysOn = 9;
  await rerun();
  await expectDay(page, 9);
  quirks.straysOn = undefined;
  await rerun();
  await region(page, "First difference").waitFor({ state: "detached" });
  await typeDay(page, 30);
  quirks.straysOn = 9;
  await rerun();
  await expectDay(page, 9);
  await typeDay(page, 30);
  await click(page, "First difference");
  await expectDay(page, 9);
});

test("a failure gives its day, cause, line and output, and the days before stay", async () => {
  const { page, asked } = await open({ crashesOn: 5, printsOn: [2, 5] });
  await expectDay(page, 4);
  await expectText(region(page, "Failure"), "hedge.py fails on day 5");
  await expectText(region(page, "Failure"), "division by zero hedge.py, line 12 Traceback");
  await expectText(region(page, "Failure"), "return rain / total Printed on day 5 <b>day</b> 5");
  await click(page, "hedge.py, line 12");
  await click(page, "Debug day 5");
  await expect
    .poll(() => asked)
    .toEqual([
      ["revealPlace", { file: "/course/hedge.py", line: 12 }],
      ["debugDay", 0, 5],
    ]);
  await typeDay(page, 2);
  await expectText(region(page, "Printed"), "<b>day</b> 2");
  expect((await rowsOf(region(page, "Days")))[0]).toBe("1 2 ¶ 3 4");
});

test("a failure on day 1 takes the place of the trace before, which a slow start does not", async () => {
  const quirks: Quirks = {};
  const { page, rerun } = await open(quirks);
  await typeDay(page, 7);
  let start = (): void => {};
  quirks.starting = new Promise((resolve) => {
    start = resolve;
  });
  quirks.crashesOn = 1;
  const done = rerun();
  await page.getByRole("progressbar").waitFor();
  await expectDay(page, 7);
  await page.reload();
  await expectText(page.getByRole("status"), "Waiting for the first day of hedge.py");
  start();
  await done;
  await expectText(region(page, "Failure"), "fails on day 1");
  expect(await page.getByRole("slider").count()).toBe(0);
});

test("shares that a program does not give are unknown, and a drawn expert is marked", async () => {
  const { page } = await open(
    { hidesWeights: true, draws: true },
    { learners: [{ type: "program", file: "mine.py" }] },
  );
  await expectDay(page, 1);
  expect((await rowsOf(region(page, "Panel"))).slice(1)).toEqual([
    "Ana rain ✕ unknown 1",
    "Ben bestdrawn dry ✓ unknown 0",
  ]);
  expect((await rowsOf(region(page, "Days"))).at(-1)).toMatch(/^Ben ▸ D D✕ ▸ D/);
  expect(await page.getByRole("button", { name: "Find a counterexample" }).count()).toBe(0);
});

test("a cue moves the page once, says that the debugger is stopped, and outranks a difference", async () => {
  const { page, cue } = await open({ straysOn: 4 }, {}, "unapproved");
  cue({ id: "a", learner: 0, day: 11, stopped: false });
  await click(page, "Run");
  await expectDay(page, 11);
  cue({ id: "b", learner: 0, day: 12, stopped: true });
  await expectDay(page, 12);
  await typeDay(page, 3);
  await page.reload();
  const stopped = page.getByRole("status", { name: "Debugger" });
  await expectText(stopped, "Stopped in the debugger on day 12");
  cue({ id: "b", learner: 0, day: 12, stopped: false });
  await stopped.waitFor({ state: "detached" });
  await expectDay(page, 3);
});

test("a built-in learner can be searched only if there is a claim, and cannot be debugged", async () => {
  const { page, type } = await openEditor(JSON.stringify(TWO_WHO_DISAGREE));
  const tools = page.getByRole("button", { name: /Debug|counterexample/ });
  await expectDay(page, 1);
  expect(await tools.count()).toBe(0);
  await type(JSON.stringify({ ...TWO_WHO_DISAGREE, claims: ["regret <= t"] }));
  await expect.poll(() => tools.allInnerTexts()).toEqual([expect.stringContaining("counterexample")]);
});

test("a graded trace's charts call its claim the requirement", async () => {
  const claiming = (claim: string): string => JSON.stringify({ ...TWO_WHO_DISAGREE, claims: [claim] });
  const { page, type } = await openEditor(claiming("2 * cost >= t"), { graded: true });
  await expectText(figure(page, "The requirement"), "left side 2 right side 1");
  await type(claiming("regret <= 3"));
  await expectText(figure(page, "Regret against the best expert"), "requirement 3");
  expect(await page.locator("main").textContent()).not.toMatch(/claim/i);
});

test("a choice that differs from the reference's names both arms", async () => {
  // After a pull of each, UCB1 takes the arm that paid. The stand-in takes the other on odd days.
  const learners = [{ type: "program", file: "ucb.py", like: { type: "ucb1" } }];
  const text = JSON.stringify({ days: 5, rewards: { rows: [[1, 0]], repeat: true }, learners });
  const { page } = await openEditor(text, { launch: hedgeWith({ draws: true, bandit: true, hidesWeights: true }) });
  await expectDay(page, 3);
  const card = region(page, "First difference");
  expect(await rowsOf(card)).toEqual(["Day 3 ucb.py Reference", "Choice Arm 2 ✕ Arm 1"]);
  expect(await card.innerText()).not.toContain("Expert");
});

test("weather that turns unusable leaves none of the trace that it gave before", async () => {
  let usableThrough = Infinity;
  const launch: Launcher = () => ({
    close() {},
    ask: async (request) =>
      "day" in request ? { outcome: request.day > usableThrough ? "sleet" : 1 } : { protocol: PROTOCOL },
  });
  const text = JSON.stringify({
    ...ALTERNATING,
    weather: { type: "program", file: "sky.py" },
    learners: [{ type: "average" }],
  });
  const { page, rerun } = await openEditor(text, { launch });
  await typeDay(page, 20);
  await expectDay(page, 20);
  usableThrough = 4;
  await rerun();
  await expectText(region(page, "Failure"), "sky.py (weather) fails on day 5");
  await expectDay(page, 4);
  usableThrough = 0;
  await rerun();
  await expectText(page.getByRole("status"), "There are no days of the average to show.");
});

test("stopped on the day of a failure, the page says that it shows the day before", async () => {
  const { page, cue } = await open({ crashesOn: 5 });
  cue({ id: "a", learner: 0, day: 5, stopped: true });
  const stopped = page.getByRole("status", { name: "Debugger" });
  await expectText(stopped, "on day 5. The trace ends on day 4, the last that was finished.");
  await expectDay(page, 4);
  cue({ id: "b", learner: 0, day: 4, stopped: true });
  await expect.poll(async () => (await stopped.innerText()).trim()).toBe("Stopped in the debugger on day 4");
});
