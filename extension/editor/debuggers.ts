// How to attach each language's debugger. Never launch: js-debug would start the editor in place of its Node.
import * as vscode from "vscode";

const DEBUGPY = "ms-python.debugpy";

/** The part of the Python Debugger extension's API that is used here. */
interface DebugpyApi {
  readonly debug: { getDebuggerPackagePath(): Promise<string> };
}

export interface LanguageDebugger {
  /** The folder of the debugpy package. */
  readonly debugpy?: string;
  /** Stops at an exception that leaves the user's code. */
  readonly exceptionFilter: string;
  configuration(address: string): { readonly type: string; readonly [key: string]: unknown };
}

/** Undefined if it is not installed, which the user is told. `runners` is the folder whose frames are skipped. */
export async function debuggerFor(file: string, runners: vscode.Uri): Promise<LanguageDebugger | undefined> {
  const ours = `${runners.fsPath.replaceAll("\\", "/")}/**`;
  if (!/\.py$/i.test(file)) {
    return {
      exceptionFilter: "uncaught",
      configuration: (websocketAddress) => ({
        type: "node",
        websocketAddress,
        skipFiles: ["<node_internals>/**", ours],
        // Source maps are inline, and the program's folder need not be in the workspace.
        outFiles: [],
        resolveSourceMapLocations: null,
        autoAttachChildProcesses: false,
      }),
    };
  }
  const api = await vscode.extensions.getExtension<DebugpyApi>(DEBUGPY)?.activate();
  if (!api) return void offerDebugpy();
  return {
    debugpy: await api.debug.getDebuggerPackagePath(),
    exceptionFilter: "userUnhandled",
    configuration: (port) => ({
      type: "debugpy",
      connect: { host: "127.0.0.1", port: Number(port) },
      rules: [{ path: ours, include: false }],
      justMyCode: true,
      redirectOutput: true,
    }),
  };
}

async function offerDebugpy(): Promise<void> {
  const message = "Debugging Python needs the Python Debugger extension. Install or enable it, and then try again.";
  if (await vscode.window.showInformationMessage(message, "Install"))
    await vscode.commands.executeCommand("workbench.extensions.installExtension", DEBUGPY);
}
