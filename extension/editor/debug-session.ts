// One of the editor's debug sessions, attached to a learner that is waiting for it.
import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import type { LanguageDebugger } from "./debuggers";

const TAG = "weatherPanel";
const RESUMING = ["continue", "next", "stepIn", "stepOut"];

/** The little of the Debug Adapter Protocol that is used here. A tracker sees a message before it is passed on. */
interface Message {
  readonly event?: string;
  readonly command?: string;
  readonly arguments: { filters: string[] };
  readonly body?: { supportsRestartRequest?: boolean };
}

interface SessionListener {
  stopped(): void;
  resumed(): void;
  /** The user has left the debugger, or it could not attach. */
  left(restart: boolean): void;
}

export class AttachedSession implements vscode.Disposable {
  private readonly tag = randomUUID();
  private readonly listeners: vscode.Disposable;
  private root: vscode.DebugSession | undefined;

  constructor(
    private readonly language: LanguageDebugger,
    private readonly listener: SessionListener,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.debug.registerDebugAdapterTrackerFactory("*", {
        createDebugAdapterTracker: (session) => (this.owns(session) ? this.track(session) : undefined),
      }),
      vscode.debug.onDidTerminateDebugSession((session) => this.owns(session) && listener.left(false)),
    );
  }

  async attach(address: string, name: string, scenario: vscode.Uri, testRun?: vscode.TestRun): Promise<void> {
    const configuration = {
      ...this.language.configuration(address),
      name,
      request: "attach",
      internalConsoleOptions: "neverOpen",
      [TAG]: this.tag,
    };
    // The program has loaded its files already, so a save now would put the editor's lines out of step with it.
    const options = { testRun, suppressSaveBeforeStart: true };
    const folder = vscode.workspace.getWorkspaceFolder(scenario);
    // The editor itself says why, if it cannot.
    const started = await vscode.debug.startDebugging(folder, configuration, options).then(Boolean, () => false);
    if (!started) this.listener.left(false);
  }

  dispose(): void {
    this.listeners.dispose();
    if (this.root) void vscode.debug.stopDebugging(this.root).then(undefined, () => {});
  }

  /** js-debug stops in a child session, which lacks the tag. */
  private owns(session: vscode.DebugSession | undefined): boolean {
    return session !== undefined && (session.configuration[TAG] === this.tag || this.owns(session.parentSession));
  }

  private track(session: vscode.DebugSession): vscode.DebugAdapterTracker {
    this.root ??= session;
    const { listener, language } = this;
    return {
      onWillReceiveMessage(request: Message) {
        const { command = "", arguments: args } = request;
        // For this session alone: the boxes that the user has ticked stay as they are.
        if (command === "setExceptionBreakpoints") args.filters = [...args.filters, language.exceptionFilter];
        if (RESUMING.includes(command)) listener.resumed();
        if (command === "restart") Object.assign(request, { command: "disconnect", arguments: {} });
        if (command === "restart" || command === "disconnect") listener.left(command === "restart");
      },
      onDidSendMessage({ event, command, body }: Message) {
        if (event === "stopped") listener.stopped();
        // Restart must play the run again. Left to the editor, it would attach again to the process that it just left.
        if (command === "initialize" && body) body.supportsRestartRequest = true;
      },
    };
  }
}
