// Makes files in the user's folders, and never over one that is there.
import * as vscode from "vscode";
import { plain } from "./plain";

export async function askForFolder(title: string): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 1) return folders[0].uri;
  if (folders.length > 1) return (await vscode.window.showWorkspaceFolderPick({ placeHolder: title }))?.uri;
  return (await vscode.window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true }))?.[0];
}

/** A name for each suffix, all with the same number if they need one. */
export async function freeNames(folder: vscode.Uri, stem: string, ...suffixes: string[]): Promise<string[]> {
  // Many file systems ignore case.
  const taken = new Set((await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const names = suffixes.map((suffix) => `${stem}${copy > 1 ? `-${copy}` : ""}${suffix}`);
    if (!names.some((name) => taken.has(name.toLowerCase()))) return names;
  }
}

/** Contents by name. Tells the user, and gives false, if they could not be made. */
export async function createFiles(folder: vscode.Uri, files: Record<string, string | Uint8Array>): Promise<boolean> {
  // Unlike `fs.writeFile`, an edit fails if a file has appeared in the meantime.
  const edit = new vscode.WorkspaceEdit();
  for (const [name, content] of Object.entries(files)) {
    const contents = typeof content === "string" ? new TextEncoder().encode(content) : content;
    edit.createFile(vscode.Uri.joinPath(folder, name), { contents });
  }
  if (await vscode.workspace.applyEdit(edit)) return true;
  void vscode.window.showErrorMessage(
    plain(`Cannot create a file in ${folder.fsPath}. Check that it can be written to.`),
  );
  return false;
}
