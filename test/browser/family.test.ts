import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openEditor } from "./editor";
import { openExported } from "./pages";
import { click, expectDay, expectText, figure, region, rowsOf, TWO_WHO_DISAGREE, typeDay } from "./reader";

/** The first arm always pays 1 and the second 0. */
const BANDIT = { days: 20, rewards: { rows: [[1, 0]], repeat: true }, learners: [{ type: "exp3", gamma: 0.5 }] };
/** The opponent always plays the first column, against which the rows earn 0, 1 and −1. */
const GAME = {
  days: 30,
  game: {
    payoffs: [
      [0, -1, 1],
      [1, 0, -1],
      [-1, 1, 0],
    ],
    rows: ["rock", "paper", "scissors"],
    opponent: { type: "fixed", strategy: [1, 0, 0] },
  },
  learners: [{ type: "hedge", eta: Math.LN2 }],
};
/** The first stump, +1 below 2.5, is wrong on the fifth point alone: ε = 1/5, and Z = 2√(4/25) = 0.8. */
const BOOSTING = { days: 3, boosting: { points: [[1], [2], [3], [4], [5]], labels: [1, 1, -1, -1, 1] } };
const TRACKING = {
  ...TWO_WHO_DISAGREE,
  weather: "RRRRDDDD",
  learners: [{ type: "fixed-share", eta: 1, alpha: 0.1, switches: 1 }],
};

function tableOf(page: Page, name: string): Promise<string[]> {
  return rowsOf(figure(page, name).getByRole("table"));
}

test("tracking draws the best sequence on the weights, and each regret names its comparator", async () => {
  const page = await openExported(TRACKING);
  const followed = (await tableOf(page, "Weights and the best sequence")).slice(1).map((row) => row.split(" ")[1]);
  expect(followed).toEqual(["Ana", "Ana", "Ana", "Ana", "Ben", "Ben", "Ben", "Ben"]);
  await click(page, "Last day");
  await expectText(figure(page, "Total cost"), "best expert 4 best sequence 0");
  const figureIn = async (title: string, word: string): Promise<number> =>
    Number(
      new RegExp(`${word} (\\S+)`).exec(
        (await figure(page, title).locator(".readout").textContent()).replace("−", "-"),
      )[1],
    );
  const cost = await figureIn("Total cost", "cost");
  const tracking = "Regret against the best sequence with at most 1 switch";
  expect(await figureIn(tracking, "regret")).toBe(cost);
  expect(await figureIn(tracking, "allowed")).toBe(await figureIn("Total cost", "bound"));
  expect(await figureIn("Regret against the best expert", "regret")).toBeCloseTo(cost - 4, 1);
});

test("a learner that draws has its expected cost, and not its luck, held to the bound", async () => {
  const page = await openExported({ ...TWO_WHO_DISAGREE, learners: [{ type: "randomised-weighted-majority" }] });
  await typeDay(page, 2);
  // ½ on day 1 and ⅔ on day 2.
  await expectText(region(page, "Bounds"), "expected cost 1.17 ≤");
  expect(await figure(page, "Mistakes").locator(".readout").textContent()).toMatch(/realised [012] expected 1\.17 /);
});

test("a bandit shows what it drew, what stayed hidden and its estimate, in rewards", async () => {
  const page = await openExported(BANDIT);
  const [heading, ...arms] = await rowsOf(region(page, "Panel"));
  expect(heading).toMatch(/^Arm Reward Share Weight Estimated reward .* Total reward$/);
  expect(arms.map((row) => row.includes("drawn"))).toEqual(arms.map((row) => !row.includes("hidden from the learner")));
  const drawn = arms.findIndex((row) => row.includes("drawn"));
  // A reward of 1 at a chance of ½ is estimated as 2.
  expect(arms[drawn]).toMatch([/drawn 1 50% .* 2 2 1$/, /drawn 0 50% 1 0 0 0$/][drawn]);
  expect(await region(page, "Days").locator(".today.hidden").count()).toBe(1);
  expect((await tableOf(page, "The arm chosen each day"))[1]).toContain(`Arm ${drawn + 1}`);
  await expectText(page.locator("header"), "20 days · 2 arms");
  expect(await page.locator("main").textContent()).not.toMatch(/Expert \d/);
});

test("one run neither confirms nor breaks a bound on the mean", async () => {
  const page = await openExported(BANDIT);
  const bound = region(page, "Bounds").getByRole("listitem").filter({ hasText: "In expectation" });
  // 0 + (e − 1) × ½ × 1 + 2 ln 2 / ½ = 3.632.
  expect(await bound.locator(".verdict").textContent()).toBe("mean cost over seeds ≤ 3.64");
  expect(await page.locator(".caveats").textContent()).toBe("");
  await click(page, "In expectation");
  await page.getByRole("heading", { name: "Why the bound holds on the mean over seeds" }).waitFor();
  expect(await region(page, "Proof").locator(".verdict").last().textContent()).toMatch(/^ ?this run paid [01]$/);
  await expectText(figure(page, "Regret against the best arm"), "allowed (mean) 3.64");
});

