import * as vscode from "vscode";
import { activeScenario, allTabs, columnBeside, openTraceIn, tabOf, textIn, traceIn } from "./scenarios";

/** One gesture, such as closing all editors or moving a tab, arrives as several events. */
const SETTLE_MS = 80;
/** Those of opening a file come close together, and its trace is being waited for. */
const SETTLE_OPENING_MS = 20;
const DISMISSED = "dismissedTraces";

/** Keeps the active scenario's trace beside its text, in place of the trace before. */
export class TraceTabs implements vscode.Disposable {
  /** Scenarios whose trace the user closed while keeping the text. */
  private readonly dismissed: Set<string>;
  /** Scenarios that had a trace when the tabs were last at rest. */
  private traced = shown(traceIn);
  /** There were traces and nothing else. */
  private onlyTraces = false;
  /** A scenario whose text has been opened since the tabs were last at rest. Its column need not be the active one. */
  private arrived: vscode.Uri | undefined;
  /** The scenario whose trace had the focus when the tabs were last at rest. */
  private focused: vscode.Uri | undefined;
  private timer: NodeJS.Timeout | undefined;
  private queue = Promise.resolve();
  private readonly listeners: vscode.Disposable;

  constructor(private readonly memory: vscode.Memento) {
    this.onlyTraces = allAreTraces();
    // A reload keeps a trace closed; a scenario that was put away altogether starts afresh.
    const texts = shown(textIn);
    this.dismissed = new Set(memory.get<string[]>(DISMISSED, []).filter((scenario) => texts.has(scenario)));
    this.listeners = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
        this.arrived = opened.map(textIn).find(Boolean) ?? this.arrived;
        this.onlyTraces ||= allAreTraces();
        this.schedule();
      }),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.schedule()),
    );
    this.schedule();
  }

  /** Shows the trace of this scenario, by default the active one. */
  async open(scenario = activeScenario()): Promise<void> {
    if (scenario) return this.inTurn(() => this.show(scenario));
    void vscode.window.showInformationMessage('Open a .panel.json file first, or run "Weather Panel: New Scenario".');
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.inTurn(() => this.follow()), this.arrived ? SETTLE_OPENING_MS : SETTLE_MS);
  }

  /** Changes tabs one task at a time, so that what we close is never taken for the user's doing. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }

  private async follow(): Promise<void> {
    this.noteDismissals();
    await this.keepTextOffItsTrace();
    await this.keepTextOnTheLeft();
    const inFront = this.arrived && tabOf(this.arrived, textIn)?.isActive ? this.arrived : undefined;
    this.arrived = undefined;
    const scenario = textIn(vscode.window.tabGroups.activeTabGroup.activeTab) ?? inFront;
    if (!scenario || this.dismissed.has(scenario.toString())) return;
    if (!vscode.workspace.getConfiguration("weatherPanel", scenario).get("openTraceAutomatically")) return;
    const trace = tabOf(scenario, traceIn);
    // A trace comes to the front of other traces, but never of something else that the user put there.
    if (trace && (trace.isActive || !traceIn(trace.group.activeTab))) return;
    await this.show(scenario);
    await this.closeTracesBehind(scenario);
  }

  private noteDismissals(): void {
    const traced = shown(traceIn);
    const texts = shown(textIn);
    // A text that was closed with its trace and opened again at once was not kept.
    texts.delete(String(this.arrived));
    for (const scenario of this.traced) if (texts.has(scenario)) this.dismissed.add(scenario);
    for (const scenario of traced) this.dismissed.delete(scenario);
    this.traced = traced;
    void this.memory.update(DISMISSED, [...this.dismissed]);
  }

  /** The lock on a trace's column does not keep out the same file's text, which the editor takes to be open there. */
  private async keepTextOffItsTrace(): Promise<void> {
    const { activeTab, tabs, viewColumn } = vscode.window.tabGroups.activeTabGroup;
    const scenario = this.focused;
    this.focused = traceIn(activeTab);
    const isIt = (other: vscode.Uri | undefined): boolean => other?.toString() === scenario?.toString();
    if (!scenario || !isIt(this.arrived) || !isIt(textIn(activeTab)) || !tabs.map(traceIn).some(isIt)) return;
    const texts = (): vscode.Tab[] => allTabs().filter((tab) => isIt(textIn(tab)));
    const isOver = (tab: vscode.Tab): boolean => tab.group.viewColumn === viewColumn;
    const home = texts().find((tab) => !isOver(tab))?.group.viewColumn ?? columnBeside(viewColumn);
    await vscode.commands.executeCommand("vscode.open", scenario, { viewColumn: home });
    await vscode.window.tabGroups.close(texts().filter(isOver), true);
  }

  /** When a trace has outlived its text, the editor opens the next text in a new column on its right. */
  private async keepTextOnTheLeft(): Promise<void> {
    if (!this.onlyTraces || allTabs().every(traceIn)) return;
    this.onlyTraces = false;
    // By what the columns hold, since the new one need not have the focus.
    const tabsIn = (column: vscode.ViewColumn): vscode.Tab[] =>
      allTabs().filter((tab) => tab.group.viewColumn === column);
    const [left, right] = [vscode.ViewColumn.One, vscode.ViewColumn.Two].map(tabsIn);
    if (left.length === 0 || !left.every(traceIn) || !right.some(textIn)) return;
    await vscode.commands.executeCommand("workbench.action.focusSecondEditorGroup");
    await vscode.commands.executeCommand("workbench.action.moveActiveEditorGroupLeft");
  }

  private async show(scenario: vscode.Uri): Promise<void> {
    const textColumn = (tabOf(scenario, textIn)?.group ?? vscode.window.tabGroups.activeTabGroup).viewColumn;
    const others = allTabs().filter((tab) => traceIn(tab) && tab.group.viewColumn !== textColumn);
    const own = others.find((tab) => String(traceIn(tab)) === scenario.toString());
    const viewColumn = (own ?? others[0])?.group.viewColumn ?? columnBeside(textColumn);
    await openTraceIn(viewColumn, scenario);
    this.traced.add(scenario.toString());
  }

  /** Spares pinned traces, and those of unsaved text: closing one would ask whether to save. */
  private async closeTracesBehind(scenario: vscode.Uri): Promise<void> {
    const tabs = tabOf(scenario, traceIn)?.group.tabs ?? [];
    const behind = tabs.filter((tab) => traceIn(tab) && !tab.isActive && !tab.isPinned && !tab.isDirty);
    for (const tab of behind) this.traced.delete(String(traceIn(tab)));
    await vscode.window.tabGroups.close(behind, true);
  }
}

function shown(shownIn: typeof textIn): Set<string> {
  return new Set(allTabs().flatMap((tab) => shownIn(tab)?.toString() ?? []));
}

function allAreTraces(): boolean {
  const tabs = allTabs();
  return tabs.length > 0 && tabs.every(traceIn);
}
