// Saves a chart or a trace where the user chooses. The dialog asks before it replaces a file.
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import * as vscode from "vscode";
import { type CsvQuery, type CsvSource, csvPieces } from "../../core/trace/csv-source";
import type { PictureFile } from "../../webview/protocol";
import { writeWhole } from "../node/write-file";
import { plain } from "./plain";
import { homeOf } from "./scenarios";

const KINDS = { png: "PNG image", svg: "SVG image", csv: "CSV table" };

export function savePicture(scenario: vscode.Uri, { name, format, content }: PictureFile): Promise<void> {
  return save(scenario, name, format, async function* () {
    yield Buffer.from(content, format === "png" ? "base64" : "utf8");
  });
}

export function saveTrace(
  scenario: vscode.Uri,
  source: CsvSource,
  query: Omit<CsvQuery, "from">,
  name: string,
): Promise<void> {
  return save(scenario, name, "csv", async function* (report) {
    let done = 0;
    for await (const { text, through } of csvPieces(source, query)) {
      report((through - done) / query.to);
      done = through;
      yield Buffer.from(text);
    }
  });
}

/** `report` takes the share of the whole that each piece adds. */
async function save(
  scenario: vscode.Uri,
  name: string,
  format: keyof typeof KINDS,
  pieces: (report: (share: number) => void) => AsyncIterable<Uint8Array>,
): Promise<void> {
  const stem = posix.basename(scenario.path).replace(/(\.panel)?\.json$/i, "");
  const folder =
    scenario.scheme === "untitled"
      ? vscode.workspace.workspaceFolders?.[0]?.uri
      : vscode.Uri.joinPath(homeOf(scenario), "..");
  const target = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, `${stem}-${name}.${format}`),
    filters: { [KINDS[format]]: [format] },
  });
  if (!target) return;
  const file = posix.basename(target.path);
  const options = { location: vscode.ProgressLocation.Notification, title: plain(`Saving ${file}`), cancellable: true };
  await vscode.window.withProgress(options, async (progress, token) => {
    const report = (share: number): void => {
      if (token.isCancellationRequested) throw new vscode.CancellationError();
      progress.report({ increment: 100 * share });
    };
    try {
      await write(target, pieces(report));
      vscode.window.setStatusBarMessage(plain(`Saved ${file}`), 5000);
    } catch (error) {
      if (!token.isCancellationRequested) void vscode.window.showErrorMessage(plain((error as Error).message));
    }
  });
}

/** Only a file on disk can be written piece by piece. */
async function write(target: vscode.Uri, pieces: AsyncIterable<Uint8Array>): Promise<void> {
  if (target.scheme === "file") return writeWhole(target.fsPath, pieces, true);
  await vscode.workspace.fs.writeFile(target, await buffer(pieces));
}
