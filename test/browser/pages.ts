// Opens the built pages in Chromium. After each test, nothing may have gone wrong in the page or left the machine.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findChromium } from "./chromium";

let browser: Browser;
let root: string;
let complaints: string[] = [];

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), "weather-panel-pages-"));
  browser = await chromium.launch({ executablePath: findChromium() });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = complaints;
  complaints = [];
  expect(seen).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  rmSync(root, { recursive: true, force: true });
});

/** Writes the files to a new folder, and gives its path. */
export function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 700, height: 1400 } });
  page.setDefaultTimeout(10_000);
  // Chromium reports a breach of the content security policy as a console error.
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(`dialog: ${dialog.message()}`));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || complaints.push(`request: ${request.url()}`));
  return page;
}

/** Exports the scenario with the built command, and opens the page once the run has ended. */
export async function openExported(scenario: object, files: Record<string, string> = {}): Promise<Page> {
  const folder = folderOf({ ...files, "test.panel.json": JSON.stringify(scenario) });
  const html = join(folderOf({}), "page.html");
  execFileSync(process.execPath, [
    resolve("dist/cli.js"),
    "export",
    join(folder, "test.panel.json"),
    "--html",
    "--out",
    html,
  ]);
  rmSync(folder, { recursive: true });
  const page = await newPage();
  await page.goto(pathToFileURL(html).href);
  await page.getByRole("slider", { name: "Day" }).waitFor();
  await page.getByRole("progressbar").waitFor({ state: "detached", timeout: 60_000 });
  return page;
}
