import { expect, test } from "vitest";
import { openExported } from "./pages";
import { click, expectDay, expectText, notice, region, rowsOf, TWO_WHO_DISAGREE, typeDay } from "./reader";

/** Ana is wrong on days 3 and 4 and Ben on day 1. The vote errs on day 3 (Ana leads) and on day 4 (a tie says rain). */
const OVERTAKEN = {
  experts: [
    { name: "Ana", forecasts: "RRRRDD" },
    { name: "Ben", forecasts: "DRDDDD" },
  ],
  weather: "RRDDDD",
  learners: [{ type: "weighted-majority" }],
};

test("a day shows its sentence, strip, weights, bound and proof", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  await typeDay(page, 3);
  await expectDay(page, 3);
  await expectText(page.getByRole("status", { name: "Today" }), "dry");
  expect((await rowsOf(region(page, "Days"))).slice(1)).toEqual([
    "Weather D R D R D R D R",
    "Station R✕ D✕ R✕ D✕ R✕ D✕ R✕ D✕",
    "Ana R✕ R R✕ R R✕ R R✕ R",
    "Ben D D✕ D D✕ D D✕ D D✕",
  ]);
  expect((await rowsOf(region(page, "Panel"))).slice(1)).toEqual(["Ana rain ✕ 50% ½ → ¼ 2", "Ben best dry ✓ 50% ½ 1"]);
  // 2.4094 × (1 + log₂ 2) = 4.819.
  await expectText(region(page, "Bounds"), "3 ≤ 4.82 ✓ holds");
  expect(await region(page, "Proof").locator("math").last().textContent()).toContain("4.82");
});

test("buttons, the slider, the strip and a typed day all move the day, and stop at the ends", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  for (const [button, day] of [
    ["Previous day", 1],
    ["Next day", 2],
    ["Last day", 8],
    ["Next day", 8],
    ["Previous day", 7],
    ["First day", 1],
  ] as const) {
    await click(page, button);
    await expectDay(page, day);
  }
  await page.getByRole("slider", { name: "Day" }).fill("6");
  await expectDay(page, 6);
  await region(page, "Days").getByRole("row", { name: "Ben" }).getByRole("cell").nth(3).click();
  await expectDay(page, 4);
  await typeDay(page, 999);
  await expectDay(page, 8);
});

test("keys move the day once, wherever the focus is, except while a day is typed", async () => {
  const page = await openExported({ ...TWO_WHO_DISAGREE, days: 40, weather: { type: "contrary" } });
  for (const [key, day] of [
    ["ArrowRight", 2],
    ["Shift+ArrowRight", 12],
    ["ArrowLeft", 11],
    ["End", 40],
    ["Home", 1],
  ] as const) {
    await page.keyboard.press(key);
    await expectDay(page, day);
  }
  await page.getByRole("slider", { name: "Day" }).press("ArrowRight");
  await expectDay(page, 2);
  await page.getByRole("spinbutton", { name: "Go to day" }).press("End");
  await expectDay(page, 2);
});

test("play runs to the last day and stops", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await click(page, "Play");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await expectDay(page, 8);
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("jumps find mistakes and a new leader, and say when there is none", async () => {
  const page = await openExported(OVERTAKEN);
  await click(page, "Next mistake");
  await expectDay(page, 3);
  await page.keyboard.press("m");
  await expectDay(page, 4);
  await page.keyboard.press("m");
  await expectText(notice(page), "No mistake after day 4.");
  await page.keyboard.press("Shift+M");
  await expectDay(page, 3);
  await click(page, "Next change of leader");
  await expectDay(page, 4);
  await click(page, "Previous violation");
  await expectText(notice(page), "No violation before day 4.");
});

test("the tightest day is where regret uses most of its allowance", async () => {
  // Regret over allowance is 1/2.41 on day 1, 2/3.82 on day 3, 3/5.23 on day 5 and 4/6.64 on day 7; less on even days.
  const page = await openExported(TWO_WHO_DISAGREE);
  await click(page, "Tightest day");
  await expectDay(page, 7);
});

test("the day and the picked expert survive a reload", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  await typeDay(page, 3);
  await click(page, "Ana");
  // Against Ana's 2 mistakes: 2.4094 × (2 + 1) = 7.228.
  await expectText(region(page, "Bounds"), "3 ≤ 7.23");
  await expect.poll(() => page.evaluate(() => history.state?.against)).toBe("Ana");
  await page.reload();
  await expectDay(page, 3);
  await expectText(region(page, "Bounds"), "3 ≤ 7.23");
});

test("a long run's strip follows the day", async () => {
  const page = await openExported({ ...TWO_WHO_DISAGREE, days: 100_000, weather: { type: "contrary" } });
  await typeDay(page, 54_321);
  for (let step = 0; step < 40; step++) await page.keyboard.press("ArrowRight");
  await expectDay(page, 54_361);
  await expectText(region(page, "Bounds"), "54361 ≤");
});
