// Where users' programs fail or part from their references, as diagnostics.
import * as vscode from "vscode";
import type { Place } from "../../core/programs/protocol";
import { namesFor } from "../../core/text/arms";
import { tellDifference, tellFailure } from "../../core/text/programs";
import type { Overview } from "../../core/trace/source";
import type { Runs } from "./runs";
import { lineOf, rangeOf } from "./scenarios";

type Entry = [vscode.Uri, vscode.Diagnostic[]];

export function showFaults(runs: Runs): vscode.Disposable {
  // One for each scenario, since several may run the same file.
  const collections = new Map<vscode.TextDocument, vscode.DiagnosticCollection>();
  const listener = runs.onDidChange((document) => {
    const run = runs.of(document);
    const status = run?.current;
    // A stale trace has the places of another text, and the editor moves the marks that are there.
    if (run && (!status || status.stale || status.progress !== null)) return;
    collections.get(document)?.dispose();
    collections.delete(document);
    const entries = status?.overview ? entriesFor(status.overview, document.uri) : [];
    if (entries.length === 0) return;
    const collection = vscode.languages.createDiagnosticCollection();
    collection.set(entries);
    collections.set(document, collection);
  });
  return new vscode.Disposable(() => vscode.Disposable.from(listener, ...collections.values()).dispose());
}

function entriesFor({ learners, experts }: Overview, scenario: vscode.Uri): Entry[] {
  const { Error: error, Warning: warning } = vscode.DiagnosticSeverity;
  const entries: Entry[] = [];
  const add = (file: vscode.Uri, range: vscode.Range, message: string, severity: vscode.DiagnosticSeverity): void => {
    // A world's program fails in each learner's run.
    if (entries.some(([, [other]]) => other.message === message && other.range.isEqual(range))) return;
    const diagnostic = new vscode.Diagnostic(range, message, severity);
    diagnostic.source = "Weather Panel";
    entries.push([file, [diagnostic]]);
  };
  for (const { span, failure, program, bandit } of learners) {
    const at = (place: Place | null): [vscode.Uri, vscode.Range] =>
      place ? [vscode.Uri.file(place.file), lineOf(place)] : [scenario, rangeOf(span)];
    if (failure) add(...at(failure.place), tellFailure(failure), error);
    if (program?.difference) {
      const message = `${tellDifference(program.difference, namesFor({ bandit }, experts))} ${program.diagnosis?.message ?? ""}`;
      add(...at(program.place), message.trim(), warning);
    }
  }
  return entries;
}
