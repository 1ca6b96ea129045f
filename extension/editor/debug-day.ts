// Plays a learner's run again, and hands it to the editor's debugger on one day.
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import type { RunChoice } from "../../core/analysis/experiment/contract";
import { PROGRAM_ENDING } from "../../core/grading/assignment";
import type { Failure } from "../../core/programs/outcome";
import { formatCount } from "../../core/text/numbers";
import type { DebugEvent, DebugPlan } from "../node/debug-protocol";
import type { Aim } from "../node/programs/debug-program";
import { AttachedSession } from "./debug-session";
import { debuggerFor, type LanguageDebugger } from "./debuggers";
import { plain } from "./plain";
import type { Python } from "./python";

interface DebugTarget {
  /** Paths in `text` are relative to this file, which is not read. */
  readonly scenario: vscode.Uri;
  readonly text: string;
  readonly shown?: RunChoice;
  /** Its index in the scenario's `learners`, and its `file`. */
  readonly learner: number;
  readonly file: string;
  readonly day: number;
  /** How the run is known to fail. If that is on `day`, the stop is at the fault. */
  readonly failure?: Failure | null;
  readonly testRun?: vscode.TestRun;
  /** Ends the debugging. */
  readonly token?: vscode.CancellationToken;
  /** Told the day at each stop, and null when the program goes on or ends. */
  stoppedOn?(day: number | null): void;
}

/** One debugging at a time: the next ends the one before. */
export class DayDebugger implements vscode.Disposable {
  private end: (() => void) | undefined;

  constructor(
    private readonly dist: vscode.Uri,
    private readonly python: Python,
  ) {}

  /** Call it only on the user's click, which is leave to run the programs. Resolves once they have ended. */
  async debug(target: DebugTarget): Promise<void> {
    const { scenario, text, learner, day } = target;
    const language = await debuggerFor(target.file, vscode.Uri.joinPath(this.dist, "runners"));
    if (!language) return;
    const edited = await savePrograms();
    const context = {
      folder: vscode.Uri.joinPath(scenario, "..").fsPath,
      trusted: vscode.workspace.isTrusted,
      python: await this.python.chosenFor(scenario),
    };
    if (target.token?.isCancellationRequested) return;
    const today = new Int32Array(new SharedArrayBuffer(4)).fill(day);
    // An edit may have mended the failure.
    const aim = edited ? "answer" : aimAt(target);
    const plan = { text, shown: target.shown, learner, day, aim, context, today, debugpy: language.debugpy };
    if (await this.play(plan, language, target))
      await this.debug({ ...target, failure: edited ? null : target.failure });
  }

  dispose(): void {
    this.end?.();
  }

  /** Gives whether the user asked for a restart. */
  private play(plan: DebugPlan, language: LanguageDebugger, target: DebugTarget): Promise<boolean> {
    const { scenario, file, testRun, token, stoppedOn } = target;
    const name = `${file}, day ${formatCount(plan.day)}`;
    const worker = new Worker(vscode.Uri.joinPath(this.dist, "debug-worker.js").fsPath, { workerData: plan });
    let ended = false;
    let restart = false;
    const end = (again = false): void => {
      if (ended) return;
      [ended, restart] = [true, again];
      worker.postMessage("end");
      for (const part of [session, progress, cancelling]) part?.dispose();
      stoppedOn?.(null);
    };
    const session = new AttachedSession(language, {
      stopped: () => ended || stoppedOn?.(Atomics.load(plan.today, 0)),
      resumed: () => stoppedOn?.(null),
      left: end,
    });
    const progress = showProgress(`Running to ${name}`, end);
    const cancelling = token?.onCancellationRequested(() => end());
    this.end?.();
    this.end = end;

    const finish = (fault: string | null): void => {
      if (!ended && fault) void vscode.window.showErrorMessage(plain(fault));
      else if (!ended) vscode.window.setStatusBarMessage(plain(`${file} has played its last day.`), 10_000);
      end();
    };
    worker.on("message", (event: DebugEvent) => {
      progress.dispose();
      if ("fault" in event) finish(event.fault);
      else if (!ended) void session.attach(event.address, name, scenario, testRun);
    });
    worker.on("error", ({ message }: Error) => finish(`The debugging stopped unexpectedly (${message}).`));
    return new Promise((resolve) => worker.on("exit", () => resolve(restart)));
  }
}

function aimAt({ failure, day }: DebugTarget): Aim {
  if (failure?.day !== day || failure.role !== "learner") return "answer";
  if (failure.thrown) return "exception";
  return failure.learning ? "learn" : "answer";
}

/** As the editor does before any debugging, but before the program loads them. Gives whether there were any. */
async function savePrograms(): Promise<boolean> {
  if (vscode.workspace.getConfiguration("debug").get("saveBeforeStart") === "none") return false;
  const edited = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.scheme === "file" && PROGRAM_ENDING.test(uri.path),
  );
  await Promise.all(edited.map((document) => document.save()));
  return edited.length > 0;
}

/** The days before have no time limit either, so there must be a way out of them. */
function showProgress(title: string, cancel: () => void): vscode.Disposable {
  let close = (): void => {};
  const closed = new Promise<void>((resolve) => {
    close = resolve;
  });
  const options = { location: vscode.ProgressLocation.Notification, title: plain(title), cancellable: true };
  void vscode.window.withProgress(options, (_progress, token) => {
    token.onCancellationRequested(() => cancel());
    return closed;
  });
  return new vscode.Disposable(close);
}
