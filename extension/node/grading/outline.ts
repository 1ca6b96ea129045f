// What an editor shows of an assignment before anything runs.
import { statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { parseAnswers, readWeather } from "../../../core/grading/answers";
import { isQuestion, isStaged, lacksAnswer, type StagedTest, type Test } from "../../../core/grading/assignment";
import { loadAssignment } from "../../../core/grading/load";
import { daysAsked, type ReadText, withProgram, withWeather } from "../../../core/grading/stage";
import { Rejection } from "../../../core/scenario/problem";
import type { Course } from "./course";
import { dependenciesOf } from "./grade";
import type { Outline, TestInputs } from "./protocol";
import { findSubmission, type Submission } from "./submission";

export async function outlineOf(text: string, file: string | null, read: ReadText): Promise<Outline> {
  const { assignment, problems } = await loadAssignment(text, read);
  if (!assignment) return { problems, contents: null };
  const course = file === null ? undefined : { ...assignment, file, folder: dirname(file) };
  const submission = course && (await findSubmission(course));
  const tests = assignment.tests.map((test) => ({
    name: test.name,
    span: test.span,
    points: test.points,
    hidden: test.hidden,
    isQuestion: isQuestion(test),
    lacksAnswer: lacksAnswer(test),
    inputs: course && submission && inputsFor(course, test, submission),
  }));
  return { problems, contents: { title: assignment.spec.title, answers: assignment.spec.answers, tests } };
}

function inputsFor(course: Course, test: Test, submission: Submission): TestInputs {
  const files = dependenciesOf(course, test, submission);
  const stamp = JSON.stringify(files.map((file) => [file, statSync(file, { throwIfNoEntry: false })?.mtimeMs]));
  const part = isQuestion(test) ? submission.answers : submission.program;
  if ("lack" in part) return { files, stamp, programs: [] };
  const found = { files, stamp, work: part.file, programs: [] };
  if (!isStaged(test)) return found;
  const { file: scenario, scenario: played } = test.stage;
  if ("text" in part) {
    const text = withAnswer(test, part.text);
    return text ? { ...found, run: { text, scenario } } : found;
  }
  const file = relative(dirname(resolve(course.folder, scenario)), part.file).replaceAll(sep, "/");
  const programs = [{ file, timeLimit: test.timeLimit }, ...(played.world.programs ?? []).map(({ spec }) => spec)];
  return { ...found, programs, run: { text: withProgram(test, file, played.spec.seed), scenario } };
}

/** Undefined if the answer is unusable, which running the test explains. */
function withAnswer(test: StagedTest, answers: string): string | undefined {
  try {
    return withWeather(test, readWeather(parseAnswers(answers), test.key, daysAsked(test.stage)));
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}
