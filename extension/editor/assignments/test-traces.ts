// The trace of a test's run. Its scenario is made when asked for, so it follows the submission and leaves no file.
import { posix } from "node:path";
import * as vscode from "vscode";
import type { TestRun } from "../../../core/grading/result";
import type { Cues } from "../cues";
import { namedFile } from "../named-files";
import { documentAt, SCENARIO_SUFFIX, TEST_RUN, traceIn } from "../scenarios";
import type { TraceTabs } from "../trace-tabs";
import type { Catalogue } from "./catalogue";

/** Takes an address's query, whose letters survive a link's decoding, and a day. */
export const OPEN_RUN = "weatherPanel.openTestRun";

/** An address's query. It is all that is needed to make the scenario again, as after a reload. */
interface RunName {
  readonly assignment: string;
  readonly test: string;
  readonly scenario: string;
  readonly seed?: number;
}

export function runAddress(assignment: vscode.Uri, test: string, { text, scenario }: TestRun): vscode.Uri {
  const name: RunName = { assignment: assignment.toString(), test, scenario, seed: JSON.parse(text).seed };
  return addressOf(Buffer.from(JSON.stringify(name)).toString("base64url"));
}

function addressOf(query: string): vscode.Uri {
  const { assignment, test, scenario } = nameOf({ query });
  const home = namedFile(vscode.Uri.parse(assignment), scenario);
  const path = posix.join(home.path, "..", test.replace(/[\\/]/g, "-") + SCENARIO_SUFFIX);
  return home.with({ scheme: TEST_RUN, path, query });
}

function nameOf({ query }: Pick<vscode.Uri, "query">): RunName {
  return JSON.parse(Buffer.from(query, "base64url").toString());
}

export class TestTraces implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly cues: Cues,
    private readonly traceTabs: TraceTabs,
  ) {
    this.listeners = vscode.Disposable.from(
      this.changes,
      vscode.workspace.registerTextDocumentContentProvider(TEST_RUN, {
        onDidChange: this.changes.event,
        provideTextDocumentContent: async (address) => {
          const text = await this.textOf(address);
          cues.setOutdated(address, text === undefined);
          return text ?? documentAt(address)?.getText();
        },
      }),
      catalogue.onDidOutdate(({ onDisk }) => {
        for (const { uri } of vscode.workspace.textDocuments)
          if (onDisk && uri.scheme === TEST_RUN) this.changes.fire(uri);
      }),
      vscode.commands.registerCommand(OPEN_RUN, (query: string, day: number) => this.open(addressOf(query), day)),
    );
  }

  /** Beside the student's own file. */
  async open(address: vscode.Uri, day: number): Promise<void> {
    if ((await this.textOf(address)) === undefined)
      return void vscode.window.showInformationMessage("This test or its submission has changed. Run the test again.");
    const { assignment, test } = nameOf(address);
    const work = this.catalogue.at(vscode.Uri.parse(assignment))?.test(test)?.inputs?.work;
    const viewColumn = vscode.window.tabGroups.all.find(({ activeTab }) => !traceIn(activeTab))?.viewColumn;
    const showWork = (): unknown =>
      work && vscode.commands.executeCommand("vscode.open", vscode.Uri.file(work), { viewColumn });
    await showWork();
    this.cues.give(address, { learner: 0, day, stopped: false });
    await this.traceTabs.open(address);
    // The trace's column has become the active one without taking the keyboard, so Save would miss the file.
    await showWork();
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** Undefined if the test has gone, or could not be played now. */
  private async textOf(address: vscode.Uri): Promise<string | undefined> {
    const { test, scenario, seed, assignment: file } = nameOf(address);
    const assignment = this.catalogue.add(vscode.Uri.parse(file));
    await assignment.load();
    const run = assignment.test(test)?.inputs?.run;
    if (run?.scenario !== scenario) return undefined;
    return JSON.stringify({ ...JSON.parse(run.text), ...(seed !== undefined && { seed }) }, null, 2);
  }
}
