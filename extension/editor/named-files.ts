import { type Stats, unwatchFile, watchFile } from "node:fs";
import { resolve } from "node:path";
import * as vscode from "vscode";
import { isInside, linksOutside } from "../node/confinement";
import { checkFileSize } from "../node/files";
import type { FileSource } from "../node/worker-protocol";
import { homeOf } from "./scenarios";

const POLL_MS = 200;

/** The file that a scenario means by this path. */
export function namedFile(scenario: vscode.Uri, file: string): vscode.Uri {
  const home = homeOf(scenario);
  return home.scheme === "file"
    ? vscode.Uri.file(resolve(home.fsPath, "..", file))
    : vscode.Uri.joinPath(scenario, "..", file);
}

export async function sourceOf(uri: vscode.Uri): Promise<FileSource> {
  if (uri.scheme === "file") return { path: uri.fsPath };
  checkFileSize((await vscode.workspace.fs.stat(uri)).size);
  return { bytes: await vscode.workspace.fs.readFile(uri) };
}

/** Opens the files that one scenario names, and watches them whether or not they exist. */
export class NamedFiles implements vscode.Disposable {
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly wanted = new Set<string>();

  constructor(
    private readonly scenario: vscode.Uri,
    private readonly changed: () => void,
  ) {}

  /** Throws an error whose message completes "Cannot read FILE: ". */
  async open(file: string): Promise<FileSource> {
    if (this.scenario.scheme === "untitled") throw new Error("the scenario has no folder yet. Save it first");
    const uri = namedFile(this.scenario, file);
    if (!vscode.workspace.isTrusted && (await this.isOutside(uri))) {
      throw new Error(
        "in Restricted Mode a scenario reads only files in the workspace or its own folder. Move the file there, or trust the workspace",
      );
    }
    this.wanted.add(file);
    if (!this.watchers.has(file)) this.watchers.set(file, watch(uri, this.changed));
    return sourceOf(uri);
  }

  /** Stops watching the files that have not been opened since the last call. */
  forgetUnused(): void {
    for (const [file, watcher] of this.watchers) {
      if (this.wanted.has(file)) continue;
      watcher.dispose();
      this.watchers.delete(file);
    }
    this.wanted.clear();
  }

  dispose(): void {
    this.wanted.clear();
    this.forgetUnused();
  }

  private async isOutside(uri: vscode.Uri): Promise<boolean> {
    const workspace = vscode.workspace.workspaceFolders?.map((folder) => folder.uri) ?? [];
    const folders = [vscode.Uri.joinPath(this.scenario, ".."), ...workspace]
      .filter((folder) => folder.scheme === uri.scheme && folder.authority === uri.authority)
      .map((folder) => folder.fsPath);
    // Spelling comes first: on Windows, merely resolving a network path contacts its host.
    return !isInside(uri.fsPath, folders) || (uri.scheme === "file" && (await linksOutside(uri.fsPath, folders)));
  }
}

export function watch(uri: vscode.Uri, changed: () => void): vscode.Disposable {
  if (uri.scheme === "file") {
    // Unlike the editor's watchers, polling sees through symbolic links and folders that are renamed or not made yet.
    const listener = (now: Stats, before: Stats): void => {
      if (now.nlink > 0 || before.nlink > 0) changed();
    };
    watchFile(uri.fsPath, { interval: POLL_MS, persistent: false }, listener);
    return new vscode.Disposable(() => unwatchFile(uri.fsPath, listener));
  }
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*"),
  );
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
    event((touched) => touched.path === uri.path && changed());
  }
  return watcher;
}
