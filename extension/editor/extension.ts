import * as vscode from "vscode";
import { newScenario } from "./new-scenario";
import { showProblems } from "./problems";
import { keepTracesThroughRenames } from "./renames";
import { showResults } from "./results";
import { Runs } from "./runs";
import { TraceTabs } from "./trace-tabs";
import { registerTraceView } from "./trace-view";

export function activate(context: vscode.ExtensionContext): void {
  const ours = (path: string): vscode.Uri => vscode.Uri.joinPath(context.extensionUri, path);
  const runs = new Runs(ours("dist/worker.js").fsPath);
  const traceTabs = new TraceTabs(context.workspaceState);
  context.subscriptions.push(
    runs,
    traceTabs,
    keepTracesThroughRenames(),
    registerTraceView(runs, ours("dist/webview")),
    showProblems(runs),
    showResults(runs),
    vscode.commands.registerCommand("weatherPanel.openTrace", (scenario?: vscode.Uri) => traceTabs.open(scenario)),
    vscode.commands.registerCommand("weatherPanel.newScenario", (folder?: vscode.Uri) =>
      newScenario(ours("examples"), folder),
    ),
  );
}
