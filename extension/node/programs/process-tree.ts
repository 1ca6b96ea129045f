// Starts a process so that neither it nor its children outlive us, however we end.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Command } from "./command";
import type { LaunchContext } from "./context";

const WINDOWS = process.platform === "win32";

export interface ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  kill(): void;
}

export function startTree({ executable, args, env }: Command, { folder, runAs }: LaunchContext): ProcessTree {
  const options = { ...runAs, cwd: folder, env: { ...(runAs?.env ?? process.env), ...env }, windowsHide: true };
  // The shell reads no word of the command. It joins the two outputs, which keeps what is printed in order.
  const root = WINDOWS
    ? spawn(executable, args, options)
    : spawn("/bin/sh", ["-c", 'exec "$@" 2>&1', "sh", executable, ...args], { ...options, detached: true });
  const { pid } = root;
  if (pid === undefined) return { root, kill() {} };

  const guard = startGuard(pid);
  guard.on("error", (error) => root.emit("error", error));
  let killed = false;
  const kill = (): void => {
    if (killed) return;
    killed = true;
    if (!WINDOWS) killGroup(pid);
    // Once the root is gone, its number may be given to a stranger.
    if (WINDOWS && root.exitCode === null) guard.stdin?.destroy();
    else guard.kill("SIGKILL");
  };
  root.on("exit", kill);
  return { root, kill };
}

/** Kills the tree when its input closes, as the system sees to when this process or thread dies. */
function startGuard(pid: number): ChildProcess {
  const taskkill = `child_process.spawnSync("taskkill", ["/T", "/F", "/PID", "${pid}"], { windowsHide: true })`;
  const [executable, ...args] = WINDOWS
    ? [process.execPath, "-e", `process.stdin.on("close", () => ${taskkill}).resume()`]
    : ["/bin/sh", "-c", `read _; kill -s KILL -- -${pid}`];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  return spawn(executable, args, { env, stdio: ["pipe", "ignore", "ignore"], detached: true, windowsHide: true });
}

function killGroup(pid: number): void {
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // Everyone in it has already ended.
  }
}
