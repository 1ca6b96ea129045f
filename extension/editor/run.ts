import * as vscode from "vscode";
import type { SearchProgress } from "../../core/analysis/counterexample/contract";
import type { ExperimentSource } from "../../core/analysis/experiment/contract";
import type { CsvSource } from "../../core/trace/csv-source";
import type { Answer, Play, Status, TraceSource } from "../../core/trace/source";
import { EngineThread } from "../node/engine-thread";
import type { SearchAnswer, SearchQuery } from "../node/worker-protocol";
import { NamedFiles } from "./named-files";
import { type ProgramServices, Programs } from "./programs";
import { TEST_RUN } from "./scenarios";

/** Gathers the edits of one gesture. A new run cancels the one before, so there is no need to wait out typing. */
const DEBOUNCE_MS = 20;

/** Keeps one document's trace up to date with its text and the files that it names. */
export class Run implements vscode.Disposable {
  private readonly engine: EngineThread;
  private readonly files: NamedFiles;
  private readonly programs: Programs;
  private readonly changes = new vscode.EventEmitter<Status>();
  private readonly listeners: vscode.Disposable;
  private reported: { readonly status: Status; readonly version: number | null } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private updates = 0;
  private searched: ((progress: SearchProgress) => void) | undefined;
  private programsOutdated = false;

  readonly onDidChange = this.changes.event;

  constructor(
    readonly document: vscode.TextDocument,
    workerScript: string,
    services: ProgramServices,
  ) {
    this.programs = new Programs(document, services, () => {
      this.programsOutdated = true;
      this.schedule();
    });
    this.files = new NamedFiles(document.uri, () => this.programs.fileChanged());
    this.engine = new EngineThread(workerScript, {
      open: (file) => this.files.open(file),
      permit: (programs, version) => this.programs.permit(programs, version),
      loaded: (file) => this.programs.loaded(file),
      searched: (progress) => this.searched?.(progress),
      changed: (status, version) => {
        this.reported = { status, version };
        this.changes.fire(status);
      },
    });
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document === document && event.contentChanges.length > 0) this.schedule();
      }),
      vscode.workspace.onDidSaveTextDocument((saved) => saved === document && this.engine.stopped && this.schedule()),
      // Both change which files may be read.
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.schedule()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => vscode.workspace.isTrusted || this.schedule()),
    );
    void this.update();
  }

  get trace(): TraceSource & CsvSource {
    return this.engine;
  }

  /** The status of the text as it is now, if the engine has seen it: only then are its places right. */
  get current(): Status | undefined {
    return this.reported?.version === this.document.version ? this.reported.status : undefined;
  }

  /** Changes the text as one undoable edit. Gives null, or why it was not done. */
  async play(revision: number, play: Play): Promise<string | null> {
    if (this.document.uri.scheme === TEST_RUN) return "These are a test's days. To change some, open its scenario.";
    const answer = await this.engine.editsFor(revision, play);
    if (answer && "refusal" in answer) return answer.refusal;
    const { document } = this;
    if (answer?.text !== document.getText())
      return "The text has changed since this trace was made. Try again once it has run.";
    const edit = new vscode.WorkspaceEdit();
    for (const { offset, length, text } of answer.edits) {
      edit.replace(
        document.uri,
        new vscode.Range(document.positionAt(offset), document.positionAt(offset + length)),
        text,
      );
    }
    // The editor refuses the edit if a keystroke is still on its way here.
    if (!(await vscode.workspace.applyEdit(edit)))
      return "The text is read-only or has just changed, so it was left as it is.";
    this.programs.release();
    void this.update();
    return null;
  }

  get experiments(): ExperimentSource {
    return this.engine;
  }

  /** Approves the programs that are shown as held back, and runs them all afresh. */
  runPrograms(): void {
    if (this.current?.hold) this.programs.approve();
    this.programs.rerun();
  }

  /** For a counterexample. Null if the trace has changed or has been closed. */
  async search(
    query: SearchQuery,
    report: (progress: SearchProgress) => void,
    token: vscode.CancellationToken,
  ): Promise<Answer<SearchAnswer>> {
    if (this.searched) return { refusal: "A search is already under way in this scenario." };
    this.searched = report;
    const cancelling = token.onCancellationRequested(() => this.engine.cancelSearch());
    const answer = await this.engine.search(query);
    cancelling.dispose();
    this.searched = undefined;
    return answer;
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const part of [this.listeners, this.engine, this.files, this.programs, this.changes]) part.dispose();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), DEBOUNCE_MS);
  }

  private async update(): Promise<void> {
    clearTimeout(this.timer);
    const update = ++this.updates;
    if (this.programsOutdated) this.engine.forgetPrograms();
    this.programsOutdated = false;
    await this.engine.update(this.document.getText(), this.document.version);
    if (update !== this.updates) return;
    this.files.forgetUnused();
    this.programs.ended();
  }
}
