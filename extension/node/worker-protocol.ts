// The whole conversation between the extension host and the thread that runs one scenario.
import type { SearchProgress, SearchResult } from "../../core/analysis/counterexample/contract";
import type { ExperimentSource } from "../../core/analysis/experiment/contract";
import type { Hold } from "../../core/programs/outcome";
import type { ProgramSpec } from "../../core/scenario/program-schema";
import type { CsvSource } from "../../core/trace/csv-source";
import type { Answer, Play, Query, Status, TextEdit, TraceSource } from "../../core/trace/source";
import type { LaunchContext } from "./programs/context";

/** Edits and the text that they apply to, or why there are none. */
export type PlayEdits = { readonly text: string; readonly edits: readonly TextEdit[] } | { readonly refusal: string };

export interface SearchQuery extends Query {
  readonly seconds: number;
}

export type SearchAnswer = SearchResult | { readonly refusal: string };

export interface WorkerCalls extends Omit<TraceSource, "status">, ExperimentSource, CsvSource {
  /** Cancels the run before. `version` is the caller's name for this text. Resolves when done or superseded. */
  update(text: string, version: number): Promise<void>;
  editsFor(revision: number, play: Play): Promise<PlayEdits>;
  /** For a counterexample, with the learner's programs started as at the last permit. One at a time. */
  search(query: SearchQuery): Promise<Answer<SearchAnswer>>;
  /** An event. */
  cancelSearch(): void;
  /** An event. Ends every program and drops its answers, so that the next `update` needs them afresh. */
  forgetPrograms(): void;
  /** An event. Ends every program, and then the thread. */
  close(): void;
}

/** A file on disk is read by the worker, so that a large table never blocks the host. */
export type FileSource = { readonly path: string } | { readonly bytes: Uint8Array };

/** How programs are to be started, or why they may not be. */
export type Permit = Omit<LaunchContext, "loaded"> | { readonly hold: Hold["reason"] };

export interface HostCalls {
  /** `version` names the text that needs these programs. */
  permit(programs: readonly ProgramSpec[], version: number): Promise<Permit>;
  /** An event: a program has loaded this file. */
  loaded(file: string): void;
  /** An event. */
  searched(progress: SearchProgress): void;
  /** `file` is as the scenario spells it. Throws an error whose message completes "Cannot read FILE: ". */
  open(file: string): Promise<FileSource>;
  /** An event. `version` names the text that the status's problems are about; null if a newer one has come. */
  changed(status: Status, version: number | null): void;
}
