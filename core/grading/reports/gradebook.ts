// A class's grades as a spreadsheet, and what went wrong most often.
/// <reference path="../../scenario/table/papaparse.d.ts" />
import Papa from "papaparse";
import { CSV_START, FORMULA } from "../../text/csv";
import { counted, formatNumber } from "../../text/numbers";
import type { Assignment } from "../assignment";
import { type Grade, isMiss, total } from "../result";

export interface Person {
  readonly name: string;
  readonly id?: string;
  readonly email?: string;
}

export interface Entry {
  /** The submission's folder or file. */
  readonly label: string;
  /** Several, for a group. */
  readonly people: readonly Person[];
  /** With hidden details revealed. Absent until it has been graded. */
  readonly grade?: Grade;
}

export function gradebook({ tests }: Assignment, entries: readonly Entry[]): string {
  const points = total(tests.map((test) => test.points));
  const header = [
    "Name",
    "ID",
    "Email",
    "Submission",
    "Status",
    "Score",
    "Out of",
    ...tests.map(({ name }) => name),
    "Faults",
  ];
  const rows = entries.flatMap(({ label, people, grade }) =>
    people.map(({ name, id, email }) => [
      ...[name, id, email, label, statusOf(grade), grade?.score, points],
      ...tests.map((_, index) => grade?.tests[index].score),
      grade && faultsOf(grade).join(" "),
    ]),
  );
  return `${CSV_START}${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

export interface Summary {
  readonly headline: string;
  /** The most often missed first. */
  readonly tests: readonly { readonly name: string; readonly failed: number; readonly errored: number }[];
  /** The most common first, with how many submissions had each. */
  readonly faults: readonly { readonly fault: string; readonly count: number; readonly example: string }[];
}

export function summaryOf({ tests }: Assignment, entries: readonly Entry[]): Summary {
  const graded = entries.flatMap(({ label, grade }) => (grade ? { label, grade } : []));
  const count = (index: number, status: string): number =>
    graded.filter(({ grade }) => grade.tests[index].status === status).length;
  const faults = new Map<string, string[]>();
  for (const { label, grade } of graded) {
    for (const fault of faultsOf(grade)) faults.set(fault, [...(faults.get(fault) ?? []), label]);
  }
  const scores = graded.map(({ grade }) => grade.score).sort((a, b) => a - b);
  const median = (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  const perfect = graded.filter(({ grade }) => !grade.tests.some(isMiss)).length;
  const figures =
    ` Mean ${formatNumber(total(scores) / scores.length)} and median ${formatNumber(median)}, ` +
    `out of ${total(tests.map(({ points }) => points))}; ${perfect} passed every test.`;
  return {
    headline: `Graded ${graded.length} of ${counted(entries.length, "submission")}.${graded.length > 0 ? figures : ""}`,
    tests: tests
      .map(({ name }, index) => ({ name, failed: count(index, "failed"), errored: count(index, "errored") }))
      .sort((a, b) => b.failed + b.errored - a.failed - a.errored),
    faults: [...faults]
      .map(([fault, labels]) => ({ fault, count: labels.length, example: labels[0] }))
      .sort((a, b) => b.count - a.count),
  };
}

function statusOf(grade: Grade | undefined): string {
  if (!grade) return "not graded";
  return grade.tests.every(({ fault }) => fault === "missing") ? "missing" : "graded";
}

function faultsOf({ tests }: Grade): string[] {
  return [...new Set(tests.flatMap(({ fault }) => fault ?? []))];
}