test("a game shows the matrix, both strategies and the bracket", async () => {
  const page = await openExported(GAME);
  await typeDay(page, 2);
  await expectDay(page, 2);
  // Weights of 1, 2 and ½ after an even first day.
  expect(await tableOf(page, "Row player's strategy")).toEqual([
    "Action Current Average so far Equilibrium",
    "rock 28.6% 31% 33.3%",
    "paper 57.1% 45.2% 33.3%",
    "scissors 14.3% 23.8% 33.3%",
  ]);
  expect((await tableOf(page, "Payoffs to the row player"))[2]).toBe("paper, played 57.1% 1 0 −1");
  // The average loses 19/42 − 13/42 = 1/7 to scissors.
  await expectText(figure(page, "The bracket on the game's value"), "upper 1 value 0 lower −0.143");
  await expectText(region(page, "Panel").getByRole("row", { name: "scissors" }), "scissors −1");
  expect(await page.getByRole("button", { name: "Next mistake" }).count()).toBe(0);
});

test("a scene is never of another day than the rest of the page", async () => {
  const editor = await openEditor(JSON.stringify(GAME));
  await expectDay(editor.page, 1);
  editor.deaf = true;
  await editor.page.keyboard.press("ArrowRight");
  await expect.poll(() => editor.page.getByRole("slider", { name: "Day" }).inputValue()).toBe("2");
  expect(await editor.page.locator("[aria-current]").textContent()).toBe("1");
  expect((await tableOf(editor.page, "Row player's strategy"))[1]).toBe("rock 33.3% 33.3% 33.3%");
});

test("boosting speaks of rounds and examples, and bounds the training error", async () => {
  const page = await openExported(BOOSTING);
  expect(await tableOf(page, "Examples, stump and combined vote")).toContain("Example 5 5 +1 20% wrong wrong");
  await expectText(region(page, "Bounds"), "training error 0.2 ≤ 0.8 ✓ holds");
  await click(page, "Next round");
  await expectText(region(page, "Panel").getByRole("row", { name: "Example 5" }), "50%");
  expect(await page.locator("main").innerText()).not.toMatch(/regret|expert|\bday\b|cost/i);
});

test("boosting says why it stopped, even before round 1", async () => {
  const text = (points: number[][], labels: number[]): string => JSON.stringify({ boosting: { points, labels } });
  const { page, type } = await openEditor(text([[1], [2]], [-1, 1]));
  await expectText(page.locator("header"), "After round 1: This stump gets every example right");
  await type(text([[1], [1]], [-1, 1]));
  await expectText(page.locator("header"), "Before round 1: No stump does better than a coin");
});

test("a table gets a ranking, and forecasts for its rows with no outcome", async () => {
  const csv = "date,north,south,rain\n2024-03-01,0.2,0.6,0\n2024-03-02,0.9,0.5,1\n2024-03-03,0.1,0.5,\n";
  const scenario = { table: { file: "days.csv", outcome: "rain" }, learners: [{ type: "average", name: "Mean" }] };
  const page = await openExported(scenario, { "days.csv": csv });
  expect((await rowsOf(region(page, "Ranking"))).slice(1)).toEqual([
    "1 north 2 0.15 −0.2",
    "2 Mean learner 2 0.35 0",
    "3 south 2 0.55 +0.2",
  ]);
  expect((await rowsOf(region(page, "Forecasts")))[1]).toBe("2024-03-03 2 30%");
});

test("labels of ±1 are shown as they were written", async () => {
  const experts = [
    { name: "Ana", forecasts: [1, 1] },
    { name: "Ben", forecasts: [1, -1] },
  ];
  const page = await openExported({ signs: true, experts, weather: [1, -1], learners: [{ type: "average" }] });
  expect((await rowsOf(region(page, "Days"))).slice(1)).toEqual([
    "Outcome +1 −1",
    "Station +1 0✕",
    "Ana +1 +1✕",
    "Ben +1 −1",
  ]);
});

test.each(Object.entries({ BANDIT, GAME, BOOSTING, TRACKING }))("%s fits every width", async (_, scenario) => {
  const page = await openExported(scenario);
  for (const width of [1400, 400, 620]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const hidden = (): Promise<number> =>
      page.locator("#panel .sideways").evaluate((box) => box.scrollWidth - box.clientWidth);
    await expect.poll(hidden).toBe(0);
    const room = (selector: string) => async (): Promise<number> =>
      (await page.locator(selector).first().boundingBox()).width;
    await expect.poll(room(".share")).toBeGreaterThan(40);
    const gap = (): Promise<number> =>
      page.locator("#panel .steady").evaluate((box) => box.clientHeight - box.firstElementChild.clientHeight);
    await expect.poll(gap).toBeLessThan(2);
  }
});
