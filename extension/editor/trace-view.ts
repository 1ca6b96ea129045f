// The custom editor that shows a scenario's trace, and its end of the conversation with the page.
import { randomUUID } from "node:crypto";
import { createBirpc } from "birpc";
import * as vscode from "vscode";
import type { Status } from "../../core/trace/source";
import { pack } from "../../webview/packing";
import type { EditorCalls, PageEvents } from "../../webview/protocol";
import type { Position } from "../../webview/state/position";
import type { Cues } from "./cues";
import { savePicture, saveTrace } from "./export";
import { reach } from "./milestones";
import { namedFile } from "./named-files";
import type { Run } from "./run";
import type { Runs } from "./runs";
import { columnBeside, lineOf, rangeOf, TEST_RUN, TRACE_VIEW, tabOf, textIn } from "./scenarios";

/**
 * `positions` is by scenario. A trace is closed when another takes its place, and the editor forgets a closed page's
 * state.
 */
export function registerTraceView(
  runs: Runs,
  cues: Cues,
  positions: Map<string, Position>,
  pageFolder: vscode.Uri,
): vscode.Disposable {
  return vscode.window.registerCustomEditorProvider(
    TRACE_VIEW,
    {
      resolveCustomTextEditor(document: vscode.TextDocument, view: vscode.WebviewPanel) {
        const scenario = document.uri.toString();
        connect(view, runs.forView(document, view), cues, (position) => {
          positions.set(scenario, position);
          if (position.day > 1) reach("stepped");
        });
        view.webview.options = { enableScripts: true, localResourceRoots: [pageFolder] };
        view.webview.html = shell(view.webview, pageFolder, positions.get(scenario), document.uri.scheme === TEST_RUN);
      },
    },
    { supportsMultipleEditorsPerDocument: true },
  );
}

function connect(view: vscode.WebviewPanel, run: Run, cues: Cues, moved: EditorCalls["moved"]): void {
  const { webview } = view;
  const scenario = run.document.uri;
  const command = async (name: string, ...args: unknown[]): Promise<void> =>
    void (await vscode.commands.executeCommand(name, ...args));
  const marked = (status: Status): Status => (cues.isOutdated(scenario) ? { ...status, stale: true } : status);
  const listeners: vscode.Disposable[] = [];
  const page = createBirpc<PageEvents, EditorCalls>(
    {
      status: async () => marked(await run.trace.status()),
      days: (query) => run.trace.days(query),
      glances: (query) => run.trace.glances(query),
      setPaused: (paused) => run.trace.setPaused(paused),
      window: async (query) => pack(await run.trace.window(query)),
      find: (query) => run.trace.find(query),
      scene: (query) => run.trace.scene(query),
      steer: (steer) => run.experiments.steer(steer),
      summary: () => run.experiments.summary(),
      async play(revision, play) {
        const refusal = await run.play(revision, play);
        if (refusal === null) reach("played");
        return refusal;
      },
      reveal: ({ span, cause }) =>
        reveal(cause ? namedFile(scenario, cause.file) : scenario, rangeOf(cause?.span ?? span)),
      revealPlace: (place) => reveal(namedFile(scenario, place.file), "line" in place ? lineOf(place) : undefined),
      runPrograms: async () => run.runPrograms(),
      trustWorkspace: () => command("workbench.trust.manage"),
      debugDay: (revision, learner, day) => command("weatherPanel.debugDay", scenario, revision, learner, day),
      findCounterexample: (revision, learner) =>
        command("weatherPanel.findCounterexample", scenario, revision, learner),
      savePicture: (file) => savePicture(scenario, file),
      saveTrace: (query, name) => saveTrace(scenario, run.trace, query, name),
      cue: async () => cues.of(scenario),
      moved,
    },
    {
      post: (message) => webview.postMessage(message),
      on: (listener) => webview.onDidReceiveMessage(listener, undefined, listeners),
      eventNames: ["changed", "cued"],
      timeout: -1,
    },
  );
  // A hidden page is destroyed, and asks for the status when it loads again.
  run.onDidChange((status) => view.visible && page.changed(marked(status)), undefined, listeners);
  cues.onDidChange(
    (cued) => {
      if (!view.visible || cued.toString() !== scenario.toString()) return;
      const cue = cues.of(cued);
      if (cue) page.cued(cue);
      if (run.current) page.changed(marked(run.current));
    },
    undefined,
    listeners,
  );
  view.onDidDispose(() => vscode.Disposable.from(...listeners).dispose());

  async function reveal(file: vscode.Uri, selection: vscode.Range | undefined): Promise<void> {
    const viewColumn =
      tabOf(scenario, textIn)?.group.viewColumn ?? columnBeside(view.viewColumn ?? vscode.ViewColumn.One);
    // Unlike `showTextDocument`, this tells the user if the file has gone.
    await command("vscode.open", file, { selection, viewColumn });
  }
}

function shell(
  webview: vscode.Webview,
  pageFolder: vscode.Uri,
  position: Position | undefined,
  graded: boolean,
): string {
  const nonce = randomUUID();
  const source = webview.cspSource;
  const address = (file: string): vscode.Uri => webview.asWebviewUri(vscode.Uri.joinPath(pageFolder, file));
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src ${source}; font-src data: ${source}; img-src data: ${source}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Weather Panel trace</title>
<link rel="stylesheet" href="${address("editor-page.css")}">
</head>
<body>
<div id="app" data-graded="${graded}" data-position="${encodeURIComponent(JSON.stringify(position ?? {}))}"></div>
<script nonce="${nonce}" src="${address("editor-page.js")}"></script>
</body>
</html>`;
}
