// A run's problems, as diagnostics and quick fixes.
import * as vscode from "vscode";
import type { Problem } from "../../core/scenario/problem";
import { namedFile } from "./named-files";
import type { Runs } from "./runs";
import { rangeOf, SCENARIOS } from "./scenarios";

export function showProblems(runs: Runs): vscode.Disposable {
  const diagnostics = vscode.languages.createDiagnosticCollection("weather-panel");
  return vscode.Disposable.from(
    diagnostics,
    runs.onDidChange((document) => {
      const run = runs.of(document);
      if (!run) return diagnostics.delete(document.uri);
      // The editor's JSON support reports bad syntax, and our schema leaves everything else to us.
      const ours = run.current?.problems.filter((problem) => problem.code !== "syntax");
      if (ours)
        diagnostics.set(
          document.uri,
          ours.map((problem) => diagnosticOf(problem, document.uri)),
        );
    }),
    vscode.languages.registerCodeActionsProvider(
      SCENARIOS,
      {
        provideCodeActions: (document, range) =>
          runs
            .of(document)
            ?.current?.problems.filter((problem) => rangeOf(problem.span).intersection(range))
            .flatMap((problem) => quickFixFor(problem, document.uri) ?? []),
      },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}

function diagnosticOf({ span, message, severity, cause }: Problem, scenario: vscode.Uri): vscode.Diagnostic {
  const { Error: error, Information: note } = vscode.DiagnosticSeverity;
  const diagnostic = new vscode.Diagnostic(rangeOf(span), message, severity === "error" ? error : note);
  diagnostic.source = "Weather Panel";
  if (cause) {
    const place = new vscode.Location(namedFile(scenario, cause.file), rangeOf(cause.span));
    diagnostic.relatedInformation = [new vscode.DiagnosticRelatedInformation(place, "The cause is here.")];
  }
  return diagnostic;
}

function quickFixFor(problem: Problem, scenario: vscode.Uri): vscode.CodeAction | undefined {
  if (problem.replacement === undefined) return undefined;
  const fix = new vscode.CodeAction(`Change to ${problem.replacement}`, vscode.CodeActionKind.QuickFix);
  fix.diagnostics = [diagnosticOf(problem, scenario)];
  fix.isPreferred = true;
  fix.edit = new vscode.WorkspaceEdit();
  fix.edit.replace(scenario, rangeOf(problem.span), problem.replacement);
  return fix;
}
