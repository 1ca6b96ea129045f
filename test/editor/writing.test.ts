// Help with the text, in the installed VSIX.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import { dryDays, fromTable, twoWhoDisagree } from "./scenarios";

const openWindow = useEditor();
const NEW_SCENARIO = "Weather Panel: New Scenario…";

const examples = readdirSync("examples")
  .filter((name) => name.endsWith(".panel.json"))
  .map((name) => ({ name: name.replace(/^\d+-/, ""), ...parse(readFileSync(join("examples", name), "utf8")) }));

test("the schema gives completions and hovers, and a problem is listed once", async () => {
  const user = await openWindow({ "a.panel.json": twoWhoDisagree() });
  await user.open("a.panel.json");
  await user.traceShows(/mistake 1/);

  await user.select("beta");
  await soon(() => user.hover()).toMatch(/weight/i);
  await user.select("weighted-majority");
  await user.page.keyboard.press("Backspace");
  await soon(() => user.completions()).toEqual(expect.arrayContaining(['"hedge"', '"halving"']));
  await user.pick('"halving"', ".suggest-widget");
  await user.textShows('"type": "halving"');

  await user.command("Problems: Focus on Problems View");
  await soon(() => user.problems()).toEqual([expect.stringContaining("beta")]);
  await user.page.waitForTimeout(1500);
  expect(await user.problems()).toHaveLength(1);
});

test("New Scenario copies an example and its table, and overwrites nothing", async () => {
  const { name, title, table } = examples.find((example) => example.table);
  const user = await openWindow({ [name]: "mine", [table.file]: "mine too" });
  await user.command(NEW_SCENARIO);
  await user.pick(title);
  await user.traceShows(title);
  expect(await user.day()).toBe(1);
  const copy = name.replace(".panel", "-2.panel");
  expect(await user.tabs()).toEqual([[copy], [copy]]);
  expect([name, table.file].map((file) => readFileSync(join(user.folder, file), "utf8"))).toEqual(["mine", "mine too"]);
});

test("a right-click on a table gives a scenario that runs, overwrites nothing, and keeps a bad table's words as text", async () => {
  const user = await openWindow({
    "log.csv": "date,Ana,actual,Ben\n2027-01-01,80,yes,30\n2027-01-02,10,no,20\n",
    "log.panel.json": "mine",
    "bad.csv": "A,rain\n0.5,1\n[a](command:b),1,1,1\n0.5,1\n",
  });
  const rightClick = async (target: Locator): Promise<void> => {
    await target.click({ button: "right" });
    // A menu ignores a click that comes right after it opens.
    await user.page.getByRole("menuitem", { name: "New Scenario from a Table…" }).click({ delay: 300 });
  };
  await user.open("bad.csv");
  await rightClick(user.tab(1, "bad.csv"));
  await user.notification("Line 3").waitFor();
  expect(await user.notification("Line 3").locator(".notification-list-item-message a").count()).toBe(0);

  await rightClick(user.page.getByRole("treeitem", { name: "log.csv" }));
  const choices = user.page.locator(".quick-input-list .label-name");
  await soon(() => choices.first().textContent()).toBe("actual");
  await user.pick("actual");
  await user.traceShows("Forecasts of actual");
  expect(parse(readFileSync(join(user.folder, "log-2.panel.json"), "utf8")).table.scale).toBe(0.01);
  expect(readFileSync(join(user.folder, "log.panel.json"), "utf8")).toBe("mine");
});

test("with no folder open, a lone scenario reads its table and New Scenario asks where to write", async () => {
  const user = await openWindow({ "a.panel.json": fromTable("days.csv"), "days.csv": dryDays(3) }, () => ({
    ew: "true",
  }));
  await user.command("File: Open File...");
  await user.choosePath(join(user.folder, "a.panel.json"));
  await user.traceShows("2024-03-11");

  await user.command(NEW_SCENARIO);
  await user.pick(examples[0].title);
  await user.choosePath(`${user.folder}/`);
  await user.traceShows(examples[0].title);
  expect(readdirSync(user.folder)).toContain(examples[0].name);
});
