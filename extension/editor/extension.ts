import * as vscode from "vscode";
import type { Position } from "../../webview/state/position";
import { Approvals } from "./approvals";
import { offerAssignments } from "./assignments/assignments";
import { AutoSave } from "./auto-save";
import { offerCounterexamples } from "./counterexample";
import { Cues } from "./cues";
import { offerDebugging } from "./debug-command";
import { DayDebugger } from "./debug-day";
import { showFaults } from "./faults";
import { scenarioFromTable } from "./from-table";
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
import { offerWalkthrough } from "./walkthrough";

export function activate(context: vscode.ExtensionContext): void {
  const ours = (path: string): vscode.Uri => vscode.Uri.joinPath(context.extensionUri, path);
  const services = { approvals: new Approvals(context.workspaceState), autoSave: new AutoSave(), python: new Python() };
  const runs = new Runs(ours("dist/worker.js").fsPath, services);
  const cues = new Cues();
  const positions = new Map<string, Position>();
  const dayDebugger = new DayDebugger(ours("dist"), services.python);
  const traceTabs = new TraceTabs(context.workspaceState);
  context.subscriptions.push(
    services.autoSave,
    services.python,
    runs,
    cues,
    traceTabs,
    dayDebugger,
    keepTracesThroughRenames(),
    registerTraceView(runs, cues, positions, ours("dist/webview")),
    showProblems(runs),
    showResults(runs),
    showFaults(runs),
    offerToRunPrograms(runs),
    offerDebugging(runs, cues, positions, dayDebugger),
    offerAssignments(ours("dist/cli.js").fsPath, { ...services, cues, traceTabs, dayDebugger }),
    offerCounterexamples(runs, traceTabs, cues),
    offerWalkthrough(context, runs, traceTabs, services.python),
    vscode.commands.registerCommand("weatherPanel.openTrace", (scenario?: vscode.Uri) => traceTabs.open(scenario)),
    vscode.commands.registerCommand("weatherPanel.newScenario", (folder?: vscode.Uri) =>
      newScenario(ours("examples"), folder),
    ),
    vscode.commands.registerCommand("weatherPanel.scenarioFromTable", (table?: vscode.Uri) =>
      scenarioFromTable(ours("dist/survey-worker.js").fsPath, table),
    ),
    vscode.commands.registerCommand("weatherPanel.newLearner", (folder?: vscode.Uri) =>
      newLearner(ours("examples/starters"), traceTabs, folder),
    ),
  );
}
