// What users install: the VSIX, and the command from a tarball or a git URL.
import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { listFiles, PackageManager } from "@vscode/vsce";
import { afterAll, beforeAll, expect, test } from "vitest";
import { filesUnder } from "../../extension/node/grading/sources";
import { VSIX } from "./driver/code-server";
import { twoWhoDisagree } from "./scenarios";

/** A user's shell: it has neither npm's variables for this run nor this checkout's tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|^npm_config_local_prefix$|^NODE_ENV$/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};
const shell = (line: string, cwd: string): string => execSync(line, { cwd, env, encoding: "utf8", stdio: "pipe" });

let scratch: string;
const sources = { "a tarball": "", "a git URL": `git+${pathToFileURL(resolve())}` };

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "weather-panel-"));
  shell(`npm pack --pack-destination "${scratch}"`, ".");
  sources["a tarball"] = join(scratch, readdirSync(scratch)[0]);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the VSIX holds what the extension needs and no more, in under 1.5 MB", async () => {
  const files = await listFiles({ packageManager: PackageManager.None, readmePath: "media/listing.md" });
  expect(files.sort()).toEqual(
    [
      "LICENSE",
      "package.json",
      ...filesUnder("assignments", Infinity, "assignments").keys(),
      "dist/assignment.schema.json",
      "dist/cli.js",
      "dist/command.js",
      "dist/debug-worker.js",
      "dist/experiment.js",
      "dist/extension.js",
      "dist/runners/node.js",
      "dist/runners/python.py",
      ...readdirSync("extension/node/programs/runners/weather_panel").map(
        (name) => `dist/runners/weather_panel/${name}`,
      ),
      "dist/scenario.schema.json",
      "dist/survey-worker.js",
      "dist/third-party-licences.txt",
      "dist/webview/editor-page.css",
      "dist/webview/editor-page.js",
      "dist/worker.js",
      "media/icon.png",
      "media/listing.md",
      ...readdirSync("media/walkthrough").map((name) => `media/walkthrough/${name}`),
      ...readdirSync("examples/starters").map((name) => `examples/starters/${name}`),
      ...readdirSync("examples")
        .filter((name) => /\.(panel\.json|csv)$/.test(name))
        .map((name) => `examples/${name}`),
    ].sort(),
  );
  expect(statSync(VSIX).size).toBeLessThan(1.5e6);
  expect(readFileSync("dist/third-party-licences.txt", "utf8")).toMatch(/^chart\.js \d/m);
});

test("the extension host's bundle has no room for the engine", () => {
  expect(statSync("dist/extension.js").size).toBeLessThan(100_000);
});

test.for([
  ["a tarball", "locally"],
  ["a tarball", "globally"],
  ["a git URL", "locally"],
  ["a git URL", "globally"],
])("the command works when installed from %s, %s", { timeout: 900_000 }, ([source, where]) => {
  const folder = mkdtempSync(join(scratch, "user-"));
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "a.panel.json"), twoWhoDisagree());
  const isGlobal = where === "globally";
  shell(
    `npm install --no-audit --no-fund ${isGlobal ? `--global --prefix "${folder}"` : ""} "${sources[source]}"`,
    folder,
  );
  const globalBin = process.platform === "win32" ? "." : "bin";
  const command = join(folder, isGlobal ? globalBin : "node_modules/.bin", "weather-panel");

  expect(JSON.parse(shell(`"${command}" run a.panel.json --json`, folder)).learners[0].cost).toBe(8);
  shell(`"${command}" export a.panel.json --html --out a.html`, folder);
  expect(readFileSync(join(folder, "a.html"), "utf8")).toContain("Two who disagree");
  shell(`"${command}" new hw`, folder);
  expect(shell(`"${command}" autograder hw/weather-panel.assignment.json`, folder)).toBe("autograder.zip\n");
});
