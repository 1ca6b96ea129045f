// A missed test, as the editor shows it.
import * as vscode from "vscode";
import { type Part, partsOf } from "../../../core/grading/reports/account";
import type { TestResult } from "../../../core/grading/result";
import { capital } from "../../../core/text/capital";
import { formatCount } from "../../../core/text/numbers";
import { escaped } from "../plain";
import { lineOf, rangeOf } from "../scenarios";
import { OPEN_RUN, runAddress } from "./test-traces";

/** The first line is repeated beside the code, and a peek shows little, so the result and the link come first. */
export function messageFor(result: TestResult, assignment: vscode.Uri): vscode.TestMessage {
  const { message, run, day = 1, place, span } = result;
  const markdown = new vscode.MarkdownString(`${escaped(message.replace(/^cost\b/, capital))}\n\n`);
  markdown.isTrusted = { enabledCommands: [OPEN_RUN] };
  if (run) {
    const query = encodeURIComponent(JSON.stringify([runAddress(assignment, result.name, run).query, day]));
    const link = `command:${OPEN_RUN}?${query}`;
    markdown.appendMarkdown(
      `**[Open the trace on day ${formatCount(day)}](${link} "Open the trace of this run")**\n\n`,
    );
  }
  const parts = partsOf(result).filter(({ label }) => label !== "Result" && label !== "At");
  for (const part of parts.sort((a, b) => Number(a.quoted ?? false) - Number(b.quoted ?? false)))
    append(markdown, part);

  const shown = new vscode.TestMessage(markdown);
  shown.location = place
    ? new vscode.Location(vscode.Uri.file(place.file), lineOf(place))
    : new vscode.Location(assignment, rangeOf(span));
  return shown;
}

function append(markdown: vscode.MarkdownString, { label, text, quoted }: Part): void {
  markdown.appendMarkdown(`**${label}:** ${quoted ? "" : escaped(text)}\n\n`);
  if (quoted) markdown.appendCodeblock(text, "plaintext");
}
