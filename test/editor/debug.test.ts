// "Debug this day" with js-debug and debugpy, in the installed VSIX. The scenario is synthetic.
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Debugging, WITH_DEBUGPY, withPythonDebugger } from "./driver/debugging";
import { soon, useEditor } from "./driver/fixtures";
import type { Workbench } from "./driver/workbench";
import { isAlive, startsIn, withProgram } from "./learners";

const openWindow = useEditor();
const COMMAND = "Weather Panel: Debug This Day";

/** The first expert's forecast tells the day: 0.2001 is day 2,001. */
function scenarioFor(file: string): string {
  const forecasts = Array.from({ length: 2010 }, (_, i) => (i + 1) / 10_000);
  const learners = [{ type: "program", file, timeLimit: 2 }];
  return JSON.stringify({ learners, weather: "D".repeat(2010), experts: [{ forecasts }] });
}

const PYTHON = `import os
class Learner:
    def __init__(self, experts, days):
        with open("starts.log", "a") as log:
            print(os.getpid(), file=log)
    def predict(self, forecasts):
        answer = forecasts[0]
        return answer
    def update(self, forecasts, outcome):
        day = round(forecasts[0] * 10000)
        FAULT
`;

const TYPESCRIPT = `import { appendFileSync } from "node:fs";
export default class Learner {
  constructor() {
    appendFileSync("starts.log", process.pid + "\\n");
  }
  predict(forecasts: number[]): number {
    const answer: number = forecasts[0];
    return answer; }
  update(forecasts: number[], outcome: number): void {
    const day = Math.round(forecasts[0] * 10000);
    FAULT
  }
}
`;

const LANGUAGES = [
  { file: "mine.py", source: PYTHON, none: "pass", throws: "assert day != 7", loops: "while day == 7: pass" },
  {
    file: "mine.ts",
    source: TYPESCRIPT,

    none: "return;",
    throws: 'if (day === 7) throw new Error("seven");',
    loops: "while (day === 7);",
  },
];

async function openScenario(file: string, source: string): Promise<[Workbench, Debugging]> {
  const files = { "a.panel.json": scenarioFor(file), [file]: source, "starts.log": "" };
  const user = await openWindow(
    { ...files, ".vscode/settings.json": JSON.stringify(WITH_DEBUGPY) },
    withPythonDebugger,
  );
  await user.open("a.panel.json");
  await user.traceShows("wait for you to run them");
  return [user, new Debugging(user)];
}

async function expectStop(user: Workbench, place: string, day: number): Promise<void> {
  const debug = new Debugging(user);
  await user.traceShows(`Stopped in the debugger on day ${day.toLocaleString("en")}`);
  await soon(() => debug.place()).toBe(place);
  await soon(() => debug.variable("forecasts").innerText()).toContain(`[${day / 10_000}]`);
}

