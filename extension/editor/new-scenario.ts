// "New Scenario": copies one of the examples into the user's folder, under a name that is not taken.
import { applyEdits, modify, parse } from "jsonc-parser";
import * as vscode from "vscode";
import { decodeText } from "../node/files";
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
  const folder = example && (chosenFolder ?? (await askForFolder()));
  if (!folder) return;

  const taken = new Set((await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase()));
  const edit = new vscode.WorkspaceEdit();
  let { text } = example;
  if (example.table) {
    const name = freeName(example.table.replace(/\.csv$/, ""), ".csv", taken);
    const contents = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(examples, example.table));
    edit.createFile(vscode.Uri.joinPath(folder, name), { contents });
    text = applyEdits(text, modify(text, ["table", "file"], name, {}));
  }
  const scenario = vscode.Uri.joinPath(folder, freeName(example.stem, SCENARIO_SUFFIX, taken));
  // Unlike `fs.writeFile`, this fails if the file has appeared in the meantime.
  edit.createFile(scenario, { contents: new TextEncoder().encode(text) });
  if (await vscode.workspace.applyEdit(edit))
    await vscode.commands.executeCommand("vscode.open", scenario, { preview: false });
  else
    void vscode.window.showErrorMessage(`Cannot create ${scenario.fsPath}. Check that its folder can be written to.`);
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

async function askForFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const title = "Choose a folder for the new scenario";
  if (folders.length === 1) return folders[0].uri;
  if (folders.length > 1) return (await vscode.window.showWorkspaceFolderPick({ placeHolder: title }))?.uri;
  return (await vscode.window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true }))?.[0];
}

/** `taken` is in lower case, since many file systems ignore case. */
function freeName(stem: string, suffix: string, taken: ReadonlySet<string>): string {
  let name = stem + suffix;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}${suffix}`;
  return name;
}
