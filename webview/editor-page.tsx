// The page in the editor. The engine stays in the extension host, behind RPC.
import "./styles/page.css";
import { effect, signal } from "@preact/signals";
import { createBirpc } from "birpc";
import { render } from "preact";
import { unpack } from "./packing";
import { App } from "./parts/app";
import type { EditorCalls, PageEvents } from "./protocol";
import type { Position } from "./state/position";
import { View } from "./state/view";

declare function acquireVsCodeApi(): {
  postMessage(message: unknown): void;
  getState(): Position | undefined;
  setState(state: Position): void;
};

const app = document.getElementById("app") as HTMLElement;
const vscode = acquireVsCodeApi();
const editor = createBirpc<EditorCalls, PageEvents>(
  { changed: (status) => view.receive(status), cued: (cue) => view.follow(cue) },
  {
    post: (message) => vscode.postMessage(message),
    on: (listener) => window.addEventListener("message", (event) => listener(event.data)),
    eventNames: ["moved"],
    timeout: -1,
  },
);
const saved = signal<Position | null>(null);
const view: View = new View({
  source: {
    status: editor.status,
    days: editor.days,
    glances: editor.glances,
    window: async (query) => unpack(await editor.window(query)),
    find: editor.find,
    scene: editor.scene,
    setPaused: editor.setPaused,
  },
  experiments: editor,
  files: editor,
  editor,
  graded: app.dataset.graded === "true",
  restored: vscode.getState() ?? JSON.parse(decodeURIComponent(app.dataset.position ?? "{}")),
  save(position) {
    vscode.setState(position);
    saved.value = position;
  },
});

// This one goes all the way to the extension host, so a run of steps sends only its end.
effect(() => void (view.moving.value || (saved.value && editor.moved(saved.value))));
void editor.cue().then((cue) => cue && view.follow(cue));
render(<App view={view} />, app);
