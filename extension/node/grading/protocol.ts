// The whole conversation between the extension host and a thread that does one job on an assignment.
import type { TestResult, TestRun } from "../../../core/grading/result";
import type { Problem, Span } from "../../../core/scenario/problem";
import type { ProgramSpec } from "../../../core/scenario/program-schema";
import type { HostCalls } from "../worker-protocol";

export const ASSIGNMENT_SUFFIX = ".assignment.json";
export const GRADEBOOK = "gradebook.csv";
export const SUMMARY = "summary.txt";

/** The folders of assignments/. */
export type Template = "the-weather-panel" | "blank";

export interface Outline {
  readonly problems: readonly Problem[];
  /** Null if there are problems. */
  readonly contents: {
    readonly title: string;
    readonly answers: string;
    readonly tests: readonly TestOutline[];
  } | null;
}

export interface TestOutline {
  readonly name: string;
  readonly span: Span;
  readonly points: number;
  readonly hidden: boolean;
  readonly isQuestion: boolean;
  readonly lacksAnswer: boolean;
  /** Absent where the test cannot run. */
  readonly inputs?: TestInputs;
}

/** What a test would meet if it ran now. Paths are absolute. */
export interface TestInputs {
  /** Those to watch. Some may not exist. */
  readonly files: readonly string[];
  /** Changes when any of `files` does. */
  readonly stamp: string;
  /** The student's program or answers, if found. */
  readonly work?: string;
  /** With the scenario's own seed. */
  readonly run?: TestRun;
  /** Those that `run` starts. */
  readonly programs: readonly ProgramSpec[];
}

/** An assignment on disk, and how its programs are started. */
export interface Job {
  readonly file: string;
  readonly trusted: boolean;
  readonly python?: string;
}

/** A job that cannot be done throws an error whose message is for the user. */
export interface GraderCalls {
  /** Starts no program. With the assignment's `file`, it also looks at the submission. */
  outline(text: string, file: string | null): Promise<Outline>;
  /** By name. Gives the report. */
  grade(job: Job, tests: readonly string[]): Promise<string>;
  /** Gives the assignment's file. */
  create(folder: string, template: Template): Promise<string>;
  /** These two give a warning, if there is one. */
  handout(job: Job, out: string, classroom: boolean): Promise<string | undefined>;
  autograder(job: Job, out: string): Promise<string | undefined>;
  /** Goes on from the grades in `out`, if there are any. Gives the summary's headline, even if cancelled. */
  gradeClass(job: Job, submissions: string, out: string): Promise<string>;
  /** An event. */
  cancel(): void;
}

/** All but `open` are events. */
export interface GraderEvents extends Pick<HostCalls, "open"> {
  started(test: string): void;
  finished(result: TestResult): void;
  graded(done: number, all: number): void;
}
