// The editor's page against the real engine, with this file in the editor's place.
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createBirpc } from "birpc";
import { applyEdits } from "jsonc-parser";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Problem } from "../../core/scenario/problem";
import { Session } from "../../core/trace/session";
import type { EditorCalls, PageEvents } from "../../webview/protocol";
import { folderOf, newPage } from "./pages";
import { click, expectDay, expectText, notice, region, TWO_WHO_DISAGREE, typeDay } from "./reader";

const TEXT = JSON.stringify(TWO_WHO_DISAGREE, null, 2);
const BUNDLE = pathToFileURL(resolve("dist/webview/editor-page")).href;
const SHELL = `<!DOCTYPE html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file:; style-src file:; font-src data:; img-src data:">
<link rel="stylesheet" href="${BUNDLE}.css"><body><div id="app"></div><script src="${BUNDLE}.js"></script>`;

interface Editor {
  readonly page: Page;
  text: string;
  readonly revealed: Problem[];
  /** While set, the page's messages are lost. */
  deaf?: boolean;
  type(text: string): Promise<void>;
}

async function openEditor(text: string): Promise<Editor> {
  const page = await newPage();
  const session = new Session({
    readTable: () => Promise.reject(new Error("These scenarios name no table.")),
    pause: () => setImmediate(),
    changed: (status) => rpc.changed(status),
  });
  const editor: Editor = {
    page,
    text,
    revealed: [],
    type(typed) {
      editor.text = typed;
      return session.update(typed);
    },
  };
  let receive: (message: unknown) => void;
  const rpc = createBirpc<PageEvents, EditorCalls>(
    {
      status: () => session.status(),
      days: (query) => session.days(query),
      window: (query) => session.window(query),
      find: (query) => session.find(query),
      reveal: async (problem) => void editor.revealed.push(problem),
      moved: () => {},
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
      eventNames: ["changed"],
    },
  );
  await page.exposeFunction("toEditor", (message: unknown) => void (editor.deaf || receive(message)));
  await page.addInitScript(`window.acquireVsCodeApi = () => ({
    postMessage: toEditor,
    getState: () => JSON.parse(sessionStorage.state ?? "null") ?? undefined,
    setState: (state) => { sessionStorage.state = JSON.stringify(state); },
  });`);
  await page.goto(pathToFileURL(join(folderOf({ "shell.html": SHELL }), "shell.html")).href);
  await session.update(text);
  return editor;
}

test("a flip by mouse changes the text and keeps the day", async () => {
  const editor = await openEditor(TEXT);
  await typeDay(editor.page, 5);
  await click(editor.page, "Flip the weather on day 2");
  await expect.poll(() => editor.text).toContain('"DDDRDRDR"');
  await expectDay(editor.page, 5);
});

test("the keyboard reaches any cell that can be flipped", async () => {
  const experts = [{ name: "Ana", forecasts: "RRRRRRRR" }, TWO_WHO_DISAGREE.experts[1]];
  const editor = await openEditor(JSON.stringify({ ...TWO_WHO_DISAGREE, experts }));
  await editor.page.getByRole("button", { name: "+ Dry" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowDown"]) await editor.page.keyboard.press(key);
  await expectDay(editor.page, 3);
  await editor.page.keyboard.press("Enter");
  await expect.poll(() => editor.text).toContain('"RRDRRRRR"');
});

test("days added in quick succession all land, and the view moves to the last", async () => {
  const editor = await openEditor(TEXT);
  await editor.page.getByRole("button", { name: "+ Rain" }).dblclick();
  await click(editor.page, "+ Dry");
  await expectDay(editor.page, 11);
  expect(editor.text).toContain('"DRDRDRDRRRD"');
});

test("steps near today need no word from the editor", async () => {
  const editor = await openEditor(JSON.stringify({ ...TWO_WHO_DISAGREE, days: 500, weather: { type: "contrary" } }));
  await expectDay(editor.page, 1);
  editor.deaf = true;
  await editor.page.keyboard.press("Shift+ArrowRight");
  await expectDay(editor.page, 11);
});

test("the day outlasts a shorter run and a reload", async () => {
  const { page, type } = await openEditor(TEXT);
  await typeDay(page, 7);
  await type(TEXT.replace("DRDRDRDR", "DRD"));
  await expectDay(page, 3);
  await page.reload();
  await expectDay(page, 3);
  await type(TEXT);
  await expectDay(page, 7);
});

test("invalid text leaves the last trace, marked as stale, and refuses flips", async () => {
  const { page, type, revealed } = await openEditor(TEXT);
  await typeDay(page, 3);
  await type(TEXT.replace("weighted-majority", "weighted-majorty"));
  await expectText(page.getByRole("alert"), "Stale");
  await click(page, "Next day");
  await expectText(region(page, "Bounds"), "4 ≤ 7.23");
  await page.getByRole("alert").getByRole("button").click();
  await expect.poll(() => revealed.map(({ severity }) => severity)).toEqual(["error"]);
  await click(page, "Flip the weather on day 4");
  await expectText(notice(page), "The text has moved on.");
  await type(TEXT);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a scenario that has never run shows its errors", async () => {
  const { page, type } = await openEditor("{");
  await expectText(page.getByRole("alert"), "This scenario cannot run yet Line 1");
  await type(TEXT);
  await expectDay(page, 1);
});
