// What the editor's parts agree on: which files are scenarios, where they are shown, and how their places are told.
import * as vscode from "vscode";
import type { Place } from "../../core/programs/protocol";
import type { Span } from "../../core/scenario/problem";

export const SCENARIO_SUFFIX = ".panel.json";
export const SCENARIOS: vscode.DocumentSelector = { pattern: `**/*${SCENARIO_SUFFIX}` };
export const TRACE_VIEW = "weatherPanel.trace";
/**
 * Of a scenario that a test has played. It has no file, but its path lies in the folder that its own paths start from.
 */
export const TEST_RUN = "weather-panel-test";

/** Where the scenario lies, for finding the files beside it. */
export function homeOf(scenario: vscode.Uri): vscode.Uri {
  return scenario.scheme === TEST_RUN ? scenario.with({ scheme: "file", query: "" }) : scenario;
}

/** The scenario whose text the tab shows. A diff is not such a tab. */
export function textIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  return input instanceof vscode.TabInputText && input.uri.path.endsWith(SCENARIO_SUFFIX) ? input.uri : undefined;
}

/** The scenario whose trace the tab shows. */
export function traceIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  return input instanceof vscode.TabInputCustom && input.viewType === TRACE_VIEW ? input.uri : undefined;
}

/** That of the active tab or else of a trace in sight, as when the user is in a program's file. */
export function activeScenario(): vscode.Uri | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return (
    textIn(activeTabGroup.activeTab) ?? [activeTabGroup, ...all].map((group) => traceIn(group.activeTab)).find(Boolean)
  );
}

export function documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

export function tabOf(scenario: vscode.Uri, shownIn: typeof textIn): vscode.Tab | undefined {
  const tabs = allTabs().filter((tab) => shownIn(tab)?.toString() === scenario.toString());
  return tabs.find((tab) => tab.isActive) ?? tabs[0];
}

export async function openTraceIn(viewColumn: vscode.ViewColumn, scenario: vscode.Uri): Promise<void> {
  const options: vscode.TextDocumentShowOptions = { viewColumn, preserveFocus: true, preview: false };
  await vscode.commands.executeCommand("vscode.openWith", scenario, TRACE_VIEW, options);
}

/** A column next to this one. A new one is made only if there is no other, so that columns never pile up. */
export function columnBeside(column: vscode.ViewColumn): vscode.ViewColumn {
  return column > 1 && column === vscode.window.tabGroups.all.length ? column - 1 : column + 1;
}

export function rangeOf(span: Span): vscode.Range {
  return new vscode.Range(span.line - 1, span.column - 1, span.endLine - 1, span.endColumn - 1);
}

/** From the place to the end of its line. */
export function lineOf({ line, column = 1 }: Place): vscode.Range {
  return new vscode.Range(line - 1, column - 1, line - 1, Number.MAX_SAFE_INTEGER);
}
