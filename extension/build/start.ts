// `npm start`: opens the examples in VS Code with this checkout's extension or, failing that, shows one without it.
import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import which from "which";

const EXAMPLE = resolve("examples/02-two-who-disagree.panel.json");
/** On macOS, `code` is on the PATH only if the user has put it there. */
const MAC_LAUNCHER = "Applications/Visual Studio Code.app/Contents/Resources/app/bin/code";
const LAUNCHERS = ["code", "code-insiders", "codium", join("/", MAC_LAUNCHER), join(homedir(), MAC_LAUNCHER)];

function openInEditor(launcher: string): boolean {
  const args = [`--extensionDevelopmentPath=${resolve()}`, resolve("examples"), EXAMPLE];
  // On Windows the launcher is a batch file, which only a shell can run.
  const { status } =
    process.platform === "win32"
      ? spawnSync([launcher, ...args].map((word) => `"${word}"`).join(" "), { shell: true, stdio: "inherit" })
      : spawnSync(launcher, args, { stdio: "inherit" });
  return status === 0;
}

function weatherPanel(...args: string[]): void {
  const { status } = spawnSync(process.execPath, ["dist/cli.js", ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const launcher = LAUNCHERS.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
if (launcher && openInEditor(launcher)) {
  console.log("The examples are open in VS Code, with Weather Panel loaded.");
} else {
  console.log(`VS Code ${launcher ? "did not start" : "was not found"}, so here is an example on the command line.\n`);
  weatherPanel("run", EXAMPLE);
  const page = resolve("dist/two-who-disagree.html");
  weatherPanel("export", EXAMPLE, "--html", "--out", page, "--force");
  console.log(`\nTo step through it, open ${pathToFileURL(page)} in a browser.`);
}
