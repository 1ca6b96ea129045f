// A real VS Code, served by code-server on this machine, with a profile of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import which from "which";
import manifest from "../../../package.json";

export const VSIX = `${manifest.name}-${manifest.version}.vsix`;

/** Where .ci/run installs it. */
const CACHED = join(homedir(), ".cache/weather-panel/code-server/bin/code-server");

/** No welcome page, chat or pop-up to get in the way, and nothing saved behind a test's back. */
const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Dark Modern",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "git.openRepositoryInParentFolders": "never",
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "json.schemaDownload.enable": false,
};

export interface CodeServer {
  /** Host and port. */
  readonly address: string;
  /** A folder that goes when the server does. */
  readonly scratch: string;
  /** Replaces the user's settings with these, on top of the quiet ones. */
  configure(settings: object): void;
  stop(): Promise<void>;
}

export interface ServerOptions {
  /** Whether to install the VSIX that `npm run package` left. */
  readonly packaged: boolean;
  /** Whether folders start in Restricted Mode. */
  readonly restricted?: boolean;
}

export function findCodeServer(): string | null {
  if (process.env.CODE_SERVER) return which.sync(process.env.CODE_SERVER);
  return which.sync("code-server", { nothrow: true }) ?? which.sync(CACHED, { nothrow: true });
}

export async function startCodeServer({ packaged, restricted }: ServerOptions): Promise<CodeServer> {
  const program = findCodeServer();
  if (!program)
    throw new Error("This needs code-server: put it on the PATH or name it in CODE_SERVER. See docs/editor.md.");
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "weather-panel-")));
  const configure = (settings: object): void =>
    writeFileSync(join(scratch, "profile/User/settings.json"), JSON.stringify({ ...QUIET, ...settings }));
  mkdirSync(join(scratch, "profile/User"), { recursive: true });
  configure({});

  // conda-forge's launcher needs the Node beside it, and splits its arguments on spaces.
  // Run from an editor's terminal, code-server would hand its arguments to that editor.
  const env = {
    ...process.env,
    PATH: dirname(program) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: "{}",
    VSCODE_IPC_HOOK_CLI: undefined,
    PORT: undefined,
  };
  const profile = [
    ["--config", join(scratch, "config.yaml")],
    ["--user-data-dir", join(scratch, "profile")],
    ["--extensions-dir", join(scratch, "extensions")],
  ].flat();
  if (packaged) {
    copyFileSync(VSIX, join(scratch, VSIX));
    execFileSync(program, [...profile, "--install-extension", join(scratch, VSIX)], { env });
  }

  const serving = ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  const trust = restricted ? [] : ["--disable-workspace-trust"];
  const server = spawn(program, [...profile, ...serving, ...trust], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = once(server, "exit");
  // Its own process group holds the server and its extension hosts, and nothing else.
  const kill = (): void => void (server.exitCode === null && process.kill(-server.pid, "SIGKILL"));
  process.once("exit", kill);

  const address = await new Promise<string>((resolve, reject) => {
    let log = "";
    const read = (chunk: Buffer): void => {
      log += chunk;
      const listening = log.match(/listening on http:\/\/(127\.0\.0\.1:\d+)\//);
      if (listening) resolve(listening[1]);
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    ended.then(() => reject(new Error(`code-server stopped:\n${log}`)), reject);
  });

  return {
    address,
    scratch,
    configure,
    async stop() {
      process.off("exit", kill);
      kill();
      await ended;
      rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
