// "Run Programs", as a command and as a lens over a scenario whose programs are held back.
import * as vscode from "vscode";
import { plain } from "./plain";
import { NEEDS_A_FOLDER } from "./programs";
import type { Runs } from "./runs";
import { activeScenario, SCENARIOS } from "./scenarios";

const COMMAND = "weatherPanel.runPrograms";

export function offerToRunPrograms(runs: Runs): vscode.Disposable {
  const changes = new vscode.EventEmitter<void>();
  return vscode.Disposable.from(
    changes,
    runs.onDidChange((document) => runs.of(document)?.current?.progress == null && changes.fire()),
    vscode.commands.registerCommand(COMMAND, (scenario = activeScenario()) => {
      const run = runs.at(scenario);
      const reason = run?.current?.hold?.reason;
      if (!run) void vscode.window.showInformationMessage("Open the scenario whose programs you want to run.");
      else if (reason === "untrusted") void vscode.commands.executeCommand("workbench.trust.manage");
      else if (reason === "no-folder") void vscode.window.showInformationMessage(NEEDS_A_FOLDER);
      else run.runPrograms();
    }),
    vscode.languages.registerCodeLensProvider(SCENARIOS, {
      onDidChangeCodeLenses: changes.event,
      provideCodeLenses(document) {
        const hold = runs.of(document)?.current?.hold;
        // Unsaved text gets none: a lens that came with the first keystroke would move the line being typed.
        if (hold?.reason !== "unapproved") return [];
        const title = `$(play) Run ${plain(hold.programs.join(", "))}`;
        return [
          new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { title, command: COMMAND, arguments: [document.uri] }),
        ];
      },
    }),
  );
}
