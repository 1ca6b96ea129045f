import * as vscode from "vscode";
import type { ProgramServices } from "./programs";
import { Run } from "./run";
import { tabOf, textIn } from "./scenarios";

/**
 * One run for each scenario that the user has open. It goes by tabs and views, since documents are also opened by
 * searches and other extensions, and outlive their tabs by minutes.
 */
export class Runs implements vscode.Disposable {
  private readonly runs = new Map<vscode.TextDocument, Run>();
  private readonly views = new Map<vscode.WebviewPanel, Run>();
  private readonly changes = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly listeners: vscode.Disposable;

  /** The document's run has a new status, or has ended. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly workerScript: string,
    private readonly services: ProgramServices,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeVisibleTextEditors(() => this.followTabs()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.followTabs()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.followTabs()),
      vscode.workspace.onDidCloseTextDocument(() => this.followTabs()),
    );
    this.followTabs();
  }

  of(document: vscode.TextDocument): Run | undefined {
    return this.runs.get(document);
  }

  /** The run of the scenario at this address, if it is open. */
  at(scenario: vscode.Uri | undefined): Run | undefined {
    return [...this.runs.values()].find(({ document }) => document.uri.toString() === scenario?.toString());
  }

  /** The document's run, which lasts at least as long as the view. */
  forView(document: vscode.TextDocument, view: vscode.WebviewPanel): Run {
    const run = this.start(document);
    this.views.set(view, run);
    view.onDidDispose(() => {
      this.views.delete(view);
      this.followTabs();
    });
    return run;
  }

  dispose(): void {
    for (const part of [this.listeners, this.changes, ...this.runs.values()]) part.dispose();
  }

  private start(document: vscode.TextDocument): Run {
    let run = this.runs.get(document);
    if (!run) {
      run = new Run(document, this.workerScript, this.services);
      run.onDidChange(() => this.changes.fire(document));
      this.runs.set(document, run);
    }
    return run;
  }

  private followTabs(): void {
    const viewed = new Set(this.views.values());
    for (const [document, run] of this.runs) {
      if (viewed.has(run) || hasTextTab(document)) continue;
      run.dispose();
      this.runs.delete(document);
      this.changes.fire(document);
    }
    for (const { document } of vscode.window.visibleTextEditors) {
      if (hasTextTab(document)) this.start(document);
    }
  }
}

function hasTextTab(document: vscode.TextDocument): boolean {
  return !document.isClosed && tabOf(document.uri, textIn) !== undefined;
}
