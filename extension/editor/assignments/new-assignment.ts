// "New Assignment": copies a working one into a folder whose name is not taken.
import * as vscode from "vscode";
import { askForFolder, freeNames } from "../new-files";
import type { Grader } from "./grader";

const TEMPLATES = [
  {
    label: "The Weather Panel",
    detail: "Two questions and a station to write, with starters and solutions in Python and TypeScript",
    template: "the-weather-panel",
    stem: "the-weather-panel",
  },
  {
    label: "Blank",
    detail: "One test of regret, with a starter and a solution in Python",
    template: "blank",
    stem: "homework",
  },
] as const;

export async function newAssignment(grader: Grader, chosenFolder?: vscode.Uri): Promise<void> {
  const choice = await vscode.window.showQuickPick(TEMPLATES, {
    title: "New Assignment",
    placeHolder: "Choose one to start from",
  });
  const folder = choice && (chosenFolder ?? (await askForFolder("Choose where to put the assignment's folder")));
  if (!folder) return;
  if (folder.scheme !== "file") throw new Error("An assignment needs a folder on disk. Open one, and try again.");
  const [name] = await freeNames(folder, choice.stem, "");
  const file = await grader.ask((calls) => calls.create(vscode.Uri.joinPath(folder, name).fsPath, choice.template));
  await vscode.commands.executeCommand("vscode.open", vscode.Uri.file(file), { preview: false });
}
