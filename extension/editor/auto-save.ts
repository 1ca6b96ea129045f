import * as vscode from "vscode";

/** How long after a save a change on disk is put down to it. Files are polled several times in this span. */
const ECHO_MS = 1500;

/** Tells the saves that Auto Save's timer makes from the rest. They come in mid-edit, and so count as keystrokes. */
export class AutoSave implements vscode.Disposable {
  private timed = false;
  private at = 0;
  /** "Save without Formatting" is not announced beforehand, so it is told by its absence here. */
  private readonly announced = new WeakMap<vscode.TextDocument, boolean>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
      this.timed = reason === vscode.TextDocumentSaveReason.AfterDelay;
      this.announced.set(document, this.timed);
      this.at = Date.now();
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      this.timed = this.announced.get(document) ?? false;
      this.announced.delete(document);
      this.at = Date.now();
    }),
  );

  get justSaved(): boolean {
    return this.timed && Date.now() - this.at < ECHO_MS;
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
