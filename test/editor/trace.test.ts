// The installed VSIX, driven as a user would.
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import type { Workbench } from "./driver/workbench";
import { twoWhoDisagree } from "./scenarios";

const openWindow = useEditor();
const [A, B, C] = ["a.panel.json", "b.panel.json", "c.panel.json"];

async function openFirst(): Promise<Workbench> {
  const user = await openWindow({
    [A]: twoWhoDisagree("First"),
    [B]: twoWhoDisagree("Second"),
    [C]: twoWhoDisagree("Third"),
    "notes.txt": "Not a scenario.",
  });
  await user.open(A);
  await user.traceShows("First");
  return user;
}

test("the trace steps, follows edits on the same day, and goes stale while the text is invalid", async () => {
  const user = await openFirst();
  await user.textShows("8 mistakes ≤ 12.05 ✓");
  await user.step();
  await user.step();
  await user.traceShows(/mistake 3/);

  await user.replace("DRDRDRDR", "DRDRDR");
  await user.traceShows("of 6");
  await user.textShows("6 mistakes ≤ 9.64 ✓");
  expect(await user.day()).toBe(3);

  await user.replace("0.5", "7");
  await user.traceShows("Stale");
  await soon(() => user.visibleText()).not.toContain("mistakes");
  await user.step();
  await user.traceShows(/mistake 4/);
  await user.press("Flip the weather on day 4");
  await user.traceShows("The text has changed");
  expect(await user.visibleText()).toContain('"DRDRDR"');
  await user.press("Line 10");
  await user.page.getByText("Ln 10, Col 45 (1 selected)").waitFor();
  await user.page.keyboard.insertText("0.5");
  await user.textShows("6 mistakes ≤ 9.64 ✓");
  await user.trace.getByText("Stale").waitFor({ state: "detached" });
});

test("a flip and an added day each change the text as one edit, which can be undone from the trace", async () => {
  const user = await openFirst();
  await user.press("Flip the weather on day 2");
  await user.textShows('"DDDRDRDR"');
  await user.press("+ Rain");
  await user.textShows('"DDDRDRDRR"');
  await user.traceShows("of 9");
  await user.textShows("// This comment must outlive every edit.");

  await user.page.keyboard.press("ControlOrMeta+z");
  await user.traceShows("of 8");
  await user.textShows('"DDDRDRDR"');
  await user.page.keyboard.press("ControlOrMeta+z");
  await user.textShows('"DRDRDRDR"');
});

test("the day outlasts another scenario, a hidden tab and a reload", async () => {
  const user = await openFirst();
  await user.goToDay(5);
  await user.traceShows(/mistake 5/);
  await user.open(B);
  await user.traceShows("Second");
  expect(await user.day()).toBe(1);
  await user.open(A);
  await user.traceShows(/mistake 5/);

  await user.step();
  await user.openToTheSide("notes.txt");
  await soon(() => user.tabs()).toEqual([[A], [A, "notes.txt"]]);
  await user.tab(2, A).click();
  await user.traceShows(/mistake 6/);

  await user.reload();
  await user.traceShows(/mistake 6/);
});

test("clicking through scenarios piles up nothing, even with the trace focused", async () => {
  const user = await openFirst();
  for (const [name, title] of [
    [B, "Second"],
    [C, "Third"],
    [A, "First"],
  ]) {
    await user.step();
    await user.open(name);
    await user.traceShows(title);
    await soon(() => user.tabs()).toEqual([[name], [name]]);
  }
});

test("a closed trace stays closed over a reload, and the title button brings it back", async () => {
  const user = await openFirst();
  await user
    .tab(2, A)
    .getByRole("button", { name: /^Close/ })
    .click();
  await soon(() => user.tabs()).toEqual([[A]]);
  await user.page.waitForTimeout(1000);
  await user.reload();
  await user.textShows("8 mistakes");
  await user.page.waitForTimeout(1000);
  expect(await user.tabs()).toEqual([[A]]);
  await user.page.getByRole("button", { name: "Open Trace to the Side" }).click();
  await user.traceShows("First");
});

test("the page and its charts take each theme's colours, and break no security policy", async () => {
  const user = await openWindow({ [A]: twoWhoDisagree("First") });
  const breaches: string[] = [];
  user.page.on(
    "console",
    (message) => /violates.*Content Security Policy/.test(message.text()) && breaches.push(message.text()),
  );
  await user.open(A);
  await user.traceShows(/mistake 1/);
  const looks = (): Promise<string[]> =>
    user.trace
      .locator("canvas")
      .first()
      .evaluate((chart) => [getComputedStyle(chart).color, chart.toDataURL()]);
  for (const theme of ["light", "high-contrast", "dark"] as const) {
    const [ink, chart] = await looks();
    await user.useTheme(theme);
    await soon(async () => (await looks())[0]).not.toBe(ink);
    await soon(async () => (await looks())[1] === chart).toBe(false);
  }
  expect(breaches).toEqual([]);
});

test("with the trace focused, its own scenario opens beside it and not over it", async () => {
  const user = await openFirst();
  await user.open(A);
  await user.step();
  await soon(() => user.page.locator(".editor-group-container.active .monaco-editor").count()).toBe(0);
  await user.open(A);
  await soon(() => user.page.locator(".editor-group-container").first().getAttribute("class")).toMatch(/ active/);
  await soon(() => user.tabs()).toEqual([[A], [A]]);
  await user.traceShows("First");
});
