// "Find a Counterexample", in the installed VSIX.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import { HEDGE, isAlive, startsIn, withProgram } from "./learners";
import { twoWhoDisagree } from "./scenarios";

const openWindow = useEditor();
const FIND = "Weather Panel: Find a Counterexample";

function claiming(claim: string): string {
  return twoWhoDisagree().replace('"learners"', `"claims": ["${claim}"],\n  "learners"`);
}

test("a program's counterexample is saved under a free name, and opens on the telling day", async () => {
  const user = await openWindow({
    "a.panel.json": withProgram({ file: "hedge.py" }),
    "a-counterexample.panel.json": "mine",
    "hedge.py": HEDGE.replace("-ETA", "ETA"),
  });
  await user.open("a.panel.json");
  await user.traceShows("wait for you to run them");
  await user.command(FIND);
  await user.page.locator(".notification-toast").getByText("held back").waitFor();
  expect(startsIn(user.folder)).toEqual([]);

  await user.runPrograms();
  await user.press("Find a counterexample");
  const name = "a-counterexample-2.panel.json";
  await soon(() => user.tabs()).toEqual([["a.panel.json", name], [name]]);
  await user.traceShows(/Counterexample: hedge.py breaks a bound/);
  const { title } = JSON.parse(readFileSync(join(user.folder, name), "utf8"));
  const day = Number(title.match(/\d+$/)[0]);
  // The first difference, on day 2, must not take the view from it.
  expect(day).toBeGreaterThan(2);
  await user.traceShows("first differs");
  await soon(() => user.day()).toBe(day);
  expect(readFileSync(join(user.folder, "a-counterexample.panel.json"), "utf8")).toBe("mine");
  await soon(() => startsIn(user.folder).filter(isAlive)).toEqual([]);
});

test("a true claim gives none, with what was tried; a search can be cancelled; a false claim gives one", async () => {
  const user = await openWindow({ "a.panel.json": claiming("cost <= t") });
  const toasts = user.page.locator(".notification-toast");
  await user.open("a.panel.json");
  await user.traceShows("Your claims");
  await user.command(FIND);
  await toasts.getByText(/None found.*Tried [\d,]+ runs/).waitFor();
  await toasts.getByRole("button", { name: "Search for 2 minutes" }).click();
  await toasts.getByText(/Searching: [\d,]+ runs/).waitFor();
  await toasts.getByRole("button", { name: "Cancel" }).click();
  expect(readdirSync(user.folder)).toEqual(["a.panel.json"]);

  await user.replace("cost <= t", "regret <= 3");
  await user.traceShows("regret <= 3");
  await user.command(FIND);
  await user.traceShows(/Counterexample: .* breaks a claim/);
  await user.traceShows("fails today");
});
