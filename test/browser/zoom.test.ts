import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { result } from "../unit/support/scenarios";
import { openEditor } from "./editor";
import { openExported } from "./pages";
import { click, expectDay, expectText, figure, region, rowsOf, TWO_WHO_DISAGREE, typeDay } from "./reader";

/** Weighted majority is wrong on every day, and the best expert on every other one. */
function contrary(days: number, more: object = {}): object {
  return { ...TWO_WHO_DISAGREE, weather: { type: "contrary" }, days, ...more };
}

function expectSpan(page: Page, span: string): Promise<void> {
  return expectText(page.getByRole("toolbar", { name: "Zoom" }), `Days ${span}`);
}

async function middleOfMistakes(page: Page): Promise<{ x: number; y: number }> {
  const veil = figure(page, "Mistakes").locator(".veil");
  await veil.scrollIntoViewIfNeeded();
  const { x, y, height } = await veil.boundingBox();
  return { x, y: y + height / 2 };
}

test("the charts zoom about today, pan, follow the day and outlast a reload", async () => {
  const { page } = await openEditor(JSON.stringify(contrary(10_241)));
  await typeDay(page, 5121);
  await expectDay(page, 5121);
  for (let press = 0; press < 9; press++) await page.keyboard.press("+");
  await expectSpan(page, "5,111 to 5,131");
  const table = figure(page, "Mistakes").getByRole("table");
  await expect.poll(async () => (await rowsOf(table))[1]).toMatch(/^5,111 to 5,112 5,?111 to 5,?112 2,?555 to 2,?556/);

  await page.keyboard.press("]");
  await expectSpan(page, "5,116 to 5,136");
  const today = await middleOfMistakes(page);
  await typeDay(page, 5130);
  await expectDay(page, 5130);
  await page.mouse.click(today.x, today.y);
  await expectDay(page, 5121);

  await typeDay(page, 5137);
  await expectSpan(page, "5,127 to 5,147");
  await page.reload();
  await expectSpan(page, "5,127 to 5,147");
  await click(page, "Whole run");
  await expectSpan(page, "1 to 10,241");
});

test("Ctrl and the wheel zoom, and Shift and a drag pan without moving the day", async () => {
  const page = await openExported(contrary(1001));
  await typeDay(page, 501);
  await expectDay(page, 501);
  const { x, y } = await middleOfMistakes(page);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -30);
  await page.keyboard.up("Control");
  await expect.poll(() => page.locator(".zoom .muted").innerText()).toMatch(/^Days 1[45]\d to 85\d$/);
  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(x + 150, y);
  await page.mouse.up();
  await expectSpan(page, "1 to 708");
  await expectDay(page, 501);
});

test("a violation on one day in a million is marked, and a click goes to it", async () => {
  const page = await openExported(contrary(1_000_000, { claims: ["abs(t - 777777) >= 1"] }));
  await figure(page, "Mistakes").locator(".violation").click();
  await expectDay(page, 777_777);
});

test("after an edit a long run waits for a click, and can then be cancelled and read", async () => {
  const editor = await openEditor(JSON.stringify(contrary(8)));
  const { page } = editor;
  await editor.type(JSON.stringify(contrary(10_000_000, { learners: Array(3).fill({ type: "hedge" }) })));
  await click(page, "Run it all");
  await click(page, "Cancel");
  await expectText(page.locator(".running"), "Cancelled at");
  await typeDay(page, 100);
  await expectDay(page, 100);
});

const MANY_COSTS = {
  days: 1_000_000,
  costs: { columns: [{ count: 20, costs: { type: "uniform" } }] },
  learners: [{ type: "hedge" }],
};

test("play leaps with a full strip, and what is out of sight catches up when it stops", async () => {
  const { page } = await openEditor(JSON.stringify(MANY_COSTS));
  await page.setViewportSize({ width: 700, height: 500 });
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await typeDay(page, 1000);
  await expectDay(page, 1000);
  const columns = await page.locator(".strip thead th").count();
  await click(page, "Play");
  const slider = page.getByRole("slider", { name: "Day" });
  await expect.poll(async () => Number(await slider.inputValue()), { timeout: 10_000 }).toBeGreaterThan(20_000);
  expect(await page.locator(".strip thead th").count()).toBe(columns);
  await click(page, "Pause");

  await typeDay(page, 777_777);
  await page.keyboard.press("ArrowRight");
  await expectDay(page, 777_778);
  const { record } = await result(MANY_COSTS, 777_778);
  await expectText(region(page, "Bounds"), `${Number(record.cost.toFixed(2))} ≤`);
  await expectText(figure(page, "Total cost"), `cost ${Number(record.cost.toFixed(2))}`);
});

test.each([400, 700])("at %i px, no figure in a long run's panel runs out of its cell", async (width) => {
  const { page } = await openEditor(JSON.stringify(MANY_COSTS));
  await page.setViewportSize({ width, height: 900 });
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await typeDay(page, 900_000);
  await expectDay(page, 900_000);
  await expectText(region(page, "Panel"), " × 0.99");
  const spilt = await page
    .locator(".panel td")
    .evaluateAll((cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
    );
  expect(spilt).toEqual([]);
});
