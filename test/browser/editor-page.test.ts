import { expect, test } from "vitest";
import { openEditor } from "./editor";
import { click, expectDay, expectText, notice, region, TWO_WHO_DISAGREE, typeDay } from "./reader";

const TEXT = JSON.stringify(TWO_WHO_DISAGREE, null, 2);

test("a flip by mouse changes the text and keeps the day", async () => {
  const editor = await openEditor(TEXT);
  await typeDay(editor.page, 5);
  await click(editor.page, "Flip the weather on day 2");
  await expect.poll(() => editor.text).toContain('"DDDRDRDR"');
  await expectDay(editor.page, 5);
});

test("the keyboard reaches any cell that can be flipped", async () => {
  const experts = [{ name: "Ana", forecasts: "RRRRRRRR" }, TWO_WHO_DISAGREE.experts[1]];
  const editor = await openEditor(JSON.stringify({ ...TWO_WHO_DISAGREE, experts }));
  await editor.page.getByRole("button", { name: "+ Dry" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowDown"]) await editor.page.keyboard.press(key);
  await expectDay(editor.page, 3);
  await editor.page.keyboard.press("Enter");
  await expect.poll(() => editor.text).toContain('"RRDRRRRR"');
});

test("days added in quick succession all land, and the view moves to the last", async () => {
  const editor = await openEditor(TEXT);
  await editor.page.getByRole("button", { name: "+ Rain" }).dblclick();
  await click(editor.page, "+ Dry");
  await expectDay(editor.page, 11);
  expect(editor.text).toContain('"DRDRDRDRRRD"');
});

test("steps near today need no word from the editor", async () => {
  const editor = await openEditor(JSON.stringify({ ...TWO_WHO_DISAGREE, days: 500, weather: { type: "contrary" } }));
  await expectDay(editor.page, 1);
  // The page fetches one range after another, so by now it holds all before this one.
  await expect.poll(() => editor.daysAsked, { timeout: 10_000 }).toContain(49);
  editor.deaf = true;
  await editor.page.keyboard.press("Shift+ArrowRight");
  await expectDay(editor.page, 11);
});

test("the day outlasts a shorter run and a reload", async () => {
  const { page, type } = await openEditor(TEXT);
  await typeDay(page, 7);
  await type(TEXT.replace("DRDRDRDR", "DRD"));
  await expectDay(page, 3);
  await page.reload();
  await expectDay(page, 3);
  await type(TEXT);
  await expectDay(page, 7);
});

test("invalid text leaves the last trace, marked as stale, and refuses flips", async () => {
  const { page, type, revealed } = await openEditor(TEXT);
  await typeDay(page, 3);
  await type(TEXT.replace("weighted-majority", "weighted-majorty"));
  await expectText(page.getByRole("alert"), "Stale");
  await click(page, "Next day");
  await expectText(region(page, "Bounds"), "4 ≤ 7.23");
  await page.getByRole("alert").getByRole("button").click();
  await expect.poll(() => revealed.map(({ severity }) => severity)).toEqual(["error"]);
  await click(page, "Flip the weather on day 4");
  await expectText(notice(page), "The text has moved on.");
  await type(TEXT);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a scenario that has never run shows its errors", async () => {
  const { page, type } = await openEditor("{");
  await expectText(page.getByRole("alert"), "This scenario cannot run yet Line 1");
  await type(TEXT);
  await expectDay(page, 1);
});
