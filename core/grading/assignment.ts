// A checked assignment.
import type { JsonDocument } from "../scenario/json";
import type { Scenario } from "../scenario/load";
import type { Span } from "../scenario/problem";
import type { TableReader } from "../scenario/table/table";
import type { AssignmentSpec, TestSpec } from "./schema";

export const DEFAULT_TOLERANCE = 1e-9;
export const PROGRAM_ENDING = /\.(py|[cm]?[jt]s)$/i;

export interface Assignment {
  readonly document: JsonDocument;
  readonly spec: AssignmentSpec;
  readonly tests: readonly Test[];
}

export interface Test extends TestSpec {
  /** Its place in the list, from 1. */
  readonly number: number;
  readonly span: Span;
  readonly key: string;
  readonly timeLimit: number;
  readonly testTimeLimit: number;
  /** Absent for a number. */
  readonly stage?: Stage;
  /** `like`, in words. */
  readonly reference?: string;
}

/** A scenario as its file has it, before a submission or an answer is put into it. */
export interface Stage {
  /** Relative to the assignment, as are `tables`. */
  readonly file: string;
  readonly tables: readonly string[];
  readonly scenario: Scenario;
  readonly readTable: TableReader;
}

export type StagedTest = Test & { readonly stage: Stage };

export function isStaged(test: Test): test is StagedTest {
  return test.stage !== undefined;
}

export function isQuestion({ type }: Test): boolean {
  return type !== "learner";
}

/** As in a handout, where the answer has been taken out. */
export function lacksAnswer({ type, expected }: Test): boolean {
  return type === "number" && expected === undefined;
}

export function seedsOf({ seeds = 1, stage }: StagedTest): number[] {
  return typeof seeds === "number" ? countUp(stage.scenario.spec.seed, seeds) : seeds;
}

export function hiddenSeedsOf(test: StagedTest): number[] {
  return test.hiddenSeed === undefined ? [] : countUp(test.hiddenSeed, seedsOf(test).length);
}

function countUp(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => (first + i) % 2 ** 53);
}
