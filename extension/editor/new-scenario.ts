// "New Scenario": copies one of the examples into the user's folder, under a name that is not taken.
import { applyEdits, modify, parse } from "jsonc-parser";
import * as vscode from "vscode";
import { decodeText } from "../node/files";
import { askForFolder, createFiles, freeNames } from "./new-files";
import { SCENARIO_SUFFIX } from "./scenarios";

interface Example extends vscode.QuickPickItem {
  /** Its file's name, without the number that orders it and without the suffix. */
  readonly stem: string;
  readonly text: string;
  /** The CSV file beside it, if it names one. */
  readonly table: string | undefined;
}

export async function newScenario(examples: vscode.Uri, chosenFolder?: vscode.Uri): Promise<void> {
  const example = await vscode.window.showQuickPick(readExamples(examples), {
    title: "New Scenario",
    placeHolder: "Choose an example to start from",
    matchOnDetail: true,
  });
  const folder = example && (chosenFolder ?? (await askForFolder("Choose a folder for the new scenario")));
  if (!folder) return;

  const [name] = await freeNames(folder, example.stem, SCENARIO_SUFFIX);
  const files: Record<string, string | Uint8Array> = { [name]: example.text };
  if (example.table) {
    const [table] = await freeNames(folder, example.table.replace(/\.csv$/, ""), ".csv");
    files[table] = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(examples, example.table));
    files[name] = applyEdits(example.text, modify(example.text, ["table", "file"], table, {}));
  }
  if (await createFiles(folder, files))
    await vscode.commands.executeCommand("vscode.open", vscode.Uri.joinPath(folder, name), { preview: false });
}

async function readExamples(folder: vscode.Uri): Promise<Example[]> {
  const names = (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name);
  return Promise.all(
    names
      .filter((name) => name.endsWith(SCENARIO_SUFFIX))
      .sort()
      .map(async (name) => {
        const text = decodeText(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, name)));
        const { title, description, table } = parse(text);
        const stem = name.slice(0, -SCENARIO_SUFFIX.length).replace(/^\d+-/, "");
        return { label: title, detail: description, stem, text, table: table?.file };
      }),
  );
}
