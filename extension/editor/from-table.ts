// "New Scenario from This Table": asks for the outcome's column, and writes a scenario beside the file.
import { once } from "node:events";
import { posix } from "node:path";
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { describeSeries, draftScenario, likelyOutcomes } from "../../core/scenario/draft";
import type { Series } from "../../core/scenario/table/survey";
import type { SurveyJob } from "../node/survey-worker";
import { sourceOf } from "./named-files";
import { createFiles, freeNames } from "./new-files";
import { plain } from "./plain";
import { documentAt, SCENARIO_SUFFIX } from "./scenarios";

const TITLE = "New Scenario from a Table";
const ENDINGS = ["csv", "tsv"];

export async function scenarioFromTable(workerScript: string, clicked?: vscode.Uri): Promise<void> {
  const table = clicked ?? (await askForTable());
  if (!table) return;
  const { base: file, name: stem } = posix.parse(table.path);
  if (documentAt(table)?.isDirty) {
    return void vscode.window.showInformationMessage(plain(`Save ${file} first: a scenario reads it from the disk.`));
  }
  let columns: Series[];
  try {
    const options = { location: vscode.ProgressLocation.Window, title: plain(`Reading ${file}`) };
    columns = await vscode.window.withProgress(options, async () => {
      const workerData: SurveyJob = { source: await sourceOf(table), file };
      return (await once(new Worker(workerScript, { workerData }), "message"))[0];
    });
  } catch (error) {
    return void vscode.window.showErrorMessage(plain((error as Error).message));
  }

  const choice = await vscode.window.showQuickPick(
    likelyOutcomes(columns).map((column) => ({
      label: plain(column.name),
      description: describeSeries(column),
      column,
    })),
    { title: TITLE, placeHolder: "Which column holds what happened? The others are the experts" },
  );
  if (!choice) return;
  const folder = vscode.Uri.joinPath(table, "..");
  const [name] = await freeNames(folder, stem, SCENARIO_SUFFIX);
  if (await createFiles(folder, { [name]: draftScenario(file, columns, choice.column) }))
    await vscode.commands.executeCommand("vscode.open", vscode.Uri.joinPath(folder, name), { preview: false });
}

async function askForTable(): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  if (ENDINGS.some((ending) => active?.path.toLowerCase().endsWith(`.${ending}`))) return active;
  return (await vscode.window.showOpenDialog({ title: TITLE, filters: { "CSV table": ENDINGS } }))?.[0];
}
