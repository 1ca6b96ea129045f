// A student's work in the Testing view, in the installed VSIX. All data is synthetic.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Debugging, WITH_DEBUGPY, withPythonDebugger } from "./driver/debugging";
import { soon, useEditor } from "./driver/fixtures";
import { LEADER, Testing, weatherPanel } from "./driver/testing";
import { isAlive, startsIn } from "./learners";

const openWindow = useEditor();
const [PANEL, A, B, C1] = ["The Weather Panel", "A. Sixteen", "B. Wrong", "C1. Contrary"];
const panel = (): Record<string, string> => ({ ...weatherPanel(), "station.py": LEADER });

/**
 * Following the leader costs 1/2 on odd days and 1 on even ones, and the best forecaster's cost is floor(t / 2).
 * So regret is ceil(t / 2) / 2, which first passes 2 sqrt(2000 ln 2) = 74.47 on this day.
 */
const TELLING_DAY = 297;

test("a red test leads in one click to its trace on the telling day, and a fix turns it green", async () => {
  const user = await openWindow(panel());
  const tests = new Testing(user);
  const files = (): unknown => readdirSync(user.folder, { recursive: true }).sort();
  const before = files();
  await tests.show(PANEL);
  await soon(() => tests.row(C1).innerText()).toContain("5 points");
  await tests.press(C1, "Run Test");
  await soon(() => tests.state(C1)).toBe("Failed");

  const message = await tests.failure(C1);
  expect(await message.innerText()).toMatch(
    /^Cost 1500 against the best forecaster's 1000; regret 500 is over the allowance of 74\.47.*Required: regret <= 2 \* sqrt.*Hint: This weather/s,
  );
  await soon(() => user.page.locator(".statusbar").innerText()).toContain("Ln 6,");
  await message.getByText(`Open the trace on day ${TELLING_DAY}`).click();
  await soon(() => user.day()).toBe(TELLING_DAY);
  await user.traceShows(`The requirement fails on day ${TELLING_DAY}`);
  await user.traceShows("The test's requirement");
  expect(await user.trace.getByRole("button", { name: /^Flip|^\+ Rain/ }).count()).toBe(0);
  expect(await user.tabs()).toEqual([["station.py"], ["C1. Contrary weather.panel.json"]]);

  await user.replace("int(c == fewest)", "math.exp(0.05 * (fewest - c))");
  await soon(() => tests.state(C1)).toBe("Failed, outdated");
  await user.save();
  // Each pair of days costs 1/2 + 1 / (1 + exp(-0.05)).
  await user.traceShows("cost 1012.5");
  await tests.press(C1, "Run Test");
  await soon(() => tests.state(C1)).toBe("Passed");
  expect(files()).toEqual(before);

  await user.reload();
  await soon(() => user.day()).toBe(TELLING_DAY);
});

test("a weather's trace follows the answer, and only the tests that read a file go stale with it", async () => {
  const user = await openWindow({ ...panel(), "answers.json": '{ "A": 4, "B": "DRDRDRDD" } // Mine' });
  const tests = new Testing(user);
  const states = (): Promise<string[]> => Promise.all([A, B, C1].map((name) => tests.state(name)));
  await tests.show(PANEL);
  await tests.row("C5.").click({ button: "right" });
  await user.page.getByRole("menuitem", { name: "Hide Test" }).click({ delay: 300 });
  await tests.press(PANEL, "Run Test");
  await soon(() => user.page.locator(".result-summary").innerText()).toMatch(/\/7/);
  await soon(() => tests.state("C6.")).toMatch(/Passed|Failed/);
  await soon(states).toEqual(["Passed", "Failed", "Failed"]);

  await (await tests.failure(B)).getByText("Open the trace on day 8").click();
  await user.traceShows("7 mistakes");
  await soon(() => user.page.locator(".statusbar").innerText()).toContain("JSON with Comments");
  await user.replace("DRDRDRDD", "DRDRDRDR");
  // Running saves it.
  await tests.press(B, "Run Test");
  await user.traceShows("8 mistakes");
  await soon(states).toEqual(["Passed, outdated", "Passed", "Failed"]);

  const scenario = "scenarios/contrary.panel.json";
  writeFileSync(join(user.folder, scenario), weatherPanel()[scenario].replace("2000", "200"));
  await soon(states).toEqual(["Passed, outdated", "Passed", "Failed, outdated"]);

  const answer = (weather: string): void => writeFileSync(join(user.folder, "answers.json"), `{ "B": "${weather}" }`);
  answer("sleet");
  await user.traceShows("Stale: the test or your answer has changed");
  await user.trace.locator("main.stale").waitFor();
  // The same text as before, so that no new run clears the mark.
  answer("DRDRDRDR");
  await user.trace.locator("main:not(.stale)").waitFor();
});

