// What a user does and sees, through the extension API.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import * as vscode from "vscode";

export type Tests = Record<string, () => Promise<void>>;

export const command = vscode.commands.executeCommand;

/** The threads that are alive in this extension host. Only ours starts any. */
export const workers = new Set<Worker>();
process.on("worker", (worker) => {
  workers.add(worker);
  worker.once("exit", () => workers.delete(worker));
});

/** Retries the check until it passes. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Gives the editor time to do what it must not. */
export function aWhile(): Promise<void> {
  return sleep(1000);
}

/** Writes the files into a new folder in one of the workspace's roots, and gives their addresses in order. */
export function create(files: Record<string, string | Uint8Array>, root = 0): vscode.Uri[] {
  const folder = mkdtempSync(join(vscode.workspace.workspaceFolders[root].uri.fsPath, "test-"));
  return Object.entries(files).map(([name, contents]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return vscode.Uri.file(path);
  });
}

export async function open(uri: vscode.Uri, preview = true): Promise<vscode.TextDocument> {
  return (await vscode.window.showTextDocument(uri, { preview, viewColumn: vscode.ViewColumn.One })).document;
}

export function find(document: vscode.TextDocument, wanted: string): vscode.Range {
  const offset = document.getText().indexOf(wanted);
  assert.notEqual(offset, -1, `The text has no ${wanted}`);
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + wanted.length));
}

export async function replace(document: vscode.TextDocument, before: string, after: string): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, find(document, before), after);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

/** Waits for each column to hold these tabs, named like "a" for a.panel.json and "trace a" for its trace. */
export function seeTabs(...columns: string[][]): Promise<void> {
  const nameOf = ({ input }: vscode.Tab): string => {
    if (input instanceof vscode.TabInputTextDiff) return "diff";
    return `${input instanceof vscode.TabInputCustom ? "trace " : ""}${basename(input.uri.path, ".panel.json")}`;
  };
  return eventually(() =>
    assert.deepEqual(
      vscode.window.tabGroups.all
        .toSorted((a, b) => a.viewColumn - b.viewColumn)
        .map((group) => group.tabs.map(nameOf)),
      columns,
    ),
  );
}

export function hints(document: vscode.TextDocument): Thenable<vscode.InlayHint[]> {
  return command("vscode.executeInlayHintProvider", document.uri, new vscode.Range(0, 0, document.lineCount, 0));
}

export function seeResult(document: vscode.TextDocument, result: RegExp): Promise<void> {
  return eventually(async () => assert.match((await hints(document)).map((hint) => hint.label).join("\n"), result));
}

/** Waits for the document to have this problem and no other. */
export async function seeProblem(document: vscode.TextDocument, message: RegExp): Promise<vscode.Diagnostic> {
  let problems: vscode.Diagnostic[];
  await eventually(() => {
    problems = vscode.languages.getDiagnostics(document.uri);
    assert.equal(problems.length, 1, JSON.stringify(problems));
    assert.match(problems[0].message, message);
  });
  return problems[0];
}

export function seeNoProblem(uri: vscode.Uri): Promise<void> {
  return eventually(() => assert.deepEqual(vscode.languages.getDiagnostics(uri), []));
}

export async function tidyUp(): Promise<void> {
  await vscode.workspace.saveAll();
  // A trace that was on its way may still open after the first closing.
  await eventually(async () => {
    await command("workbench.action.closeAllGroups");
    await sleep(200);
    assert.deepEqual([allTabs().length, workers.size], [0, 0]);
  });
  // The group that is left may have been a trace's, and would turn the next test's files away.
  await command("workbench.action.unlockEditorGroup");
}
