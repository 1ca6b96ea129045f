// A grade and a class's summary, as plain text for people.
import { accountOf, tellScore } from "../../../core/grading/reports/account";
import type { Summary } from "../../../core/grading/reports/gradebook";
import type { Grade } from "../../../core/grading/result";
import { columns, printable, wrap } from "../../cli/terminal";

const MARKS = { passed: "✓", failed: "✗", errored: "!", unchecked: "–" };

export function gradeReport(grade: Grade, width?: number): string {
  const { title, submission, notes, tests } = grade;
  const sections = tests.map((test) => [
    printable(`${MARKS[test.status]} ${test.number}. ${test.name}: ${test.status}, ${test.score} of ${test.points}`),
    ...accountOf(test).flatMap((line) => (line.startsWith(" ") ? `    ${printable(line)}` : wrap(line, "    ", width))),
  ]);
  const heading = [submission ? `${title}: ${submission}` : title, ...notes].flatMap((line) => wrap(line, "", width));
  return [heading, ...sections, [tellScore(grade)]].map((lines) => lines.join("\n")).join("\n\n");
}

export function summaryReport({ headline, tests, faults }: Summary): string {
  const tables = [
    [["Test", "Failed", "Errored"], ...tests.map(({ name, failed, errored }) => [name, `${failed}`, `${errored}`])],
    [
      ["Fault", "Submissions", "For example"],
      ...faults.map(({ fault, count, example }) => [fault, `${count}`, example]),
    ],
  ];
  return [headline, ...tables.filter((rows) => rows.length > 1).map((rows) => columns(rows).join("\n"))].join("\n\n");
}