/** debugpy's adapter leaves the program's process group, but keeps its working folder. */
function adaptersIn(folder: string): string[] {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`) === folder && readFileSync(`/proc/${pid}/cmdline`).includes("debugpy");
    } catch {
      return false;
    }
  });
}

async function expectNoProcess({ folder }: Workbench): Promise<void> {
  await soon(() => [...startsIn(folder).filter(isAlive), ...adaptersIn(folder)]).toEqual([]);
}

describe.each(LANGUAGES)("$file", ({ file, source, none, throws, loops }) => {
  test("stops on the day, then at the user's breakpoints, with the trace following", async () => {
    const [user, debug] = await openScenario(file, source.replace("FAULT", none));
    await user.runPrograms();
    await user.goToDay(2001);
    await user.open(file);
    await debug.toggleBreakpoint("10000");
    await user.press("Debug this day");
    // The breakpoint in `update` was passed by on 2,000 days.
    await expectStop(user, `predict ${file}:7`, 2001);
    expect(await debug.breakpoints()).toEqual([10]);
    // Well past the time limit.
    await user.page.waitForTimeout(4000);
    await debug.press("Step Over");
    await expectStop(user, `predict ${file}:8`, 2001);

    await user.goToDay(5);
    for (const day of [2001, 2002]) {
      await debug.press("Continue");
      await expectStop(user, `update ${file}:10`, day);
      await soon(() => user.day()).toBe(day);
    }
    await debug.press("Restart");
    await expectStop(user, `predict ${file}:7`, 2001);
    await debug.press("Disconnect");
    await user.trace.getByText("Stopped in the debugger").waitFor({ state: "detached" });
    await expectNoProcess(user);
    // The trace's one run, and the two debugged.
    expect(startsIn(user.folder)).toHaveLength(3);
    expect(await debug.breakpoints()).toEqual([10]);
    expect(await user.page.locator(".notification-toast, .monaco-dialog-box").allInnerTexts()).toEqual([]);
  });

  test("stops at an exception, and at the top of a method that never ends", async () => {
    const [user, debug] = await openScenario(file, source.replace("FAULT", throws));
    await user.runPrograms();
    await user.press("Debug day 7");
    await expectStop(user, `update ${file}:11`, 7);
    await user.page
      .getByText(/^(Paused on exception|exception: )/i)
      .first()
      .waitFor();
    await debug.press("Continue");
    await user.page.locator(".notification-toast").getByText(`${file} failed on day 7`).waitFor();
    await debug.toolbar.waitFor({ state: "hidden" });

    writeFileSync(join(user.folder, file), source.replace("FAULT", loops));
    await user.traceShows("no answer within the time limit");
    await user.press("Debug day 7");
    await expectStop(user, `update ${file}:10`, 7);
    await debug.press("Continue");
    await user.command("View: Close All Editors");
    await debug.toolbar.waitFor({ state: "hidden" });
    await expectNoProcess(user);
  });

  test("the command counts as a click on Run, day 1 includes the constructor, and nothing outlives the window", async () => {
    const [user, debug] = await openScenario(file, source.replace("FAULT", none));
    await user.open(file);
    await debug.toggleBreakpoint("pid");
    await user.command(COMMAND);
    await soon(() => debug.place()).toMatch(/^(__init__ mine.py:5|constructor mine.ts:4)$/);
    await debug.press("Continue");
    await expectStop(user, `predict ${file}:7`, 1);
    await debug.press("Continue");
    await debug.toolbar.waitFor({ state: "hidden" });
    await expectNoProcess(user);

    await user.goToDay(3);
    await user.command(COMMAND);
    await expectStop(user, `predict ${file}:7`, 3);
    await user.page.goto("about:blank");
    await expectNoProcess(user);
  });
});

test("a JavaScript `choose` that is async is stopped in too, as edited but not yet saved", async () => {
  const source = "export default class {\n  async choose(forecasts) {\n    return 0;\n  }\n  observe() {}\n}\n";
  const [user] = await openScenario("mine.js", source);
  await user.runPrograms();
  await user.goToDay(12);
  await user.open("mine.js");
  await user.replace("default", "\ndefault");
  await user.press("Debug this day");
  await expectStop(user, "choose mine.js:4", 12);
});

test("a missing Python Debugger is offered, and a command is refused with the reason", async () => {
  const user = await openWindow({
    "a.panel.json": withProgram({ file: "mine.py" }),
    "b.panel.json": withProgram({ command: "perl mine.pl" }),
    "mine.py": PYTHON.replace("FAULT", "pass"),
  });
  const toasts = user.page.locator(".notification-toast");
  await user.open("a.panel.json");
  await user.runPrograms();
  await user.press("Debug this day");
  await toasts.filter({ hasText: "needs the Python Debugger" }).getByRole("button", { name: "Install" }).waitFor();
  expect(startsIn(user.folder)).toHaveLength(1);

  await user.open("b.panel.json");
  await user.traceShows("perl mine.pl");
  await user.command(COMMAND);
  await toasts.getByText("this learner is a command").waitFor();
});
