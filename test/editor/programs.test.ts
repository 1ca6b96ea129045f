// Users' own programs, in the installed VSIX.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Files } from "./driver/editor";
import { soon, useEditor } from "./driver/fixtures";
import type { Workbench } from "./driver/workbench";
import { HEDGE, isAlive, startsIn, withProgram } from "./learners";

const openWindow = useEditor();
const MATCHES = "matches its reference";
const WAITING = "wait for you to run them";
const STALE = "there have been edits since";

async function openScenario(files: Files = {}): Promise<Workbench> {
  const user = await openWindow({ "a.panel.json": withProgram({ file: "hedge.py" }), "hedge.py": HEDGE, ...files });
  await user.open("a.panel.json");
  await user.traceShows(WAITING);
  return user;
}

/** Waits for that many starts, and then long enough to see one too many. */
async function expectStarts(user: Workbench, count: number): Promise<void> {
  await soon(() => startsIn(user.folder).length).toBeGreaterThanOrEqual(count);
  await user.page.waitForTimeout(1500);
  expect(startsIn(user.folder)).toHaveLength(count);
}

test("opening starts nothing, Run is remembered, and saves and flips rerun but keys and scrubbing do not", async () => {
  const user = await openScenario();
  await expectStarts(user, 0);
  await user.page.locator(".codelens-decoration").getByText("Run hedge.py").click();
  await user.traceShows(MATCHES);
  await user.goToDay(6);
  await expectStarts(user, 1);
  await user.reload();
  await user.traceShows(MATCHES);
  await expectStarts(user, 2);

  await user.replace("DRDRDRDR", "DRDRDRDRDD");
  await user.traceShows(STALE);
  await expectStarts(user, 2);
  await user.save();
  await user.traceShows("of 10");
  await expectStarts(user, 3);
  await user.press("Flip the weather on day 6");
  await expectStarts(user, 4);

  await user.open("hedge.py");
  await user.replace("0.5", "0.7");
  await expectStarts(user, 4);
  await user.save();
  await user.traceShows("first differs from its reference on day 2");
  await soon(() => user.day()).toBe(2);
  await expectStarts(user, 5);
});

test("Auto Save's timer reruns nothing, in either file, and a save by hand then does", async () => {
  const user = await openScenario({
    ".vscode/settings.json": '{ "files.autoSave": "afterDelay", "files.autoSaveDelay": 100 }',
  });
  await user.runPrograms();
  await user.traceShows(MATCHES);
  const edits = [
    ["a.panel.json", "DRDRDRDR", "DRDRDRDRDD", "of 10"],
    ["hedge.py", "0.5", "0.7", "first differs"],
  ];
  for (const [earlier, [file, before, after, result]] of edits.entries()) {
    await user.tab(1, "a.panel.json").click();
    await user.open(file);
    await user.replace(before, after);
    await soon(() => readFileSync(join(user.folder, file), "utf8")).toContain(after);
    await user.traceShows(STALE);
    await expectStarts(user, earlier + 1);
    await user.save();
    await user.traceShows(result);
  }
});

test("a neighbour or a table that changes on disk reruns the program, as does another interpreter", async () => {
  const learners = [{ type: "program", file: "hedge.py", like: { type: "hedge", eta: 0.5 } }];
  const user = await openScenario({
    "a.panel.json": JSON.stringify({ table: { file: "days.csv", outcome: "rain" }, learners }),
    "days.csv": "Ana,Ben,rain\n1,0,0\n1,0,1\n",
    "hedge.py": HEDGE.replace("ETA = 0.5", "from rate import ETA"),
    "rate.py": "ETA = 0.5",
    ".vscode/settings.json": "{}",
  });
  await user.runPrograms();
  await expectStarts(user, 1);
  writeFileSync(join(user.folder, "days.csv"), "Ana,Ben,rain\n1,0,1\n1,0,1\n");
  await expectStarts(user, 2);
  await user.traceShows(MATCHES);
  writeFileSync(join(user.folder, "rate.py"), "ETA = 0.75");
  await user.traceShows("first differs");
  writeFileSync(join(user.folder, ".vscode/settings.json"), '{ "weatherPanel.pythonPath": "absent/python" }');
  await user.traceShows(`There is no Python at "${join(user.folder, "absent/python")}"`);
});

