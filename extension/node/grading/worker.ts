// The entry of a thread that does one of the editor's jobs on an assignment.
import { basename } from "node:path";
import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { readSource } from "../files";
import { gradeClass } from "./batch";
import { type Course, openCourse } from "./course";
import { grade } from "./grade";
import { newAssignment } from "./new-assignment";
import { outlineOf } from "./outline";
import type { GraderCalls, GraderEvents, Job } from "./protocol";
import { writeAutograder, writeHandout } from "./publish";
import { gradeReport } from "./report";
import { findSubmission } from "./submission";

/** The Test Results panel breaks longer lines in mid-word. */
const PANEL_WIDTH = 72;

const cancelling = new AbortController();
const { signal } = cancelling;

const calls: GraderCalls = {
  outline: (text, file) => outlineOf(text, file, async (named) => readSource(await host.open(named))),
  async grade(job, names) {
    const course = await courseOf(job);
    const result = await grade(course, await findSubmission(course), {
      ...job,
      signal,
      tests: course.tests.filter(({ name }) => names.includes(name)).map(({ number }) => number),
      // Whoever has a hidden test in their editor can read it.
      reveal: true,
      started: (number) => void host.started(course.tests[number - 1].name),
      finished: (result) => void (signal.aborted || host.finished(result)),
    });
    return gradeReport(result, PANEL_WIDTH);
  },
  create: newAssignment,
  handout: async (job, out, classroom) =>
    (await writeHandout(await courseOf(job), out, classroom, { ...job, signal })).warning,
  autograder: async (job, out) => writeAutograder(await courseOf(job), out, { ...job, signal }),
  async gradeClass(job, submissions, out) {
    const { headline } = await gradeClass(await courseOf(job), {
      ...job,
      ...{ signal, submissions, out, resume: true },
      graded: (_label, _grade, done, all) => void host.graded(done, all),
    });
    return headline;
  },
  cancel: () => cancelling.abort(),
};

const host = createBirpc<GraderEvents, GraderCalls>(calls, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on("message", listener),
  eventNames: ["started", "finished", "graded"],
  timeout: -1,
});

async function courseOf({ file }: Job): Promise<Course> {
  const { course, problems } = await openCourse(file);
  if (course) return course;
  throw new Error(`${basename(file)}, line ${problems[0].span.line}: ${problems[0].message}`);
}
