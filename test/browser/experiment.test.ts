import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { formatNumber } from "../../core/text/numbers";
import { ARMS, summaryOf } from "../unit/experiment/support";
import { openExported } from "./pages";
import { click, expectDay, expectText, region, rowsOf } from "./reader";

const SWEPT = {
  days: 60,
  repeats: 12,
  sweep: { parameter: "gamma", values: [0.01, 0.1, 1] },
  costs: ARMS,
  learners: [{ type: "exp3" }, { type: "ucb1", name: "<b id=bold>UCB" }],
};

function chart(page: Page, title: string): Locator {
  return region(page, "Experiment").getByRole("figure", { name: title });
}

function expectRun(page: Page, run: string): Promise<void> {
  return expectText(region(page, "Run on show"), `one run: ${run}`);
}

test("the charts show the chosen figure and band, and say which", async () => {
  const page = await openExported(SWEPT);
  const { min, max, mean } = (await summaryOf(SWEPT)).points[1].learners[0].final.pseudoRegret;
  await expectText(chart(page, "Mean realised regret against gamma"), "12 runs. Bars: 95% interval of the mean");
  await expectText(chart(page, "Mean realised regret against gamma"), "gamma (log scale)");
  await page.getByLabel("Figure").selectOption("Pseudo-regret");
  await page.getByLabel("Band").selectOption("Min to max");
  await expectText(
    chart(page, "Mean pseudo-regret by day"),
    "With gamma = 0.01. 12 runs. Bands: least to greatest run",
  );
  expect(await page.locator("#bold").count()).toBe(0);
  await region(page, "Experiment").getByRole("checkbox", { name: "UCB" }).uncheck();
  const rows = () => rowsOf(chart(page, "Mean pseudo-regret against gamma").getByRole("table"));
  await expect.poll(rows).toContain(`0.1 ${formatNumber(mean)} (${formatNumber(min)} to ${formatNumber(max)})`);
});

test("a point, a seed or the worst run opens as a trace, which outlasts a reload", async () => {
  const page = await openExported(SWEPT);
  await expectRun(page, "gamma = 0.01, seed 0");
  const plot = chart(page, "against gamma").locator("svg").first();
  await plot.click({ position: { x: (await plot.boundingBox()).width - 30, y: 100 } });
  await expectRun(page, "gamma = 1, seed 0");
  await expectText(page.getByRole("list", { name: "Learners" }), "EXP3, γ = 1");

  await page.getByRole("spinbutton", { name: "Seed" }).press("ArrowUp");
  await expectRun(page, "gamma = 1, seed 1");
  await region(page, "Experiment").getByRole("combobox", { name: "gamma" }).press("ArrowUp");
  await expectRun(page, "gamma = 0.1, seed 1");

  const { max, maxSeed } = (await summaryOf(SWEPT)).points[1].learners[0].final.cost;
  await page.getByLabel("Figure").selectOption("Realised cost");
  await page.getByRole("button", { name: "Open the worst run of EXP3" }).press("Enter");
  await expectRun(page, `gamma = 0.1, seed ${maxSeed}`);
  await expectDay(page, 60);
  await expectText(page.getByRole("list", { name: "Learners" }), `realised cost ${max}`);

  await page.waitForFunction(
    (seed) => history.state?.experiment.run?.seed === seed && history.state.day === 60,
    maxSeed,
  );
  await page.reload();
  await expectRun(page, `gamma = 0.1, seed ${maxSeed}`);
  await expectText(page.getByRole("list", { name: "Learners" }), `realised cost ${max}`);
});

test("the verdicts are the experiment's, and lead to a run that breaks a claim", async () => {
  const scenario = { days: 60, repeats: 20, costs: ARMS, learners: [{ type: "exp3" }], claims: ["regret <= 11"] };
  const page = await openExported(scenario);
  await expectText(page.getByRole("list", { name: "Verdicts" }), "In expectation: Holds on the mean of 20 runs.");
  await expectText(region(page, "Bounds"), "✓ Holds on the mean of 20 runs");
  expect(await page.locator("main").innerText()).not.toMatch(/Add "repeats"|not applicable/);
  const { seed, day } = (await summaryOf(scenario)).points[0].learners[0].checks.at(-1).first;
  await click(page, "Open that run");
  await expectRun(page, `seed ${seed}`);
  await expectDay(page, day);
});

test("the summary and its charts can be saved", async () => {
  const page = await openExported(SWEPT);
  const saved = async (button: string): Promise<string> => {
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
    return readFileSync(await download.path(), "utf8");
  };
  expect(await saved("Save as CSV")).toMatch(/^1,EXP3,regret,30,12,/m);
  expect(await saved("Save as SVG: Mean realised regret against gamma")).toContain("gamma (log scale)");
});
