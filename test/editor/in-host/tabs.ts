import assert from "node:assert/strict";
import * as vscode from "vscode";
import { twoWhoDisagree } from "../scenarios";
import { allTabs, aWhile, command, create, open, seeTabs, type Tests } from "./user";

function scenarios(...names: string[]): vscode.Uri[] {
  return create(Object.fromEntries(names.map((name) => [`${name}.panel.json`, twoWhoDisagree(name)])));
}

async function openWithTrace(name: string): Promise<vscode.Uri> {
  const [scenario] = scenarios(name);
  await open(scenario, false);
  await seeTabs([name], [`trace ${name}`]);
  return scenario;
}

export const tabs: Tests = {
  async "opening a scenario shows its trace beside it, and leaves the focus in the text"() {
    const scenario = await openWithTrace("a");
    await aWhile();
    assert.equal(vscode.window.activeTextEditor?.document.uri.path, scenario.path);
  },

  async "one trace follows the active scenario, however many texts stay open"() {
    const [a, b, c] = scenarios("a", "b", "c");
    for (const scenario of [a, b, c]) await open(scenario, false);
    await seeTabs(["a", "b", "c"], ["trace c"]);
    await open(a);
    await seeTabs(["a", "b", "c"], ["trace a"]);
    await open(c);
    await seeTabs(["a", "b", "c"], ["trace c"]);
  },

  async "a trace that has outlived its text gives way to the next"() {
    await openWithTrace("a");
    await vscode.window.tabGroups.close(allTabs()[0]);
    await seeTabs(["trace a"]);
    await aWhile();
    await command("vscode.open", scenarios("b")[0]);
    await seeTabs(["b"], ["trace b"]);
  },

  async "the trace follows a text that opens while the trace keeps the focus"() {
    await openWithTrace("a");
    await command("workbench.action.focusSecondEditorGroup");
    await vscode.window.showTextDocument(scenarios("b")[0], { viewColumn: vscode.ViewColumn.One, preserveFocus: true });
    await command("workbench.action.focusSecondEditorGroup");
    await seeTabs(["a", "b"], ["trace b"]);
  },

  async "a pinned trace is kept"() {
    await openWithTrace("a");
    await command("workbench.action.focusSecondEditorGroup");
    await command("workbench.action.pinEditor");
    await open(scenarios("b")[0]);
    await seeTabs(["a", "b"], ["trace a", "trace b"]);
  },

  async "a scenario that is closed and opened again at once has its trace"() {
    const a = await openWithTrace("a");
    await aWhile();
    await command("workbench.action.closeAllEditors");
    await open(a, false);
    await seeTabs(["a"], ["trace a"]);
  },

  async "a closed trace stays closed until it is asked for"() {
    const a = await openWithTrace("a");
    await vscode.window.tabGroups.close(allTabs()[1]);
    await aWhile();
    await seeTabs(["a"]);
    await open(scenarios("b")[0]);
    await seeTabs(["a", "b"], ["trace b"]);
    await open(a);
    await aWhile();
    await seeTabs(["a", "b"], ["trace b"]);
    await command("weatherPanel.openTrace");
    await seeTabs(["a", "b"], ["trace b", "trace a"]);
  },

  async "closing all editors does not dismiss a trace"() {
    const scenario = await openWithTrace("a");
    await command("workbench.action.closeAllEditors");
    await aWhile();
    await open(scenario);
    await seeTabs(["a"], ["trace a"]);
  },

  async "a diff stays text"() {
    await command("vscode.diff", ...scenarios("a", "b"));
    await aWhile();
    await seeTabs(["diff"]);
  },

  async "a setting leaves the trace to the command"() {
    const settings = vscode.workspace.getConfiguration("weatherPanel");
    await settings.update("openTraceAutomatically", false, vscode.ConfigurationTarget.Workspace);
    try {
      await open(scenarios("a")[0]);
      await aWhile();
      await seeTabs(["a"]);
      await command("weatherPanel.openTrace");
      await seeTabs(["a"], ["trace a"]);
    } finally {
      await settings.update("openTraceAutomatically", undefined, vscode.ConfigurationTarget.Workspace);
    }
  },
};
