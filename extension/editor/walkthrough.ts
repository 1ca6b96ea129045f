// The walkthrough's buttons. Its files lie in the extension's storage, so it needs no folder and litters none.
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import { Grader } from "./assignments/grader";
import { hasMatch, reach } from "./milestones";
import { askForLanguage, LANGUAGES, newLearner } from "./new-learner";
import { plain } from "./plain";
import type { Python } from "./python";
import type { Runs } from "./runs";
import type { TraceTabs } from "./trace-tabs";

const EXAMPLE = "two-who-disagree.panel.json";
const TEMPLATE = "the-weather-panel";
const READING_MS = 400;
const { fs } = vscode.workspace;
const { joinPath } = vscode.Uri;

export function offerWalkthrough(
  { extension, extensionUri, globalStorageUri }: vscode.ExtensionContext,
  runs: Runs,
  traceTabs: TraceTabs,
  python: Python,
): vscode.Disposable {
  // On the desktop the storage has a scheme of its own, and programs run only beside a `file:`.
  const practice = vscode.Uri.file(joinPath(globalStorageUri, "practice").fsPath);
  const grader = new Grader(joinPath(extensionUri, "dist/cli.js").fsPath, python);
  const steps = {
    async trace(): Promise<void> {
      const scenario = joinPath(practice, EXAMPLE);
      if (!existsSync(scenario.fsPath)) await fs.copy(joinPath(extensionUri, `examples/02-${EXAMPLE}`), scenario);
      await show(scenario);
      await traceTabs.open(scenario);
    },
    async learner(): Promise<void> {
      const scenario = joinPath(practice, "learner.panel.json");
      const code = programIn(practice, "learner");
      if (!code || !existsSync(scenario.fsPath))
        return newLearner(joinPath(extensionUri, "examples/starters"), traceTabs, practice);
      await show(scenario);
      await traceTabs.open(scenario);
      await show(code);
    },
    assignment: () => openAssignment(grader, joinPath(practice, TEMPLATE)),
  };
  return vscode.Disposable.from(
    grader,
    vscode.commands.registerCommand("weatherPanel.getStarted", () => openWalkthrough(`${extension.id}#gettingStarted`)),
    vscode.commands.registerCommand("weatherPanel.practise", async (step: keyof typeof steps) => {
      try {
        await fs.createDirectory(practice);
        await steps[step]();
      } catch (error) {
        const advice = `Delete ${practice.fsPath} to start afresh.`;
        void vscode.window.showErrorMessage(plain(`${(error as Error).message} ${advice}`));
      }
    }),
    runs.onDidChange((document) => {
      const overview = runs.of(document)?.current?.overview;
      if (overview && hasMatch(overview)) reach("matched");
    }),
  );
}

/**
 * The editor reads extensions' walkthroughs only when something first needs them, and shows its own if asked for one
 * too soon. Unticking a step that does not exist starts the reading, and is refused with nothing shown or changed.
 */
async function openWalkthrough(id: string): Promise<void> {
  await vscode.commands.executeCommand("welcome.markStepIncomplete", `${id}#none`).then(undefined, () => {});
  await setTimeout(READING_MS);
  await vscode.commands.executeCommand("workbench.action.openWalkthrough", id);
}

/** Makes it the first time, with the one starter that the user chooses. */
async function openAssignment(grader: Grader, folder: vscode.Uri): Promise<void> {
  if (!existsSync(folder.fsPath)) {
    const language = await askForLanguage("The Weather Panel", [".py", ".ts"]);
    if (!language) return;
    await grader.ask((calls) => calls.create(folder.fsPath, TEMPLATE));
    if (language === ".ts") {
      await fs.rename(joinPath(folder, "typescript/station.ts"), joinPath(folder, "station.ts"));
      await fs.delete(joinPath(folder, "station.py"));
    }
  }
  // An assignment outside the workspace gets its tests when it is opened.
  await vscode.workspace.openTextDocument(joinPath(folder, "weather-panel.assignment.json"));
  const station = programIn(folder, "station");
  for (const file of [joinPath(folder, "answers.json"), station, joinPath(folder, "README.md")])
    if (file) await show(file);
  await vscode.commands.executeCommand("workbench.view.testing.focus");
}

function programIn(folder: vscode.Uri, stem: string): vscode.Uri | undefined {
  return LANGUAGES.map(({ suffix }) => joinPath(folder, stem + suffix)).find(({ fsPath }) => existsSync(fsPath));
}

async function show(file: vscode.Uri): Promise<void> {
  await vscode.commands.executeCommand("vscode.open", file, { preview: false, viewColumn: vscode.ViewColumn.One });
}
