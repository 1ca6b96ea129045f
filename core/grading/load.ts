// Text in; a checked assignment, or problems with their places, out.
import { JsonDocument } from "../scenario/json";
import { type Finding, type Problem, Rejection, reject } from "../scenario/problem";
import { validate } from "../scenario/validate";
import { type Assignment, isStaged, PROGRAM_ENDING, type Stage, type Test } from "./assignment";
import { checkKeys, checkStaging } from "./check-test";
import { type AssignmentSpec, assignmentSchema } from "./schema";
import { loadStage, type ReadText } from "./stage";

interface LoadedAssignment {
  /** Null if there are problems. */
  readonly assignment: Assignment | null;
  /** A `cause` lies in a scenario or a table, whose path is relative to the assignment. */
  readonly problems: readonly Problem[];
}

/** Starts no program. */
export async function loadAssignment(text: string, readText: ReadText): Promise<LoadedAssignment> {
  const document = new JsonDocument(text, 'An assignment is a { … } with a "title", a "submission" and "tests".');
  if (!document.root) return { assignment: null, problems: document.problems };
  const findings: Finding[] = [];
  const attempt = async <Value>(step: () => Value | Promise<Value>): Promise<Value | undefined> => {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      findings.push(...error.findings);
      return undefined;
    }
  };

  const spec = await attempt(() => validate(assignmentSchema, document.value));
  const tests: Test[] = [];
  if (spec) {
    await attempt(() => checkSubmission(spec));
    const stages = new Map<string, Promise<Stage>>();
    for (const index of spec.tests.keys()) {
      await attempt(async () => tests.push(await loadTest(document, spec, index, stages, readText)));
    }
  }
  // Tests that share a faulty scenario share its findings.
  const problems = [...new Set(findings)].map((finding) => document.locate(finding, "error"));
  return { assignment: spec && problems.length === 0 ? { document, spec, tests } : null, problems };
}

function checkSubmission({ submission, tests }: AssignmentSpec): void {
  if (submission === undefined) {
    if (tests.some(({ type }) => type === "learner")) {
      reject([], '"submission" is missing. Add the name of the student\'s program, such as "station.py".');
    }
  } else if (!PROGRAM_ENDING.test(submission)) {
    reject(["submission"], 'The submission is a file that ends in .py, .ts or .js, such as "station.py".');
  }
}

async function loadTest(
  document: JsonDocument,
  { tests, timeLimit, testTimeLimit }: AssignmentSpec,
  index: number,
  stages: Map<string, Promise<Stage>>,
  readText: ReadText,
): Promise<Test> {
  const [spec, path] = [tests[index], ["tests", index]];
  if (tests.findIndex(({ name }) => name === spec.name) < index) {
    reject([...path, "name"], `Two tests are called "${spec.name}". Rename one.`);
  }
  checkKeys(spec, path);
  const file = spec.scenario;
  if (file && !stages.has(file)) stages.set(file, loadStage(file, [...path, "scenario"], readText));
  const test: Test = {
    timeLimit,
    testTimeLimit,
    key: spec.name,
    ...spec,
    number: index + 1,
    span: document.spanOf(path),
    stage: file ? await stages.get(file) : undefined,
  };
  return isStaged(test) ? checkStaging(test, path) : test;
}
