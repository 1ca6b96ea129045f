// What to execute for a program: one of our runners with the user's file, or the user's own command.
import { statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import which from "which";
import { ProgramFault } from "../../../core/programs/protocol";
import type { ProgramSpec } from "../../../core/scenario/program-schema";
import type { LaunchContext } from "./context";
import type { Limits } from "./limits";

export interface Command {
  /** An absolute path. */
  readonly executable: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Our runners watch the limits themselves, so that they can name the line. */
  readonly isRunner: boolean;
}

/** The bundles lie in dist/. Tests import this file as it is. */
export const RUNNERS = join(__dirname, __filename.endsWith(".ts") ? "../../../dist" : ".", "runners");

/** On Windows, python3 is most often a link to the Store. */
const PYTHONS = process.platform === "win32" ? ["python", "py", "python3"] : ["python3", "python"];

export function commandFor({ file, command = [] }: ProgramSpec, limits: Limits, context: LaunchContext): Command {
  if (file === undefined) return ownCommand(typeof command === "string" ? splitCommand(command) : command, context);
  const path = resolve(context.folder, file);
  context.loaded?.(path);
  if (!isFile(path)) throw cannotStart("There is no such file. Its path is relative to the scenario's folder.");
  const args = [path, JSON.stringify(limits)];
  const { debug } = context;
  return /\.py$/i.test(file)
    ? {
        executable: findPython(context),
        args: ["-B", join(RUNNERS, "python.py"), ...args, ...(debug?.debugpy ? [debug.debugpy] : [])],
        env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
        isRunner: true,
      }
    : {
        executable: process.execPath,
        args: [...(debug ? ["--inspect=127.0.0.1:0"] : []), join(RUNNERS, "node.js"), ...args],
        env: { ELECTRON_RUN_AS_NODE: "1" },
        isRunner: true,
      };
}

/** At spaces outside quotes. A backslash is itself, as Windows paths need. */
export function splitCommand(line: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(line.replace(quoted, ""))) {
    throw cannotStart('The command has a quote that is never closed. Close it, or write "command" as a list.');
  }
  return (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(quoted, "$1$2"));
}

function ownCommand([name, ...args]: readonly string[], { folder, loaded }: LaunchContext): Command {
  for (const path of [name, ...args].map((word) => resolve(folder, word))) if (isFile(path)) loaded?.(path);
  const executable = findExecutable(name, folder);
  if (executable) return { executable, args, env: {}, isRunner: false };
  throw cannotStart(
    isFile(resolve(folder, name))
      ? `"${name}" cannot be run as it is. Put its interpreter first, or make it executable and write "./${basename(name)}".`
      : `The command "${name}" was not found. Install it and put it on PATH, or give its path.`,
  );
}

function findPython({ python, folder }: LaunchContext): string {
  for (const name of python ? [python] : PYTHONS) {
    const found = findExecutable(name, folder);
    if (found) return found;
  }
  throw cannotStart(
    `${python ? `There is no Python at "${python}". Give its path` : "Python was not found on PATH. Install it, or give its path"} ` +
      "in the setting weatherPanel.pythonPath or, on the command line, with --python or WEATHER_PANEL_PYTHON.",
  );
}

function findExecutable(name: string, folder: string): string | null {
  // Windows runs batch files only through a shell.
  const found = which.sync(basename(name) === name ? name : resolve(folder, name), {
    nothrow: true,
    pathExt: ".EXE;.COM",
  });
  return found && resolve(found);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function cannotStart(message: string): ProgramFault {
  return new ProgramFault(message, { code: "start" });
}
