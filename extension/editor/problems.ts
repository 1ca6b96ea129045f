// A file's problems, as diagnostics and quick fixes.
import * as vscode from "vscode";
import type { Problem } from "../../core/scenario/problem";
import { namedFile } from "./named-files";
import type { Runs } from "./runs";
import { rangeOf, SCENARIOS } from "./scenarios";

export function showProblems(runs: Runs): vscode.Disposable {
  return publishProblems(
    SCENARIOS,
    (listener) => runs.onDidChange(({ uri }) => listener(uri)),
    (scenario) => {
      const run = runs.at(scenario);
      return run ? run.current?.problems : [];
    },
  );
}

/** `problemsIn` gives undefined while the file's text has not been checked. */
export function publishProblems(
  files: vscode.DocumentSelector,
  onDidChange: vscode.Event<vscode.Uri>,
  problemsIn: (file: vscode.Uri) => readonly Problem[] | undefined,
): vscode.Disposable {
  const diagnostics = vscode.languages.createDiagnosticCollection();
  return vscode.Disposable.from(
    diagnostics,
    onDidChange((file) => {
      // The editor's JSON support reports bad syntax, and our schema leaves everything else to us.
      const ours = problemsIn(file)?.filter((problem) => problem.code !== "syntax");
      if (ours)
        diagnostics.set(
          file,
          ours.map((problem) => diagnosticOf(problem, file)),
        );
    }),
    vscode.languages.registerCodeActionsProvider(
      files,
      {
        provideCodeActions: ({ uri }, range) =>
          problemsIn(uri)
            ?.filter((problem) => rangeOf(problem.span).intersection(range))
            .flatMap((problem) => quickFixFor(problem, uri) ?? []),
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
