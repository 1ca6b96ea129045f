import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import * as vscode from "vscode";
import type { GraderCalls, GraderEvents, Job } from "../../node/grading/protocol";
import type { Python } from "../python";

/** Time for a thread to see its programs out. */
const CLOSING_MS = 1000;

/** Why this assignment's tests cannot run, if they cannot. */
export function obstacleTo(assignment: vscode.Uri): string | undefined {
  if (assignment.scheme !== "file")
    return "Tests run only for an assignment in a folder on disk. Copy it to one, and open that.";
  return vscode.workspace.isTrusted ? undefined : "Tests do not run in Restricted Mode. Trust this workspace first.";
}

/** Gives each job a thread of its own, so that none waits for another and none is kept while idle. */
export class Grader implements vscode.Disposable {
  private readonly closing = new vscode.CancellationTokenSource();

  constructor(
    private readonly script: string,
    private readonly python: Python,
  ) {}

  async jobFor(assignment: vscode.Uri): Promise<Job> {
    const python = await this.python.chosenFor(assignment);
    return { file: assignment.fsPath, trusted: vscode.workspace.isTrusted, python };
  }

  /** `events` needs only those that this job sends. */
  async ask<T>(
    job: (calls: GraderCalls) => Promise<T>,
    events: Partial<GraderEvents> = {},
    token?: vscode.CancellationToken,
  ): Promise<T> {
    const worker = new Worker(this.script);
    const calls = createBirpc<GraderCalls, Partial<GraderEvents>>(events, {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on("message", listener),
      eventNames: ["cancel"],
      timeout: -1,
    });
    worker.on("error", ({ message }: Error) =>
      calls.$close(new Error(`Grading stopped unexpectedly (${message}). Try again.`)),
    );
    const listeners = [token, this.closing.token].map((each) => each?.onCancellationRequested(() => calls.cancel()));
    try {
      return await job(calls);
    } finally {
      for (const listener of listeners) listener?.dispose();
      setTimeout(() => worker.terminate(), CLOSING_MS).unref();
    }
  }

  dispose(): void {
    this.closing.cancel();
  }
}
