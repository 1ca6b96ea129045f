// Runs in-host/suite.ts inside a real extension host: code-server's if there is one, else desktop VS Code's.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { findCodeServer } from "./driver/code-server";
import { Editor } from "./driver/editor";

const onDesktop = process.env.TEST_EDITOR === "desktop" || !findCodeServer();

async function runOnDesktop(workspace: string, suite: string): Promise<void> {
  const launchArgs = [workspace, "--disable-extensions", `--user-data-dir=${join(suite, "../profile")}`];
  await runTests({ extensionDevelopmentPath: resolve(), extensionTestsPath: suite, launchArgs });
}

async function runInCodeServer(workspace: string, suite: string): Promise<void> {
  const editor = await Editor.start({ packaged: false });
  onTestFinished(() => editor.stop());
  const workbench = await editor.newWindow(workspace);
  const remote = (path: string): string => `vscode-remote://${editor.server.address}${encodeURI(path)}`;
  const payload = JSON.stringify([
    ["extensionDevelopmentPath", remote(resolve())],
    ["extensionTestsPath", remote(suite)],
  ]);
  let exit: (code: number) => void;
  const exited = new Promise<number>((done) => {
    exit = done;
  });
  await workbench.page.exposeFunction("codeAutomationLog", () => {});
  await workbench.page.exposeFunction("codeAutomationExit", (code: number) => exit(code));
  await workbench.load({ workspace, payload });
  expect(await exited).toBe(0);
}

test(`the in-host suite passes in ${onDesktop ? "desktop VS Code" : "code-server"}`, { timeout: 900_000 }, async () => {
  const scratch = mkdtempSync(join(tmpdir(), "weather-panel-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));
  const roots = ["first", "second"];
  for (const root of roots) mkdirSync(join(scratch, root));
  const workspace = join(scratch, "two-roots.code-workspace");
  writeFileSync(workspace, JSON.stringify({ folders: roots.map((path) => ({ path })) }));
  const suite = join(scratch, "suite.js");
  await build({
    entryPoints: ["test/editor/in-host/suite.ts"],
    outfile: suite,
    bundle: true,
    platform: "node",
    external: ["vscode"],
    define: { ONLY: JSON.stringify(process.env.IN_HOST_ONLY ?? "") },
  });

  await (onDesktop ? runOnDesktop : runInCodeServer)(workspace, suite);

  const results: { name: string; failure?: string }[] = JSON.parse(readFileSync(join(scratch, "results.json"), "utf8"));
  console.log(results.map(({ name, failure }) => `${failure ? "✗" : "✓"} ${name}`).join("\n"));
  expect(results).not.toHaveLength(0);
  expect(results.filter(({ failure }) => failure)).toEqual([]);
});