test("Debug stops in predict on the telling day", async () => {
  const user = await openWindow(
    { ...panel(), ".vscode/settings.json": JSON.stringify(WITH_DEBUGPY) },
    withPythonDebugger,
  );
  const [tests, debug] = [new Testing(user), new Debugging(user)];
  await tests.show(PANEL);
  await tests.press(C1, "Debug Test");
  await user.traceShows(`Stopped in the debugger on day ${TELLING_DAY}`);
  await soon(() => debug.place()).toMatch(/^predict station\.py:[67]$/);
  await debug.press("Disconnect");
  await debug.toolbar.waitFor({ state: "hidden" });
});

const MARKUP = "**b** [x](command:workbench.action.quit) <i>i</i> $(zap) www.example.com `c`";
const SMALL = {
  "hw.assignment.json": JSON.stringify({
    title: "Homework",
    submission: "station.js",
    timeLimit: 600,
    testTimeLimit: 600,
    tests: [
      { name: "Crash? #1 (100%)", scenario: "3.panel.json", require: "regret <= 0" },
      { name: "Miss", scenario: "2.panel.json", require: "regret <= 0", hint: MARKUP },
      { name: "Hang", scenario: "4.panel.json", require: "regret <= 0" },
    ],
  }),
  ...Object.fromEntries(
    [2, 3, 4].map((days) => [
      `${days}.panel.json`,
      JSON.stringify({
        weather: "D".repeat(days),
        experts: [{ forecasts: "D".repeat(days) }],
        learners: [{ type: "average" }],
      }),
    ]),
  ),
  "rain.js": "export const rain = 1;",
  "station.js": `import { rain } from "./rain.js";
export default class {
  constructor(experts, days) { this.days = days; }
  predict() {
    if (this.days === 3) throw new Error(${JSON.stringify(MARKUP)});
    if (this.days === 4) require("fs").appendFileSync(require("./log.json"), process.pid + "\\n");
    while (this.days === 4);
    return rain;
  }
  update() {}
}`,
};

test("a crash is told from a miss, users' text stays text, and cancelling ends the program", async () => {
  const user = await openWindow(SMALL);
  writeFileSync(join(user.folder, "log.json"), JSON.stringify(join(user.folder, "starts.log")));
  const tests = new Testing(user);
  const states = (): Promise<string[]> => Promise.all(["Crash", "Miss", "Hang"].map((name) => tests.state(name)));
  await tests.show("Homework");
  await tests.press("Homework", "Run Test");
  await soon(states).toEqual(["Errored", "Failed", "Running"]);
  await soon(() => startsIn(user.folder)).toHaveLength(1);
  await user.command("Test: Cancel Test Run");
  await soon(() => startsIn(user.folder).some(isAlive)).toBe(false);
  await soon(() => tests.state("Hang")).toMatch(/Skipped|Not yet run/);

  for (const name of ["Miss", "Crash"]) {
    const message = await tests.failure(name);
    await soon(() => message.innerText()).toMatch(name === "Miss" ? /^Cost 2/ : /^Crashed on day 1/);
    expect(await message.innerText()).toContain(MARKUP);
    expect(await message.locator("a").allInnerTexts()).toEqual(["Open the trace on day 1"]);
  }
  await user.page.locator(".test-output-peek").getByText("Open the trace").click();
  await user.traceShows("station.js, line 5");

  writeFileSync(join(user.folder, "rain.js"), "export const rain = 0;");
  await soon(() => tests.state("Miss")).toBe("Failed, outdated");
});

test("an assignment's problem is marked once, with a quick fix that brings its tests back", async () => {
  const broken = SMALL["hw.assignment.json"].replace('"hint"', '"hnit"');
  const user = await openWindow({ ...SMALL, "hw.assignment.json": broken });
  const tests = new Testing(user);
  await user.open("hw.assignment.json");
  await user.command("View: Toggle Problems");
  await soon(() => user.problems()).toEqual([expect.stringContaining('"hint"')]);
  await user.select("hnit");
  const fix = user.page.locator(".action-widget").getByText('Change to "hint"');
  // On a busy machine, the first press can bring up nothing.
  await soon(async () => {
    if (!(await fix.isVisible())) await user.page.keyboard.press("ControlOrMeta+.");
    return fix.waitFor({ timeout: 5000 }).then(
      () => true,
      () => false,
    );
  }).toBe(true);
  await user.page.keyboard.press("Enter");
  await soon(() => user.problems()).toEqual([]);
  await tests.show("Homework");
  await tests.row("Miss").waitFor();
});
