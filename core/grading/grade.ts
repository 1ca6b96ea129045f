// Runs an assignment's tests on one submission.
import type { Launcher } from "../programs/protocol";
import {
  type Assignment,
  hiddenSeedsOf,
  isQuestion,
  isStaged,
  type StagedTest,
  seedsOf,
  type Test,
} from "./assignment";
import { testLearner } from "./learner-test";
import { testAnswer } from "./question";
import { tellRequired } from "./requirement";
import { concealed, type Grade, type Outcome, type TestResult, total } from "./result";

/** Why a part of the submission cannot be graded. */
export interface Lack {
  readonly lack: string;
}

/** Paths are absolute. */
export interface Work {
  readonly program: { readonly file: string; readonly name: string } | Lack;
  readonly answers: { readonly file: string; readonly text: string } | Lack;
  readonly notes: readonly string[];
}

export interface GradeOptions {
  /** By number; by default all. */
  readonly tests?: readonly number[];
  /** For the instructor's eyes: keeps the details of hidden tests and seeds. */
  readonly reveal?: boolean;
  started?(number: number): void;
  finished?(result: TestResult): void;
}

/** `launcherFor` is asked once a test, and keeps that test's time. */
export async function gradeWork(
  assignment: Assignment,
  { program, answers, notes }: Work,
  launcherFor: (test: StagedTest) => Launcher,
  { tests: numbers, reveal, started, finished }: GradeOptions,
): Promise<Grade> {
  const chosen = assignment.tests.filter(({ number }) => numbers?.includes(number) ?? true);
  const results: TestResult[] = [];
  const finish = (test: Test, outcome: Outcome, hidden?: "seeds"): void => {
    const whole = resultOf(test, outcome, test.hidden ? "test" : hidden);
    const result = reveal ? whole : concealed(whole);
    results.push(result);
    finished?.(result);
  };
  // Whatever is hidden runs after all that is shown, so that a submission cannot note it down and print it later.
  const secret: (() => Promise<void>)[] = [];
  const run = async (test: Test): Promise<void> => {
    started?.(test.number);
    if (isQuestion(test) || !isStaged(test)) {
      return finish(test, "lack" in answers ? missing(answers) : await testAnswer(test, answers.file, answers.text));
    }
    if ("lack" in program) return finish(test, missing(program));
    const launch = launcherFor(test);
    const open = await testLearner(test, program.file, seedsOf(test), launch);
    if (open.status !== "passed" || test.hiddenSeed === undefined) return finish(test, open);
    secret.push(async () => {
      const second = await testLearner(test, program.file, hiddenSeedsOf(test), launch);
      if (second.status === "passed") finish(test, open);
      else finish(test, second, "seeds");
    });
  };
  for (const test of chosen) {
    if (test.hidden) secret.push(() => run(test));
    else await run(test);
  }
  for (const step of secret) await step();

  results.sort((a, b) => a.number - b.number);
  return {
    title: assignment.spec.title,
    submission: "lack" in program ? null : program.name,
    notes,
    score: total(results.map(({ score }) => score)),
    points: total(results.map(({ points }) => points)),
    tests: results,
  };
}

function missing({ lack }: Lack): Outcome {
  return { status: "errored", message: lack, fault: "missing" };
}

function resultOf(test: Test, outcome: Outcome, hidden: TestResult["hidden"]): TestResult {
  const { number, name, span, points } = test;
  const score = outcome.status === "passed" ? points : 0;
  const hint = outcome.status === "failed" || hidden === "seeds" ? test.hint : undefined;
  return { number, name, span, points, score, required: tellRequired(test), ...outcome, hint, hidden };
}
