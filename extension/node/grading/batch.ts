// Grades a class, several students at a time.
import { setMaxListeners } from "node:events";
import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { type Entry, gradebook, type Summary, summaryOf } from "../../../core/grading/reports/gradebook";
import { concealed, type Grade } from "../../../core/grading/result";
import { writeWhole } from "../write-file";
import { refuseHandout } from "./checks";
import type { Course } from "./course";
import { grade, type MachineOptions } from "./grade";
import { interpreterCheck } from "./interpreter";
import { Journal } from "./journal";
import { GRADEBOOK, SUMMARY } from "./protocol";
import { gradeReport, summaryReport } from "./report";
import { rosterOf } from "./roster";
import { findSubmission } from "./submission";

/** One process scores them all. With more, submissions would spend their time limits waiting for it. */
export const USUAL_JOBS = 4;

interface BatchOptions extends MachineOptions {
  readonly submissions: string;
  /** The folder for the gradebook, summary, feedback and journal, all of which are replaced. */
  readonly out: string;
  /** By default one a core, up to `USUAL_JOBS`. */
  readonly jobs?: number;
  readonly resume: boolean;
  graded(label: string, grade: Grade, done: number, all: number): void;
}

/** The gradebook on disk is whole and up to date after every student. If `signal` fires, sums up those so far. */
export async function gradeClass(course: Course, options: BatchOptions): Promise<Summary> {
  const { out, jobs = Math.min(availableParallelism(), USUAL_JOBS), trusted, python, user } = options;
  refuseHandout(course);
  const students = await rosterOf(course, resolve(options.submissions), resolve(out));
  const entries: Entry[] = [...students];
  await mkdir(out, { recursive: true });
  const journal = new Journal(join(out, "journal.jsonl"), course, options.resume);
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  let saved = Promise.resolve();
  const save = (): Promise<void> => {
    saved = saved.then(() => writeWhole(join(out, GRADEBOOK), gradebook(course, entries), true));
    return saved;
  };

  const queue = students.entries();
  const checkInterpreter = interpreterCheck(options);
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, { label, people, handed }] of queue) {
      signal.throwIfAborted();
      const submission = await findSubmission(course, handed);
      if ("name" in submission.program) await checkInterpreter(submission.program.name);
      const result = await journal.gradeOnce(label, submission, () =>
        grade(course, submission, { trusted, python, user, signal, reveal: true }),
      );
      entries[index] = { label, people, grade: result };
      await save();
      const feedback = gradeReport({ ...result, tests: result.tests.map(concealed) });
      await writeWhole(join(out, "feedback", `${label}.txt`), `${feedback}\n`, true);
      options.graded(label, result, ++done, students.length);
    }
  };
  await Promise.all(Array.from({ length: jobs }, () => work().catch((error) => failure.abort(error))));
  await save();
  if (!options.signal?.aborted) failure.signal.throwIfAborted();
  const summary = summaryOf(course, entries);
  await writeWhole(join(out, SUMMARY), `${summaryReport(summary)}\n`, true);
  return summary;
}
