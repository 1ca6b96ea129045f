// "New Learner": writes a starter and a scenario for it, and opens the starter beside its trace.
import { applyEdits, modify } from "jsonc-parser";
import * as vscode from "vscode";
import { decodeText } from "../node/files";
import { askForFolder, createFiles, freeNames } from "./new-files";
import { SCENARIO_SUFFIX, tabOf, textIn } from "./scenarios";
import type { TraceTabs } from "./trace-tabs";

const STEM = "learner";
export const LANGUAGES = [
  { label: "Python", description: "needs Python 3.8 or later", suffix: ".py" },
  { label: "TypeScript", description: "needs nothing installed", suffix: ".ts" },
  { label: "JavaScript", description: "needs nothing installed", suffix: ".js" },
];

/** Gives its suffix. `among` narrows the choice. */
export async function askForLanguage(title: string, among?: readonly string[]): Promise<string | undefined> {
  const choices = LANGUAGES.filter(({ suffix }) => among?.includes(suffix) ?? true);
  // The walkthrough takes the focus back after its button is pressed.
  const options = { title, placeHolder: "Choose a language", ignoreFocusOut: true };
  return (await vscode.window.showQuickPick(choices, options))?.suffix;
}

export async function newLearner(starters: vscode.Uri, traceTabs: TraceTabs, chosenFolder?: vscode.Uri): Promise<void> {
  const language = await askForLanguage("New Learner");
  const folder = language && (chosenFolder ?? (await askForFolder("Choose a folder for the new learner")));
  if (!folder) return;

  const suffixes = [language, SCENARIO_SUFFIX];
  const [code, text] = await Promise.all(
    suffixes.map(async (suffix) =>
      decodeText(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(starters, STEM + suffix))),
    ),
  );
  const [codeName, scenarioName] = await freeNames(folder, STEM, ...suffixes);
  const named = applyEdits(text, modify(text, ["learners", 0, "file"], codeName, {}));
  if (!(await createFiles(folder, { [codeName]: code, [scenarioName]: named }))) return;

  const scenario = vscode.Uri.joinPath(folder, scenarioName);
  await vscode.commands.executeCommand("vscode.open", scenario, { preview: false });
  await traceTabs.open(scenario);
  const viewColumn = tabOf(scenario, textIn)?.group.viewColumn;
  await vscode.window.showTextDocument(vscode.Uri.joinPath(folder, codeName), { viewColumn, preview: false });
}
