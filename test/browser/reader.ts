// A reader's verbs, and the scenarios that several tests read.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const PATIENCE = { timeout: 10_000 };

/** Weighted majority is wrong on all 8 days; Ana on the odd ones and Ben on the even ones. */
export const TWO_WHO_DISAGREE = {
  title: "Two who disagree",
  experts: [
    { name: "Ana", forecasts: { type: "repeat", pattern: "R" } },
    { name: "Ben", forecasts: { type: "repeat", pattern: "D" } },
  ],
  weather: "DRDRDRDR",
  learners: [{ type: "weighted-majority" }],
};

export function click(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function typeDay(page: Page, day: number): Promise<void> {
  const field = page.getByRole("spinbutton", { name: "Go to day" });
  await field.fill(String(day));
  await field.press("Enter");
  await field.blur();
}

/** Waits until both the slider and the strip are on that day. */
export async function expectDay(page: Page, day: number): Promise<void> {
  const shown = async (): Promise<unknown[]> => [
    await page.getByRole("slider", { name: "Day" }).inputValue(),
    await page.locator("[aria-current] button").getAttribute("title"),
  ];
  await expect.poll(shown, PATIENCE).toEqual([String(day), `Go to day ${day.toLocaleString("en")}`]);
}

export async function expectText(locator: Locator, text: string): Promise<void> {
  await expect.poll(async () => squeeze(await locator.innerText()), PATIENCE).toContain(text);
}

export function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function figure(page: Page, name: string): Locator {
  return page.getByRole("figure", { name, exact: true });
}

export function notice(page: Page): Locator {
  return page.getByRole("status", { name: "Notice", includeHidden: true });
}

/** Each row of a table as one line of text. */
export async function rowsOf(table: Locator): Promise<string[]> {
  const rows = await table
    .locator("tr")
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent).join(" ")));
  return rows.map(squeeze);
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
