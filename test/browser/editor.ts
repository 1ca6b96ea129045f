// The editor's page against the real engine, with this file in the editor's place.
import { join, resolve } from "node:path";
import { setTimeout as delay, setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createBirpc } from "birpc";
import { applyEdits } from "jsonc-parser";
import type { Page } from "playwright-core";
import type { Hold } from "../../core/programs/outcome";
import type { Launcher } from "../../core/programs/protocol";
import type { Problem } from "../../core/scenario/problem";
import { Session } from "../../core/trace/session";
import { pack } from "../../webview/packing";
import type { Cue, EditorCalls, PageEvents } from "../../webview/protocol";
import { folderOf, newPage } from "./pages";

const BUNDLE = pathToFileURL(resolve("dist/webview/editor-page")).href;
const shell = (graded: boolean): string => `<!DOCTYPE html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file:; style-src file:; font-src data:; img-src data:">
<link rel="stylesheet" href="${BUNDLE}.css"><body><div id="app" data-graded="${graded}"></div><script src="${BUNDLE}.js"></script>`;

export interface Editor {
  readonly page: Page;
  text: string;
  readonly revealed: Problem[];
  /** The first day of each range that the page has asked for. */
  readonly daysAsked: number[];
  /** While set, the page's messages are lost. */
  deaf?: boolean;
  /** The page's calls about programs, each with its arguments. */
  readonly asked: unknown[][];
  hold: Hold["reason"] | null;
  type(text: string): Promise<void>;
  /** As when a program is saved. */
  rerun(): Promise<void>;
  cue(cue: Cue): void;
}

interface Options {
  readonly launch?: Launcher;
  readonly hold?: Editor["hold"];
  /** The run is an assignment's test. */
  readonly graded?: boolean;
}

export async function openEditor(text: string, { launch, hold = null, graded = false }: Options = {}): Promise<Editor> {
  const page = await newPage();
  const session = new Session({
    readTable: () => Promise.reject(new Error("These scenarios name no table.")),
    pause: () => setImmediate(),
    changed: (status) => rpc.changed(status),
    programs: launch && {
      launch,
      hold: async () => editor.hold,
      wait: (event, milliseconds) => Promise.race([event, delay(milliseconds)]),
    },
  });
  let cue: Cue | null = null;
  const editor: Editor = {
    page,
    text,
    revealed: [],
    asked: [],
    daysAsked: [],
    hold,
    rerun() {
      session.forgetPrograms();
      return session.update(editor.text);
    },
    cue(given) {
      cue = given;
      rpc.cued(given);
    },
    type(typed) {
      editor.text = typed;
      return session.update(typed);
    },
  };
  let receive: (message: unknown) => void;
  const rpc = createBirpc<PageEvents, EditorCalls>(
    {
      status: () => session.status(),
      days(query) {
        editor.daysAsked.push(query.from);
        return session.days(query);
      },
      glances: (query) => session.glances(query),
      setPaused: (paused) => session.setPaused(paused),
      window: async (query) => {
        const { shape, numbers } = pack(await session.window(query));
        // The editor carries typed arrays, and this link only JSON, in which a NaN is the null that it stands for.
        return { shape, numbers: [...numbers] };
      },
      find: (query) => session.find(query),
      scene: (query) => session.scene(query),
      savePicture: async (file) => void editor.asked.push(["savePicture", file]),
      saveTrace: async ({ learner, to }, name) => void editor.asked.push(["saveTrace", learner, to, name]),
      reveal: async (problem) => void editor.revealed.push(problem),
      moved: () => {},
      cue: async () => cue,
      revealPlace: async (place) => void editor.asked.push(["revealPlace", place]),
      trustWorkspace: async () => void editor.asked.push(["trustWorkspace"]),
      debugDay: async (_, learner, day) => void editor.asked.push(["debugDay", learner, day]),
      findCounterexample: async (_, learner) => void editor.asked.push(["findCounterexample", learner]),
      runPrograms() {
        editor.hold = null;
        return editor.rerun();
      },
      async play(revision, play) {
        const answer = session.editsFor(revision, play);
        if ("refusal" in answer) return answer.refusal;
        if (answer.text !== editor.text) return "The text has moved on.";
        const edits = answer.edits.map((edit) => ({ ...edit, content: edit.text }));
        // As in the editor, the new trace comes some time after the answer.
        setTimeout(() => editor.type(applyEdits(answer.text, edits)), 50);
        return null;
      },
    },
    {
      // A prefetch may be answered after its page has closed.
      post: (message) =>
        page.evaluate((json) => postMessage(JSON.parse(json), "*"), JSON.stringify(message)).catch(() => {}),
      on: (listener) => {
        receive = listener;
      },
      eventNames: ["changed", "cued"],
    },
  );
  await page.exposeFunction("toEditor", (message: unknown) => void (editor.deaf || receive(message)));
  await page.addInitScript(`window.acquireVsCodeApi = () => ({
    postMessage: toEditor,
    getState: () => JSON.parse(sessionStorage.state ?? "null") ?? undefined,
    setState: (state) => { sessionStorage.state = JSON.stringify(state); },
  });`);
  await page.goto(pathToFileURL(join(folderOf({ "shell.html": shell(graded) }), "shell.html")).href);
  await session.update(text);
  return editor;
}
