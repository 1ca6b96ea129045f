// The whole conversation between the extension host and the thread that runs one scenario.
import type { Play, Status, TextEdit, TraceSource } from "../../core/trace/source";

/** Edits and the text that they apply to, or why there are none. */
export type PlayEdits = { readonly text: string; readonly edits: readonly TextEdit[] } | { readonly refusal: string };

export interface WorkerCalls extends Omit<TraceSource, "status"> {
  /** Cancels the run before. `version` is the caller's name for this text. Resolves when done or superseded. */
  update(text: string, version: number): Promise<void>;
  editsFor(revision: number, play: Play): Promise<PlayEdits>;
}

/** A file on disk is read by the worker, so that a large table never blocks the host. */
export type FileSource = { readonly path: string } | { readonly bytes: Uint8Array };

export interface HostCalls {
  /** `file` is as the scenario spells it. Throws an error whose message completes "Cannot read FILE: ". */
  open(file: string): Promise<FileSource>;
  /** An event. `version` names the text that the status's problems are about; null if a newer one has come. */
  changed(status: Status, version: number | null): void;
}
