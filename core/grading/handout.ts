// The students' copies of an assignment and its scenarios. They are written afresh, so no comment survives.
import { type Assignment, isQuestion, type StagedTest } from "./assignment";
import { daysAsked, restaged } from "./stage";

export function handoutAssignment({ document, tests }: Assignment): string {
  const { solution: _solution, include: _include, ...whole } = document.value as Record<string, unknown>;
  const shown = (whole.tests as Record<string, unknown>[])
    .filter((_, index) => !tests[index].hidden)
    .map(({ hiddenSeed: _seed, expected: _expected, hidden: _hidden, ...rest }) => rest);
  return `${JSON.stringify({ ...whole, tests: shown }, null, 2)}\n`;
}

/**
 * `tests` are those that share the scenario, and `program` is the student's, relative to it. The instructor's own
 * learners may be the solution, and a question's own weather its answer, so neither is kept.
 */
export function handoutScenario(tests: readonly StagedTest[], program: string | undefined): string {
  const [{ stage }] = tests;
  const asked = tests.some(isQuestion);
  const weather = asked && tests.every(isQuestion) ? { weather: "D".repeat(daysAsked(stage)) } : {};
  const { like, tolerance } = tests.find((test) => test.like) ?? {};
  const learners = asked ? {} : { learners: [{ type: "program", file: program, like, tolerance }] };
  const claims = tests
    .filter((test) => !test.like || (!asked && test.like === like))
    .flatMap(({ require }) => require ?? []);
  return restaged(stage, { ...weather, ...learners, claims: [...new Set(claims)] });
}
