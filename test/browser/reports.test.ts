import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openEditor } from "./editor";
import { openExported } from "./pages";
import { click, expectDay, TWO_WHO_DISAGREE } from "./reader";

/** Presses the button by keyboard. */
async function download(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).press("Enter"),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("a chart downloads as an SVG with its title, axes and legend, whatever names hold", async () => {
  const name = '<b>&"\u0007</text>';
  const page = await openExported({ ...TWO_WHO_DISAGREE, learners: [{ type: "weighted-majority", name }] });
  const file = await download(page, "Save as SVG: Average regret against the best expert");
  expect(file.name).toBe("two-who-disagree-average-regret.svg");
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (text) => text.textContent,
      ),
    file.bytes.toString(),
  );
  expect(texts).toEqual(
    expect.arrayContaining(["Average regret against the best expert", "Day", "Regret per day", '<b>&" </text>']),
  );
});

test("a PNG is black on white even from a dark page", async () => {
  const page = await openExported(TWO_WHO_DISAGREE);
  await page.emulateMedia({ colorScheme: "dark" });
  const { bytes } = await download(page, "Save as PNG: Mistakes");
  const seen = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
    brush.drawImage(image, 0, 0);
    const pixels = new Uint32Array(brush.getImageData(0, 0, image.width, image.height).data.buffer);
    return { width: image.width, corner: pixels[0], black: pixels.includes(0xff000000) };
  }, bytes.toString("base64"));
  expect(seen).toEqual({ width: 1920, corner: 0xffffffff, black: true });
});

test("the trace downloads whole, though it comes in pieces", async () => {
  const page = await openExported({ ...TWO_WHO_DISAGREE, days: 10_000, weather: { type: "contrary" } });
  const rows = (await download(page, "Save the trace as CSV")).bytes.toString().trimEnd().split("\r\n");
  expect(rows).toHaveLength(10_001);
  expect(rows.at(-1)).toMatch(/^10000,1,0,1,10000,\w+,5000,5000,0\.5,/);
});

test("in the editor, the page asks the editor to save", async () => {
  const { page, asked } = await openEditor(JSON.stringify(TWO_WHO_DISAGREE));
  await expectDay(page, 1);
  await click(page, "Save the trace as CSV");
  await click(page, "Save as PNG: Weights");
  await expect
    .poll(() => asked, { timeout: 10_000 })
    .toEqual([
      ["saveTrace", 0, 8, "trace"],
      ["savePicture", { name: "weights", format: "png", content: expect.stringMatching(/^iVBORw0KGgo/) }],
    ]);
});
