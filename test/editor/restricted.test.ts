import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import { Testing, weatherPanel } from "./driver/testing";
import { HEDGE, startsIn, withProgram } from "./learners";
import { dryDays, fromTable } from "./scenarios";

const openWindow = useEditor({ packaged: true, restricted: true });

/** Besides `table`, these name a file of data. */
const OTHER_KEYS = ["costs", "rewards", "boosting"];

function outsideBy(key: string): string {
  const file = `../${key}.csv`;
  return JSON.stringify(
    key === "boosting" ? { boosting: { file, label: "y" } } : { [key]: { file }, learners: [{ type: "hedge" }] },
  );
}

test("in Restricted Mode a scenario reads nothing outside the workspace, until it is trusted", async () => {
  const user = await openWindow({
    "inside.panel.json": fromTable("days.csv"),
    "days.csv": dryDays(3),
    "linked.panel.json": fromTable("link.csv"),
    "outside.panel.json": fromTable("../elsewhere.csv"),
    "../elsewhere.csv": dryDays(5),
    ...Object.fromEntries(
      OTHER_KEYS.flatMap((key) => [
        [`${key}.panel.json`, outsideBy(key)],
        [`../${key}.csv`, "x,y\n0,1\n1,0\n"],
      ]),
    ),
  });
  symlinkSync("../elsewhere.csv", join(user.folder, "link.csv"));

  await user.open("inside.panel.json");
  await user.traceShows("of 3");
  await user.open("linked.panel.json");
  await user.traceShows(/link\.csv.*Restricted Mode/);
  for (const key of OTHER_KEYS) {
    await user.open(`${key}.panel.json`);
    await user.traceShows(new RegExp(`${key}\\.csv.*Restricted Mode`));
  }
  await user.open("outside.panel.json");
  await user.traceShows(/elsewhere\.csv.*Restricted Mode/);

  await user.command("Workspaces: Manage Workspace Trust");
  await user.trust();
  await user.traceShows("of 5");
});

test("in Restricted Mode no program runs, even by command, and trust still leaves the first Run to the user", async () => {
  const user = await openWindow({
    "a.panel.json": withProgram({ file: "hedge.py" }, { type: "average" }),
    "hedge.py": HEDGE,
  });
  await user.open("a.panel.json");
  await user.traceShows("Restricted Mode holds back these programs");
  await user.goToDay(3);
  await user.command("Weather Panel: Run Programs");
  await user.trust();
  await user.traceShows("wait for you to run them");
  expect(startsIn(user.folder)).toEqual([]);
  await user.runPrograms();
  await user.traceShows("matches its reference");
});

test("in Restricted Mode an assignment's tests are listed, and say why they do not run", async () => {
  const user = await openWindow(weatherPanel());
  const tests = new Testing(user);
  await tests.show("The Weather Panel");
  await tests.row("C1. Contrary weather").waitFor();
  await tests.row("Restricted Mode").waitFor();
  await user.command("Weather Panel: Make the Gradescope Autograder");
  await user.notification("Restricted Mode").waitFor();

  await user.command("Workspaces: Manage Workspace Trust");
  await user.trust();
  await tests.row("Restricted Mode").waitFor({ state: "hidden" });
  await tests.press("C1.", "Run Test");
  await soon(() => tests.state("C1.")).toMatch(/Passed|Failed/);
});
