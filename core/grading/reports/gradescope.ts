// Gradescope's results.json.
import type { Grade } from "../result";
import { accountOf, storable } from "./account";

export function gradescopeReport({ score, submission, notes, tests }: Grade): string {
  const report = {
    score,
    output: [...(submission ? [`Graded ${submission}.`] : []), ...notes].join("\n"),
    // Its default is markup, and students' words are in every output.
    output_format: "text",
    stdout_visibility: "hidden",
    tests: tests.map((test) => ({
      number: String(test.number),
      name: test.name,
      name_format: "text",
      score: test.score,
      max_score: test.points,
      status: test.status === "passed" ? "passed" : "failed",
      output: accountOf(test).join("\n"),
      output_format: "text",
      visibility: test.hidden === "test" ? "after_published" : "visible",
    })),
  };
  return JSON.stringify(report, (_key, value) => (typeof value === "string" ? storable(value) : value), 2);
}
