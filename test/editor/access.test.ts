// Every kind of page, by keyboard and screen reader, in the real editor's themes.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { animated, missedByTab, seriousFindings } from "./driver/access";
import { Editor } from "./driver/editor";
import { examples, showExample } from "./driver/examples";
import { soon } from "./driver/fixtures";
import type { Workbench } from "./driver/workbench";

const PAGES = {
  weather: "02-two-who-disagree.panel.json",
  table: "08-forecast-table.panel.json",
  "program with a difference": "programs/faulty.panel.json",
  bandit: "13-slot-machines.panel.json",
  game: "14-rock-paper-scissors.panel.json",
  boosting: "15-boosting-stumps.panel.json",
  experiment: "21-regret-against-the-rate.panel.json",
};

let editor: Editor;
let user: Workbench;
beforeAll(async () => {
  editor = await Editor.start();
  user = await editor.openFolder(examples(), { reducedMotion: "reduce" });
});
afterAll(() => editor?.stop());

const body = () => user.trace.locator("body");
const sentence = () => user.trace.getByRole("status", { name: "Today" });
const press = (key: string): Promise<void> => user.page.keyboard.press(key);

describe.each(Object.entries(PAGES))("%s", (_, path) => {
  beforeAll(() => showExample(user, path));

  test("Tab reaches every control, and keys move through the days", async () => {
    expect(await missedByTab(body())).toEqual([]);
    await user.dayControl.press("End");
    await soon(() => user.day()).toBe(Number(await user.dayControl.getAttribute("max")));
    await press("Home");
    await soon(() => user.day()).toBe(1);
    await press("ArrowRight");
    await soon(() => user.day()).toBe(2);
  });

  test("a screen reader has a table of figures for each chart and scene", async () => {
    const figures = await user.trace.getByRole("figure").all();
    expect(figures.length).toBeGreaterThan(1);
    for (const figure of figures) {
      const table = figure.getByRole("table", { name: await figure.getAttribute("aria-label") });
      expect(await table.ariaSnapshot()).toMatch(/columnheader.*rowheader.*cell/s);
    }
  });

  test("nothing is animated", async () => {
    expect(await animated(body())).toEqual([]);
  });

  test.each(["light", "high-contrast", "dark"] as const)("axe finds nothing serious in the %s theme", async (theme) => {
    await user.useTheme(theme);
    expect(await seriousFindings(body())).toEqual([]);
  });
});

describe("two who disagree", () => {
  beforeAll(() => showExample(user, PAGES.weather));

  test("a screen reader hears each step, nothing during play, and the day on which play stops", async () => {
    await user.goToDay(1);
    await soon(() => sentence().getAttribute("aria-live")).toBe("polite");
    const heard = await sentence().evaluateHandle((region) => {
      const said: string[] = [];
      new MutationObserver(() => region.ariaLive === "polite" && said.push(region.textContent)).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      });
      return said;
    });
    await user.step();
    await soon(() => heard.jsonValue()).toEqual([expect.stringContaining("mistake 2")]);
    await press("Space");
    await soon(() => user.day()).toBeGreaterThan(3);
    expect(await heard.jsonValue()).toHaveLength(1);
    await press("Space");
    await soon(async () => (await heard.jsonValue()).slice(1).at(-1)).toContain(`mistake ${await user.day()}`);
  });

  test("a forecast is flipped by keyboard", async () => {
    await user.goToDay(1);
    await user.trace.locator('.today .flip[tabindex="0"][aria-label$="day 1"]').focus();
    await press("ArrowDown");
    await press("Enter");
    await user.textShows('"DRRRRRRR"');
  });
});
