import { expect, test } from "vitest";
import { openExported } from "./pages";
import { expectDay, expectText, region, rowsOf, TWO_WHO_DISAGREE, typeDay } from "./reader";

const FORECASTS = `date,north,south,private,rain
2024-03-01,0.2,0.6,secret-one,0
2024-03-02,,0.9,secret-two,1
2024-03-03,0.7,0.4,secret-three,1
`;

test("a table travels with the page: its dates and sleepers, and no column that is not used", async () => {
  const table = { file: "days.csv", outcome: "rain", experts: ["north", "south"] };
  const page = await openExported({ table, learners: [{ type: "average" }] }, { "days.csv": FORECASTS });
  expect(await rowsOf(region(page, "Days"))).toEqual([
    "2024-03-01 2024-03-02 2024-03-03",
    "Weather D R R",
    "Station 40% 90% 55%",
    "north 20% zz 70%",
    "south 60%✕ 90% 40%✕",
  ]);
  await typeDay(page, 2);
  await expectDay(page, 2);
  await expectText(region(page, "Panel").getByRole("row", { name: "north" }), "asleep 0%");
  expect(await page.content()).not.toContain("secret");
});

test("names that hold HTML or TeX stay text", async () => {
  const title = "</title></script><script>alert(1)</script> &amp; $&";
  const description = "<!-- <script> <img src=x onerror=alert(2)>";
  const [expert, learner] = ["<b id=bold>\\frac{1}{</b>", '"><i id=italic>'];
  const page = await openExported({
    ...TWO_WHO_DISAGREE,
    title,
    description,
    experts: [{ name: expert, forecasts: "RRRRRRRR" }, TWO_WHO_DISAGREE.experts[1]],
    learners: [{ type: "weighted-majority", name: learner }],
  });
  expect(await page.title()).toBe(title);
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(title);
  await expectText(page.locator("header"), description);
  await expectText(page.getByRole("list", { name: "Learners" }), learner);
  await expectText(region(page, "Panel"), expert);
  expect(await page.locator("#bold, #italic, img, .temml-error").count()).toBe(0);
});

test("an exported page offers no edits and no search", async () => {
  const page = await openExported({ ...TWO_WHO_DISAGREE, claims: ["regret <= t"] });
  expect(await page.getByRole("button", { name: /^Flip|^\+|counterexample/ }).count()).toBe(0);
});