test("a changed command asks again, and one that writes to its own argument does not rerun for ever", async () => {
  const user = await openScenario({
    "a.panel.json": withProgram({ command: "python3 note.py starts.log" }),
    "note.py": 'import os, sys, time\ntime.sleep(0.3)\nprint(os.getpid(), file=open(sys.argv[1], "a"))\n',
  });
  await user.runPrograms();
  await user.traceShows(/fails on day 1/);
  await user.replace("python3 note.py", "python3 -B note.py");
  await user.save();
  await user.traceShows(WAITING);
  await user.traceShows("python3 -B note.py starts.log");
  await expectStarts(user, 1);
  await user.runPrograms();
  await user.traceShows(STALE);
  await expectStarts(user, startsIn(user.folder).length);
});

test("a failure is marked on its line and a difference on the method that answers, until each is mended", async () => {
  const crashing = HEDGE.replace("return rain /", "return (self.day - 5) / (self.day - 5) * rain /");
  const user = await openScenario({ "hedge.py": crashing });
  await user.runPrograms();
  await user.press("hedge.py, line 17");
  await user.page
    .locator(".statusbar")
    .getByText(/^Ln 17,/)
    .waitFor();
  await user.command("Problems: Focus on Problems View");
  await soon(() => user.problems()).toEqual([expect.stringMatching(/day 5.*ZeroDivisionError/)]);
  await user.page
    .locator(".markers-panel")
    .getByText(/Ln 17,/)
    .waitFor();

  writeFileSync(join(user.folder, "hedge.py"), HEDGE.replace("0.5", "0.7"));
  await soon(() => user.problems()).toEqual([expect.stringContaining("On day 2 your learner forecast")]);
  await user.page
    .locator(".markers-panel")
    .getByText(/Ln 14,/)
    .waitFor();
  await user.press("hedge.py, line 14");
  await soon(() => user.page.locator(".statusbar").innerText()).toContain("Ln 14,");
  writeFileSync(join(user.folder, "hedge.py"), HEDGE);
  await soon(() => user.problems()).toEqual([]);
});

test("a program that never answers ends with a rerun, with its scenario, and with the window", async () => {
  const user = await openScenario({
    "a.panel.json": withProgram({ file: "hedge.py", timeLimit: 3600 }),
    "hedge.py": HEDGE.replace("self.day += 1", "import time; time.sleep(3600)"),
  });
  const alive = (): boolean[] => startsIn(user.folder).map(isAlive);
  await user.runPrograms();
  await user.traceShows("Waiting for the first day");
  await soon(alive).toEqual([true]);
  await user.command("Weather Panel: Run Programs");
  await soon(alive).toEqual([false, true]);
  await user.command("View: Close All Editors");
  await soon(alive).toEqual([false, false]);
  await user.open("a.panel.json");
  await soon(alive).toEqual([false, false, true]);
  await user.reload();
  await soon(alive).toEqual([false, false, false, true]);
});

test("New Learner writes a starter that runs, in each language, and overwrites nothing", async () => {
  const user = await openWindow({ "learner.py": "mine" });
  for (const [language, stem, suffix] of [
    ["Python", "learner-2", ".py"],
    ["TypeScript", "learner", ".ts"],
    ["JavaScript", "learner-3", ".js"],
  ]) {
    await user.command("Weather Panel: New Learner…");
    await user.pick(language);
    await soon(() => user.tabs()).toEqual([[`${stem}.panel.json`, stem + suffix], [`${stem}.panel.json`]]);
    await user.textShows("class Learner");
    await user.runPrograms();
    await user.traceShows(MATCHES);
    await user.command("View: Close All Editors");
  }
  expect(readFileSync(join(user.folder, "learner.py"), "utf8")).toBe("mine");
});
