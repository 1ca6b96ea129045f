// What a search is asked and what it answers. All but the host survives JSON.

import type { Diagnosis } from "../../programs/outcome";
import type { Launcher } from "../../programs/protocol";
import type { Finding } from "./findings";

/** `strongest` stops at a broken bound or claim or a failure, and settles for a difference only when time runs out. */
export const GOALS = ["strongest", "bound", "failure", "difference"] as const;
export type Goal = (typeof GOALS)[number];

export const DEFAULT_SECONDS = 10;

export interface SearchRequest {
  /** An index into the scenario's learners. */
  readonly learner: number;
  readonly goal: Goal;
  readonly seconds: number;
  /** The learner's `file` as the new scenario must spell it, if that is saved in another folder. */
  readonly file?: string;
}

export interface SearchHost {
  /** For the folder of the scenario that is searched. */
  readonly launch: Launcher;
  /** In milliseconds. */
  now(): number;
  /** Lets waiting messages be handled. Called after every run. */
  pause(): Promise<unknown>;
  progress(progress: SearchProgress): void;
  /** An `AbortSignal` will do. */
  readonly signal: {
    readonly aborted: boolean;
    addEventListener(type: "abort", listener: () => void): void;
    removeEventListener(type: "abort", listener: () => void): void;
  };
}

export interface SearchProgress {
  readonly stage: "searching" | "shrinking";
  readonly runs: number;
  /** The share of the time that has been used. */
  readonly used: number;
  /** Such as "Searching: 1,204 runs". */
  readonly message: string;
}

export interface Counterexample extends Finding {
  /** Such as "hedge.py breaks a claim on day 21". */
  readonly headline: string;
  readonly days: number;
  readonly experts: number;
  readonly diagnosis: Diagnosis | null;
  /** The new scenario. It has been run in a new process, and broke as its description says. */
  readonly text: string;
}

export interface SearchResult {
  /** A search that is cancelled still gives what it had found. */
  readonly found: Counterexample | null;
  readonly cancelled: boolean;
  /** Before any shrinking. */
  readonly tried: { readonly runs: number; readonly days: number; readonly families: readonly string[] };
  /** What was found or, failing that, what was tried: a few sentences of plain text. */
  readonly summary: string;
}
