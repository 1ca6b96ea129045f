import { type Finding, Rejection } from "../../core/scenario/problem";
import { parseTable } from "../../core/scenario/table/read-table";
import type { Table, TableRequest } from "../../core/scenario/table/table";

export const COSTS = { key: "costs", outcome: undefined } as const;

/** Synthetic. */
export const CLEAN = "date,Inès,Omar,rain\n2027-05-01,0.7,0.35,1\n2027-05-02,0.07,0.5,0\n2027-05-03,0.9,0.125,1\n";

export function read(text: string, request: Partial<TableRequest> = {}): Table {
  return parseTable(text, { key: "table", file: "days.csv", outcome: "rain", ...request });
}

/** With plain arrays, and the notes' messages. */
export function plain(text: string, request: Partial<TableRequest> = {}) {
  const { experts, values, outcomes, labels, lines, notes } = read(text, request);
  const messages = notes.map(({ message }) => message);
  return { experts, values: [...values], outcomes: [...outcomes], labels, lines: [...lines], notes: messages };
}

/** The first finding, with the text that its span covers. */
export function refusal(text: string, request: Partial<TableRequest> = {}): Finding & { marked?: string } {
  try {
    read(text, request);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { ...error.findings[0], marked: marked(text, error.findings[0]) };
  }
  throw new Error("The table was accepted.");
}

export function marked(text: string, { cause }: Finding): string | undefined {
  if (!cause) return undefined;
  const { line, column, endLine, endColumn } = cause.span;
  const lines = text
    .replace(/^\uFEFF+/, "")
    .split(/\r\n?|\n/)
    .slice(line - 1, endLine);
  return lines
    .map((part, at) => part.slice(at === 0 ? column - 1 : 0, at === lines.length - 1 ? endColumn - 1 : undefined))
    .join("\n");
}
