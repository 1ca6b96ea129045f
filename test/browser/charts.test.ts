import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { linePoints } from "../../webview/charts/points";
import { openExported } from "./pages";
import { click, expectDay, expectText, figure, region, rowsOf, TWO_WHO_DISAGREE, typeDay } from "./reader";

async function cursorOf(chart: Locator): Promise<{ x: number; y: number }> {
  const box = await chart.locator(".veil").boundingBox();
  if (!box) throw new Error("The chart has no cursor.");
  return { x: box.x, y: box.y + box.height / 2 };
}

test("a chart names its lines and has a table of them", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  const chart = figure(page, "Mistakes");
  expect(await chart.locator(".label").allTextContents()).toEqual(["bound12.05", "Station8", "best4"]);
  const rows = await rowsOf(chart.getByRole("table"));
  expect([rows[0], rows[3], rows[8]]).toEqual(["Days Station best bound", "3 3 1 4.82", "8 8 4 12.05"]);
});

test("a click or a drag on a chart goes to that day", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  const chart = figure(page, "Weights");
  await typeDay(page, 6);
  await expectDay(page, 6);
  const sixth = await cursorOf(chart);
  await click(page, "First day");
  await expectDay(page, 1);
  await page.mouse.click(sixth.x, sixth.y);
  await expectDay(page, 6);
  await page.mouse.down();
  await page.mouse.move(0, sixth.y);
  await page.mouse.up();
  await expectDay(page, 1);
});

test("a step moves the cursor without drawing on any canvas, and a new theme redraws", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  const before = await cursorOf(figure(page, "Mistakes"));
  const strokes = await page.evaluateHandle(() => {
    const count = { value: 0 };
    const { stroke } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.stroke = function (...path) {
      count.value++;
      stroke.apply(this, path);
    };
    return count;
  });
  await click(page, "Next day");
  await expectDay(page, 2);
  expect((await cursorOf(figure(page, "Mistakes"))).x).toBeGreaterThan(before.x);
  expect(await strokes.jsonValue()).toEqual({ value: 0 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await strokes.jsonValue()).value).toBeGreaterThan(0);
});

test("learners are overlaid until unticked, and any can be chosen", async () => {
  const learners = [
    { type: "weighted-majority", name: "Vote" },
    { type: "average", name: "Mean" },
  ];
  const page = await openExported({ ...TWO_WHO_DISAGREE, learners });
  const labels = figure(page, "Mistakes").locator(".label");
  expect(await labels.allTextContents()).toContain("Mean4");
  await page.getByRole("checkbox", { name: "Overlay Mean" }).uncheck();
  await expect.poll(() => labels.allTextContents()).not.toContain("Mean4");
  await click(page, /^Mean/);
  await expectText(figure(page, "Total cost"), "cost 0.5");
});

test("a theorem that does not apply says why, and a false claim links to its first failure", async () => {
  const page = await openExported({
    days: 40,
    costs: {
      rows: [
        [0, 1],
        [0, -1],
      ],
      repeat: true,
    },
    learners: [{ type: "multiplicative-weights", epsilon: 0.5 }],
    claims: ["cost <= ln(n) / 0.5"],
  });
  await click(page, "Bounds");
  expect(await region(page, "Bounds").getByRole("listitem").count()).toBe(0);
  await click(page, /Classic theorem: not applicable/);
  await expectText(region(page, "Bounds"), "Classic theorem ⊘ not applicable");
  await click(page, "Classic theorem");
  await expectText(region(page, "Proof"), "this theorem is false");
  await click(page, "First fails on day 13");
  await expectDay(page, 13);
  // Six pairs of days gain 1/6 each, and day 13 costs ½; 2 ln 2 = 1.386.
  await expectText(region(page, "Claims"), "1.5 > 1.39 ✕ fails today");
});

test("a long name gives way to a letter and a key, and a claim's number stays apart from its value", async () => {
  const name = "A learner with a name far too long for a label";
  const learners = [{ type: "weighted-majority", name }];
  const page = await openExported({ ...TWO_WHO_DISAGREE, learners, claims: ["cost <= 9", "cost <= 10"] });
  const chart = figure(page, "Mistakes");
  expect(await chart.locator(".label").allTextContents()).toContain("A8");
  await expectText(chart.locator(".legend"), `A ${name}`);
  const [label, plot] = await Promise.all([".label", ".plot"].map((part) => chart.locator(part).first().boundingBox()));
  expect(label.width / plot.width).toBeLessThan(1 / 3);
  const after = await chart
    .getByText("claim #1", { exact: true })
    .and(page.locator("span"))
    .evaluateAll((names) => names.map((each) => getComputedStyle(each, "::after").content));
  expect(after).toEqual(['":"', '":"']);
});

test("a long line passes through a spike of one day", () => {
  const series = { low: [0, 1, -7], high: [1, 90, 2] };
  const points = linePoints({
    name: "",
    tone: "--text",
    stroke: "solid",
    buckets: { from: 1, ends: [100, 200, 300] },
    series,
  });
  expect(points.map(({ x, y }) => [x, y])).toEqual([
    [1, 0],
    [100, 1],
    [101, 1],
    [200, 90],
    [201, 2],
    [300, -7],
  ]);
});

test("a bound that lapses is marked as ended", async () => {
  const page = await openExported({ ...TWO_WHO_DISAGREE, learners: [{ type: "halving" }] });
  await page.setViewportSize({ width: 620, height: 900 });
  await expect.poll(() => figure(page, "Mistakes").locator(".label").allTextContents()).toContain("Perfect expert✕");
});

test("a large panel shows the heaviest, the rest as one, and a heat map", async () => {
  const page = await openExported({
    experts: 1024,
    days: 12,
    weather: { type: "splitter" },
    learners: [{ type: "halving" }],
  });
  await expectText(region(page, "Panel"), "the other 1,0");
  await figure(page, "Weights of all 1,024 experts").waitFor();
});

test.each([400, 700, 1400])("at %i px nothing sticks out sideways and no labels collide", async (width) => {
  const learners = ["weighted-majority", "hedge", "average", "follow-the-leader"].map((type) => ({ type }));
  const page = await openExported({ ...TWO_WHO_DISAGREE, learners });
  await page.setViewportSize({ width, height: 900 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  const tops = await figure(page, "Mistakes")
    .locator(".label")
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().top));
  expect(tops).toHaveLength(6);
  for (let i = 1; i < tops.length; i++) expect(tops[i] - tops[i - 1]).toBeGreaterThan(12);
});

test("a chart is drawn at its own size, however wide the page becomes", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  const canvas = figure(page, "Mistakes").locator("canvas");
  const stretch = (element: HTMLCanvasElement): number =>
    Math.abs(element.width - element.clientWidth) + Math.abs(element.height - element.clientHeight);
  for (const width of [560, 1400, 400]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => canvas.evaluate(stretch), { timeout: 10_000 }).toBeLessThanOrEqual(2);
  }
});
