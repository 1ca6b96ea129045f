// The first five minutes, in the installed VSIX and with no folder open.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import { Testing } from "./driver/testing";

const openWindow = useEditor();

test("Get Started does not take back a user who has gone on", async () => {
  const user = await openWindow({ "notes.txt": "Mine" });
  const walkthrough = user.page.locator(".gettingStartedContainer").getByText("Step through a first trace");
  for (const _ of ["first", "again"]) {
    await user.command("Weather Panel: Get Started");
    await walkthrough.waitFor();
    await user.open("notes.txt");
    await user.page.waitForTimeout(2500);
    expect(await user.tab(1, "notes.txt").getAttribute("aria-selected")).toBe("true");
  }
});

test("each step's button works, and the step is ticked by doing it and no sooner", async () => {
  const user = await openWindow({}, () => ({ ew: "true" }));
  const page = user.page.locator(".gettingStartedContainer");
  const come = async (): Promise<void> => {
    // A click on its tab while it is in front sends the editor back to its own welcome.
    const tab = user.tab(1, /^(Welcome|Walkthrough)/);
    if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
    await page.locator(".getting-started-step").first().waitFor();
  };
  const ticked = async (): Promise<number> => page.locator(".getting-started-step .codicon.complete").count();
  const begin = async (step: string, button: string): Promise<void> => {
    await come();
    const row = page.locator(`.getting-started-step[data-step-id$="#${step}"]`);
    if ((await row.getAttribute("aria-expanded")) !== "true") await row.locator(".step-title").click();
    await row.getByRole("button", { name: button, exact: true }).click();
  };
  const expectTicked = async (steps: number): Promise<void> => {
    await come();
    await soon(ticked).toBe(steps);
  };
  const rewrite = async (file: string, before: string | RegExp, after: string): Promise<void> => {
    await user.tab(1, file).click();
    const editor = user.page.locator(`.monaco-editor.focused[data-uri$="/${file}"]`);
    const path = new URL(await editor.getAttribute("data-uri")).pathname;
    const text = readFileSync(path, "utf8").replace(before, after);
    await user.page.keyboard.press("ControlOrMeta+a");
    // Typed, it would be indented and have its brackets closed.
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await user.page.keyboard.press("ControlOrMeta+v");
    await user.tab(1, file).and(user.page.locator(".dirty")).waitFor();
    await user.save();
    await soon(() => readFileSync(path, "utf8")).toContain(after.split("\n")[0]);
  };

  await user.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.command("Weather Panel: Get Started");
  await page.getByText("Step through a first trace").waitFor();
  await begin("trace", "Open a Trace");
  await user.textShows("8 mistakes");
  await expectTicked(0);
  await user.tab(1, "two-who-disagree").click();
  await user.step();
  await expectTicked(1);

  await begin("weather", "Play the Weather");
  await user.textShows('"DRDRDRDR"');
  await user.press("Flip the weather on day 2");
  await user.textShows('"DDDRDRDR"');
  await expectTicked(2);

  await begin("learner", "Write a Learner");
  await user.pick("TypeScript");
  await user.runPrograms();
  await user.traceShows("Debug this day");
  await expectTicked(2);
  await rewrite("learner.panel.json", '"average"', '"hedge", "eta": 0.5');
  await user.traceShows("first differs from its reference on day");
  await rewrite("learner.ts", "1 ** cost", "Math.exp(-0.5 * cost)");
  await expectTicked(3);

  await begin("assignment", "Open the Assignment");
  // Until it opens, the list holds the rows of the last question.
  await user.page.locator(".quick-input-title", { hasText: "The Weather Panel" }).waitFor();
  await user.pick("TypeScript");
  const tests = new Testing(user);
  await tests.press("The Weather Panel", "Run Test");
  await soon(() => tests.state("The Weather Panel")).toMatch(/Failed|Errored/);
  await expectTicked(3);
  await rewrite("answers.json", "null", "4");
  await rewrite("answers.json", '""', '"DRDRDRDR"');
  await rewrite("station.ts", /.*/s, readFileSync("assignments/the-weather-panel/solution/station.ts", "utf8"));
  await tests.press("The Weather Panel", "Run Test");
  await soon(() => tests.state("The Weather Panel")).toBe("Passed");
  await expectTicked(4);

  // A second press comes back to the work, and replaces none of it.
  await begin("learner", "Write a Learner");
  await soon(() => user.tab(1, "learner.ts").getAttribute("aria-selected")).toBe("true");
  await user.traceShows("matches its reference");
  expect((await user.tabs()).flat().filter((name) => name.includes("-2"))).toEqual([]);
});
