import * as vscode from "vscode";
import { allTabs, openTraceIn, textIn, traceIn } from "./scenarios";

/** When a scenario or its folder is renamed, the editor turns its trace into a second text. This turns it back. */
export function keepTracesThroughRenames(): vscode.Disposable {
  let expected = new Set<string>();
  const place = (tab: vscode.Tab, address: string): string => `${tab.group.viewColumn} ${address}`;

  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(({ files }) => {
      expected = new Set();
      for (const tab of allTabs()) {
        const address = traceIn(tab)?.toString();
        const move = address && files.find(({ oldUri }) => `${address}/`.startsWith(`${oldUri}/`));
        if (move) expected.add(place(tab, move.newUri + address.slice(move.oldUri.toString().length)));
      }
    }),
    vscode.window.tabGroups.onDidChangeTabs(async ({ opened }) => {
      for (const tab of opened) {
        const scenario = textIn(tab);
        if (!scenario || !expected.delete(place(tab, scenario.toString()))) continue;
        const column = tab.group.viewColumn;
        await openTraceIn(column, scenario);
        // A tab's object does not outlast changes to its group.
        const texts = allTabs().filter(
          (each) => each.group.viewColumn === column && String(textIn(each)) === String(scenario),
        );
        await vscode.window.tabGroups.close(texts, true);
      }
    }),
  );
}
