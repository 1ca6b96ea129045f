import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assignmentEditorSchema } from "../../../core/grading/editor-schema";
import { assignmentSchema } from "../../../core/grading/schema";
import { openCourse } from "../../../extension/node/grading/course";
import { folderOf } from "../support/folders";
import { ROOT } from "../support/scenarios";
import { assignmentOf, FILE } from "./support";

/** Each problem as the text that it marks, and its message. */
async function problemsIn(folder: string): Promise<string[]> {
  const lines = readFileSync(join(folder, FILE), "utf8").split("\n");
  const { problems } = await openCourse(join(folder, FILE));
  return problems.map(
    ({ span, message }) => `${lines[span.line - 1].slice(span.column - 1, span.endColumn - 1)} ${message}`,
  );
}

test.each<[object, RegExp]>([
  [{ pionts: 1 }, /^"pionts" Unknown key.*"points"/],
  [{ points: -1 }, /^-1 .*at least 0/],
  [{ type: "numbr" }, /^"numbr" .*Did you mean "number"/],
  [{ require: "regrt <= 1" }, /^regrt Unknown name.*"regret"/],
  [{ require: "regret <= eta" }, /^eta Unknown name/],
  [{ require: undefined }, /requires nothing/],
  [{ scenario: undefined }, /"scenario" is missing/],
  [{ scenario: "no.panel.json" }, /^"no.panel.json" Cannot read.*no such file/],
  [{ expected: 4 }, /^"expected" .*"type" is "number"/],
  [{ type: "number", seeds: 2 }, /^"seeds" .*"type" is "learner"/],
  [{ tolerance: 0.1 }, /^"tolerance" .*goes with "like"/],
  [{ mean: true }, /^"mean" .*several runs/],
  [{ mean: true, seeds: 2, require: "cost <= expert" }, /every expert/],
  [{ hiddenSeed: 42 }, /^42 .*13 to 15/],
  [{ like: { type: "hedg" } }, /^"hedg" .*"hedge"/],
])("the test %j is refused at its place", async (faulty, expected) => {
  expect(await problemsIn(assignmentOf([faulty]))).toEqual([expect.stringMatching(expected)]);
});

test.each<[object, RegExp]>([
  [{ version: 2 }, /^2 .*version 1/],
  [{ submission: undefined }, /"submission" is missing/],
  [{ submission: "station.jl" }, /^"station.jl" .*\.py, \.ts or \.js/],
])("the assignment %j is refused", async (more, expected) => {
  expect(await problemsIn(assignmentOf([{}], {}, more))).toEqual([expect.stringMatching(expected)]);
});

test("an empty file is told what an assignment is", async () => {
  expect(await problemsIn(folderOf({ [FILE]: "" }))).toEqual([expect.stringContaining("An assignment is")]);
});

test("every faulty test is reported", async () => {
  const problems = await problemsIn(assignmentOf([{ name: "A", require: "x < 1" }, {}, { name: "A" }]));
  expect(problems).toEqual([expect.stringContaining("Unknown name"), expect.stringContaining("Two tests")]);
});

test("a fault in a shared scenario's table is reported once, in that table", async () => {
  const scenario = "s/t.panel.json";
  const folder = assignmentOf([{ scenario }, { scenario }], {
    [scenario]: { table: { file: "t.csv", outcome: "y", experts: ["a"] }, learners: [{ type: "hedge" }] },
    "s/t.csv": "y,a\n1,0.5\n0,0.5\n1,oops\n",
  });
  const { problems } = await openCourse(join(folder, FILE));
  expect(problems).toMatchObject([{ cause: { file: "s/t.csv", span: { line: 4 } } }]);
});

test("the editor's schema and the manual describe every key", () => {
  const { properties } = JSON.parse(JSON.stringify(assignmentEditorSchema()));
  const manual = readFileSync(join(ROOT, "docs", "instructors.md"), "utf8");
  const keys = [
    ...Object.keys(assignmentSchema.shape).map((key) => [key, properties[key]]),
    ...Object.keys(assignmentSchema.shape.tests.element.shape).map((key) => [
      key,
      properties.tests.items.properties[key],
    ]),
  ];
  for (const [key, hints] of keys) {
    expect(hints.markdownDescription, key).toBeTruthy();
    expect(manual).toContain(`\`${key}\``);
  }
});
