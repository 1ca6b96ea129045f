// Wires assignments into the editor.
import * as vscode from "vscode";
import { plain } from "../plain";
import { publishProblems } from "../problems";
import type { Python } from "../python";
import type { TraceTabs } from "../trace-tabs";
import { allowCommentsInAnswers } from "./answers";
import type { Assignment } from "./assignment";
import { ASSIGNMENTS, Catalogue } from "./catalogue";
import { showTests } from "./explorer";
import { Grader, obstacleTo } from "./grader";
import { gradeClass, makeAutograder, makeHandout } from "./instructor";
import { newAssignment } from "./new-assignment";
import type { RunnerServices } from "./runner";
import { TestTraces } from "./test-traces";

interface Services extends Pick<RunnerServices, "approvals" | "cues" | "dayDebugger"> {
  readonly python: Python;
  readonly traceTabs: TraceTabs;
}

export function offerAssignments(workerScript: string, services: Services): vscode.Disposable {
  const grader = new Grader(workerScript, services.python);
  const catalogue = new Catalogue(grader);
  const traces = new TestTraces(catalogue, services.cues, services.traceTabs);
  const discovered = catalogue.discover();
  return vscode.Disposable.from(
    grader,
    catalogue,
    traces,
    showTests({ ...services, catalogue, grader, traces }),
    publishProblems({ pattern: ASSIGNMENTS }, catalogue.onDidChange, (uri) => {
      const assignment = catalogue.at(uri);
      return assignment ? assignment.problems : [];
    }),
    allowCommentsInAnswers(catalogue),
    command("newAssignment", (folder) => newAssignment(grader, folder)),
    ...Object.entries({ makeHandout, makeAutograder, gradeClass }).map(([name, act]) =>
      command(name, async (uri) => {
        await discovered;
        const assignment = uri ? catalogue.add(uri) : await choose(catalogue);
        if (!assignment) return;
        const obstacle = obstacleTo(assignment.uri);
        if (obstacle) throw new Error(obstacle);
        await act(grader, assignment);
      }),
    ),
  );
}

function command(name: string, act: (uri?: vscode.Uri) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(`weatherPanel.${name}`, (uri?: vscode.Uri) =>
    act(uri).catch((error: Error) => {
      if (!(error instanceof vscode.CancellationError)) void vscode.window.showErrorMessage(plain(error.message));
    }),
  );
}

/** The one being edited, the only one, or the user's choice. */
async function choose(catalogue: Catalogue): Promise<Assignment | undefined> {
  const { all } = catalogue;
  const active = vscode.window.activeTextEditor?.document.uri;
  const evident = (active && catalogue.at(active)) ?? (all.length === 1 ? all[0] : undefined);
  if (evident) return evident;
  if (all.length === 0) throw new Error('Open an .assignment.json file first, or run "Weather Panel: New Assignment".');
  const choices = all.map((assignment) => ({
    label: plain(vscode.workspace.asRelativePath(assignment.uri)),
    assignment,
  }));
  return (await vscode.window.showQuickPick(choices, { placeHolder: "For which assignment?" }))?.assignment;
}
