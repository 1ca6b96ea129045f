import * as vscode from "vscode";
import { Approvals } from "./approvals";
import { AutoSave } from "./auto-save";
import { offerCounterexamples } from "./counterexample";
import { Cues } from "./cues";
import { showFaults } from "./faults";
import { newLearner } from "./new-learner";
import { newScenario } from "./new-scenario";
import { showProblems } from "./problems";
import { Python } from "./python";
import { keepTracesThroughRenames } from "./renames";
import { showResults } from "./results";
import { offerToRunPrograms } from "./run-programs";
import { Runs } from "./runs";
import { TraceTabs } from "./trace-tabs";
import { registerTraceView } from "./trace-view";

export function activate(context: vscode.ExtensionContext): void {
  const ours = (path: string): vscode.Uri => vscode.Uri.joinPath(context.extensionUri, path);
  const services = { approvals: new Approvals(context.workspaceState), autoSave: new AutoSave(), python: new Python() };
  const runs = new Runs(ours("dist/worker.js").fsPath, services);
  const cues = new Cues();
  const traceTabs = new TraceTabs(context.workspaceState);
  context.subscriptions.push(
    services.autoSave,
    services.python,
    runs,
    cues,
    traceTabs,
    keepTracesThroughRenames(),
    registerTraceView(runs, cues, ours("dist/webview")),
    showProblems(runs),
    showResults(runs),
    showFaults(runs),
    offerToRunPrograms(runs),
    offerCounterexamples(runs, traceTabs, cues),
    vscode.commands.registerCommand("weatherPanel.openTrace", (scenario?: vscode.Uri) => traceTabs.open(scenario)),
    vscode.commands.registerCommand("weatherPanel.newScenario", (folder?: vscode.Uri) =>
      newScenario(ours("examples"), folder),
    ),
    vscode.commands.registerCommand("weatherPanel.newLearner", (folder?: vscode.Uri) =>
      newLearner(ours("examples/starters"), traceTabs, folder),
    ),
  );
}
