import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import type { Cue } from "../../webview/protocol";

/** Moves a scenario's trace to a learner and a day. A trace that is not open yet goes there when it opens. */
export class Cues implements vscode.Disposable {
  private readonly latest = new Map<string, Cue>();
  private readonly outdated = new Set<string>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();

  readonly onDidChange = this.changes.event;

  of(scenario: vscode.Uri): Cue | null {
    return this.latest.get(scenario.toString()) ?? null;
  }

  give(scenario: vscode.Uri, cue: Omit<Cue, "id">): void {
    this.latest.set(scenario.toString(), { ...cue, id: randomUUID() });
    this.changes.fire(scenario);
  }

  /** The debugger has gone on. The trace stays where the reader has it. */
  release(scenario: vscode.Uri): void {
    const cue = this.of(scenario);
    if (!cue?.stopped) return;
    this.latest.set(scenario.toString(), { ...cue, stopped: false });
    this.changes.fire(scenario);
  }

  /** A test's scenario that can no longer be made keeps its last text, and its trace has to say so. */
  isOutdated(scenario: vscode.Uri): boolean {
    return this.outdated.has(scenario.toString());
  }

  setOutdated(scenario: vscode.Uri, outdated: boolean): void {
    if (outdated === this.isOutdated(scenario)) return;
    if (outdated) this.outdated.add(scenario.toString());
    else this.outdated.delete(scenario.toString());
    this.changes.fire(scenario);
  }

  dispose(): void {
    this.changes.dispose();
  }
}
