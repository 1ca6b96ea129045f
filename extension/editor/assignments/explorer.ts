import * as vscode from "vscode";
import { Runner, type RunnerServices } from "./runner";
import { DEBUGGABLE, itemFor, showAssignment } from "./test-tree";

/**
 * The controller comes with the first assignment: it would otherwise add a Testing view to any window with JSON in it.
 */
export function showTests(services: RunnerServices): vscode.Disposable {
  const { catalogue } = services;
  let controller: vscode.TestController | undefined;
  return vscode.Disposable.from(
    catalogue.onDidChange((uri) => {
      const assignment = catalogue.at(uri);
      controller ??= controllerFor(services);
      if (assignment) showAssignment(controller, assignment);
      else controller.items.delete(uri.toString());
    }),
    catalogue.onDidOutdate(({ assignment, tests }) => {
      const root = controller?.items.get(assignment.uri.toString());
      if (root) controller?.invalidateTestResults(tests.flatMap((test) => itemFor(root, test) ?? []));
    }),
    new vscode.Disposable(() => controller?.dispose()),
  );
}

function controllerFor(services: RunnerServices): vscode.TestController {
  const { catalogue } = services;
  const controller = vscode.tests.createTestController("weatherPanel", "Weather Panel");
  const runner = new Runner(controller, services);
  const run = runner.run.bind(runner);
  controller.createRunProfile("Run", vscode.TestRunProfileKind.Run, run, true);
  controller.createRunProfile("Debug", vscode.TestRunProfileKind.Debug, run, true, DEBUGGABLE);
  controller.resolveHandler = (item) => item?.uri && catalogue.at(item.uri)?.load();
  controller.refreshHandler = () => catalogue.discover();
  return controller;
}
