import { dirname } from "node:path";
import * as vscode from "vscode";
import type { Problem } from "../../../core/scenario/problem";
import { decodeText } from "../../node/files";
import type { Outline, TestOutline } from "../../node/grading/protocol";
import { NamedFiles, watch } from "../named-files";
import { documentAt } from "../scenarios";
import { type Grader, obstacleTo } from "./grader";

const DEBOUNCE_MS = 250;

interface AssignmentListener {
  /** It has been read again. */
  read(): void;
  /** These tests would no longer meet the same files. `onDisk` is false for an unsaved edit. */
  outdated(tests: readonly string[], onDisk: boolean): void;
  gone(): void;
}

/** Keeps up with one assignment's text, and with the files that its tests depend on. */
export class Assignment implements vscode.Disposable {
  /** From the last text that was usable. */
  contents: Outline["contents"] = null;
  /** Undefined until the text has been checked as it is now. */
  problems: readonly Problem[] | undefined;
  private readonly files: NamedFiles;
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly listeners: vscode.Disposable;
  private reading: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private disposed = false;

  constructor(
    readonly uri: vscode.Uri,
    private readonly grader: Grader,
    private readonly listener: AssignmentListener,
  ) {
    this.files = new NamedFiles(uri, () => this.schedule());
    this.listeners = vscode.Disposable.from(
      this.files,
      watch(uri, () => this.schedule()),
      vscode.workspace.onDidChangeTextDocument(
        (event) => event.contentChanges.length > 0 && this.edited(event.document),
      ),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.schedule()),
    );
  }

  get tests(): readonly TestOutline[] {
    return this.contents?.tests ?? [];
  }

  test(name: string): TestOutline | undefined {
    return this.tests.find((test) => test.name === name);
  }

  /** Reads it, unless that has been done. */
  load(): Promise<void> {
    return this.reading ?? this.refresh();
  }

  refresh(): Promise<void> {
    clearTimeout(this.timer);
    this.reading = (this.reading ?? Promise.resolve()).then(() => this.read());
    return this.reading;
  }

  /** Saves the files in and under its folder, and any others that its tests read. Throws if one stays unsaved. */
  async save(): Promise<void> {
    const folder = `${vscode.Uri.joinPath(this.uri, "..")}/`;
    for (const document of vscode.workspace.textDocuments) {
      const isOurs = document.uri.toString().startsWith(folder) || this.watchers.has(document.uri.fsPath);
      if (!isOurs || !document.isDirty || document.isUntitled) continue;
      // The editor saves before tests too, and a save that starts later cancels ours.
      const saved = (await document.save()) || (await document.save());
      if (!saved && document.isDirty)
        throw new Error(
          `${vscode.workspace.asRelativePath(document.uri)} could not be saved. Save or revert it first.`,
        );
    }
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.watchOnly([]);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.reading) this.timer = setTimeout(() => this.refresh(), DEBOUNCE_MS);
  }

  private edited({ uri }: vscode.TextDocument): void {
    if (uri.toString() === this.uri.toString()) {
      this.problems = undefined;
      this.schedule();
    }
    if (uri.scheme !== "file") return;
    const touched = this.tests.filter(({ inputs }) => inputs?.files.includes(uri.fsPath)).map(({ name }) => name);
    if (touched.length > 0) this.listener.outdated(touched, false);
  }

  private async read(): Promise<void> {
    const { uri, listener } = this;
    const saved = await vscode.workspace.fs.readFile(uri).then(decodeText, () => undefined);
    if (this.disposed) return;
    if (saved === undefined) return listener.gone();
    const unsaved = (): string | undefined => (documentAt(uri)?.isDirty ? documentAt(uri)?.getText() : undefined);
    const text = unsaved() ?? saved;
    const { problems, contents } = await this.outline(text);
    if (this.disposed) return this.files.dispose();
    this.files.forgetUnused();

    const stampOf = (test: TestOutline | undefined): string | undefined => test?.inputs?.stamp;
    const now = (name: string): TestOutline | undefined => contents?.tests.find((test) => test.name === name);
    const outdated = this.tests.filter((test) => stampOf(test) !== stampOf(now(test.name))).map(({ name }) => name);
    this.contents = contents ?? this.contents;
    this.problems = text === (unsaved() ?? saved) ? problems : undefined;
    // A module that was missing shows only in its folder.
    const files = this.tests.flatMap(({ inputs }) => inputs?.files ?? []);
    this.watchOnly([...files, ...files.map((file) => dirname(file))]);
    listener.read();
    if (outdated.length > 0) listener.outdated(outdated, true);
  }

  private outline(text: string): Promise<Outline> {
    const file = obstacleTo(this.uri) ? null : this.uri.fsPath;
    const span = { line: 1, column: 1, endLine: 1, endColumn: 2 };
    return this.grader
      .ask((calls) => calls.outline(text, file), { open: (named) => this.files.open(named) })
      .catch(({ message }: Error) => ({
        contents: null,
        problems: [{ severity: "error", code: "scenario", message, span }],
      }));
  }

  private watchOnly(paths: readonly string[]): void {
    for (const [path, watcher] of this.watchers) {
      if (paths.includes(path)) continue;
      watcher.dispose();
      this.watchers.delete(path);
    }
    for (const path of paths) {
      if (this.watchers.has(path)) continue;
      const watcher = watch(vscode.Uri.file(path), () => this.schedule());
      this.watchers.set(path, watcher);
    }
  }
}
