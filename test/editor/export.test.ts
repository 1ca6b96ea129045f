// Saving from the trace, through the editor's own dialog.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import { twoWhoDisagree } from "./scenarios";

const openWindow = useEditor();

test("a chart and the trace are saved beside the scenario", async () => {
  const user = await openWindow({ "a.panel.json": twoWhoDisagree("First") });
  await user.open("a.panel.json");
  await user.traceShows("First");
  const saved = async (button: string, name: string): Promise<Buffer> => {
    const path = join(user.folder, name);
    await user.press(button);
    const field = user.page.locator(".quick-input-box input");
    await soon(() => field.inputValue()).toBe(path);
    await field.press("Enter");
    await soon(() => existsSync(path)).toBe(true);
    return readFileSync(path);
  };
  expect((await saved("Save as PNG: Mistakes", "a-cost.png")).toString("latin1", 1, 4)).toBe("PNG");
  expect((await saved("Save the trace as CSV", "a-trace.csv")).toString().trimEnd().split("\r\n")).toHaveLength(9);
});
