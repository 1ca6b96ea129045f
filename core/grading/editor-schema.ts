import { editorSchemaOf } from "../scenario/editor-schema";
import { assignmentSchema } from "./schema";

export function assignmentEditorSchema(): object {
  const test = { name: "Low regret", scenario: "$0", points: 10, require: "regret <= 2 * sqrt(T * ln(n))" };
  return editorSchemaOf(assignmentSchema, {
    label: "An assignment",
    markdownDescription: "One test of a learner's regret.",
    body: { title: "Homework 1", submission: "station.py", tests: [test] },
  });
}
