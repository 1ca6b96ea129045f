import * as vscode from "vscode";
import { ASSIGNMENT_SUFFIX } from "../../node/grading/protocol";
import { Assignment } from "./assignment";
import type { Grader } from "./grader";

export const ASSIGNMENTS = `**/*${ASSIGNMENT_SUFFIX}`;

/** A class's clones can hold hundreds. Past this many, each is read when it is first opened, expanded or run. */
const MOST_READ_UNASKED = 8;

interface Outdating {
  readonly assignment: Assignment;
  readonly tests: readonly string[];
  readonly onDisk: boolean;
}

/** The assignments in the workspace, and any other that has been opened. */
export class Catalogue implements vscode.Disposable {
  private readonly assignments = new Map<string, Assignment>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly outdatings = new vscode.EventEmitter<Outdating>();
  private readonly listeners: vscode.Disposable;

  /** An assignment has come, has been read again, or has gone. */
  readonly onDidChange = this.changes.event;
  readonly onDidOutdate = this.outdatings.event;

  constructor(private readonly grader: Grader) {
    const watcher = vscode.workspace.createFileSystemWatcher(ASSIGNMENTS, false, true, true);
    this.listeners = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate((uri) => this.add(uri)),
      vscode.workspace.onDidOpenTextDocument((document) => this.opened(document)),
      vscode.workspace.onDidRenameFiles(() => this.discover()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.discover()),
    );
  }

  get all(): Assignment[] {
    return [...this.assignments.values()];
  }

  at(uri: vscode.Uri): Assignment | undefined {
    return this.assignments.get(uri.toString());
  }

  add(uri: vscode.Uri): Assignment {
    const known = this.at(uri);
    if (known) return known;
    const assignment = new Assignment(uri, this.grader, {
      read: () => this.changes.fire(uri),
      outdated: (tests, onDisk) => this.outdatings.fire({ assignment, tests, onDisk }),
      gone: () => this.remove(assignment),
    });
    this.assignments.set(uri.toString(), assignment);
    this.changes.fire(uri);
    if (this.assignments.size <= MOST_READ_UNASKED) void assignment.load();
    return assignment;
  }

  async discover(): Promise<void> {
    const found = await vscode.workspace.findFiles(ASSIGNMENTS, "**/node_modules/**");
    const wanted = new Set([...found, ...vscode.workspace.textDocuments.map(({ uri }) => uri)].map(String));
    for (const assignment of this.all) if (!wanted.has(String(assignment.uri))) this.remove(assignment);
    for (const uri of found.sort((a, b) => a.path.length - b.path.length)) this.add(uri);
    for (const document of vscode.workspace.textDocuments) this.opened(document);
  }

  dispose(): void {
    for (const part of [this.listeners, this.changes, this.outdatings, ...this.all]) part.dispose();
  }

  /** An old version in a diff is no assignment. */
  private opened({ uri }: vscode.TextDocument): void {
    if (!uri.path.endsWith(ASSIGNMENT_SUFFIX)) return;
    if (uri.scheme === "file" || vscode.workspace.getWorkspaceFolder(uri)?.uri.scheme === uri.scheme)
      void this.add(uri).load();
  }

  private remove(assignment: Assignment): void {
    assignment.dispose();
    this.assignments.delete(assignment.uri.toString());
    this.changes.fire(assignment.uri);
  }
}
