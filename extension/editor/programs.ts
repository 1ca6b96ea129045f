import * as vscode from "vscode";
import type { ProgramSpec } from "../../core/scenario/program-schema";
import { readText } from "../node/files";
import type { Permit } from "../node/worker-protocol";
import type { Approvals } from "./approvals";
import type { AutoSave } from "./auto-save";
import { watch } from "./named-files";
import type { Python } from "./python";
import { homeOf, TEST_RUN } from "./scenarios";

/** A program that writes to a file named in its command would otherwise rerun itself for ever. */
const MOST_ECHOES = 3;
const ECHO_MS = 500;

export const NEEDS_A_FOLDER = "Programs run only for a scenario on disk. Save it in a folder first.";

/** What all of a window's scenarios share. */
export interface ProgramServices {
  readonly approvals: Approvals;
  readonly autoSave: AutoSave;
  readonly python: Python;
}

/** Decides when one scenario's programs may start, and when what they answered is out of date. */
export class Programs implements vscode.Disposable {
  /** The text that the user last saved or asked to have run. */
  private released: string | undefined;
  /** What is on disk may be half typed. */
  private autoSaved = false;
  /** Those that the engine last asked for. */
  private wanted: readonly ProgramSpec[] = [];
  /** Set once a Python file has run. */
  private python: { readonly path: string | undefined } | undefined;
  private readonly watchers = new Map<string, vscode.Disposable>();
  /** Every program has yet to start again, and will say anew what it loads. */
  private afresh = false;
  /** Reruns in a row whose cause came as the one before ended. */
  private echoes = 0;
  private endedAt = 0;
  private readonly listeners: vscode.Disposable;

  /** `outdated` drops the programs' answers and runs the text again. */
  constructor(
    private readonly document: vscode.TextDocument,
    private readonly services: ProgramServices,
    private readonly outdated: () => void,
  ) {
    if (!document.isDirty) this.release();
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidSaveTextDocument((saved) => {
        this.echoes = 0;
        if (saved === document) this.saved();
      }),
      services.python.onDidChange(async () => {
        const { python } = this;
        if (python && python.path !== (await services.python.chosenFor(homeOf(document.uri)))) this.rerun();
      }),
    );
  }

  async permit(programs: readonly ProgramSpec[], version: number): Promise<Permit> {
    const { document, services } = this;
    this.wanted = programs;
    if (homeOf(document.uri).scheme !== "file") return { hold: "no-folder" };
    if (!vscode.workspace.isTrusted) return { hold: "untrusted" };
    if (!services.approvals.cover(document.uri, programs)) return { hold: "unapproved" };
    if (!(await this.isSaved()) || version !== document.version) return { hold: "unsaved" };

    if (programs.some(({ file }) => file?.toLowerCase().endsWith(".py")))
      this.python = { path: await services.python.chosenFor(homeOf(document.uri)) };
    if (this.afresh) this.stopWatching();
    this.afresh = false;
    this.endedAt = Infinity;
    const folder = vscode.Uri.joinPath(homeOf(document.uri), "..").fsPath;
    return { folder, trusted: vscode.workspace.isTrusted, python: this.python?.path };
  }

  loaded(file: string): void {
    if (!this.watchers.has(file))
      this.watchers.set(
        file,
        watch(vscode.Uri.file(file), () => this.fileChanged()),
      );
  }

  /** The run has reached its end. */
  ended(): void {
    this.endedAt = Math.min(this.endedAt, Date.now());
  }

  /** A file that a program or the scenario reads. */
  fileChanged(): void {
    this.echoes = Date.now() - this.endedAt < ECHO_MS ? this.echoes + 1 : 0;
    if (!this.services.autoSave.justSaved && this.echoes < MOST_ECHOES) {
      this.rerun();
      return;
    }
    this.released = undefined;
    this.autoSaved = true;
    this.outdate();
  }

  approve(): void {
    if (vscode.workspace.isTrusted) this.services.approvals.add(this.document.uri, this.wanted);
  }

  /** Lets programs meet the text as it is now, saved or not. */
  release(): void {
    this.released = this.document.getText();
    this.autoSaved = false;
  }

  rerun(): void {
    this.release();
    this.outdate();
  }

  dispose(): void {
    this.listeners.dispose();
    this.stopWatching();
  }

  private saved(): void {
    if (this.services.autoSave.justSaved) this.autoSaved = true;
    else if (this.wanted.length > 0) this.rerun();
    else this.release();
  }

  private outdate(): void {
    this.afresh = true;
    this.outdated();
  }

  /** The disk is asked, since `isDirty` can lag behind a keystroke. That lets in a revert and a checkout. */
  private async isSaved(): Promise<boolean> {
    const text = this.document.getText();
    if (text === this.released || this.document.uri.scheme === TEST_RUN) return true;
    return !this.autoSaved && text === (await readText(this.document.uri.fsPath).catch(() => null));
  }

  private stopWatching(): void {
    for (const watcher of this.watchers.values()) watcher.dispose();
    this.watchers.clear();
  }
}
