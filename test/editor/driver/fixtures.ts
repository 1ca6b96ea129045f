import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import type { ServerOptions } from "./code-server";
import { Editor, type Files } from "./editor";
import type { Workbench } from "./workbench";

/** Like `expect`, but it looks again until the editor has caught up. */
export function soon<T>(look: () => T): ReturnType<typeof expect.poll<T>> {
  return expect.poll(look, { timeout: 60_000 });
}

/** Starts one editor for a file of tests. Gives a function that opens a window for the length of a test. */
export function useEditor(
  options?: ServerOptions,
): (files: Files, query?: (folder: string, address: string) => Record<string, string>) => Promise<Workbench> {
  let editor: Editor;
  beforeAll(async () => {
    editor = await Editor.start(options);
  });
  afterAll(() => editor?.stop());

  return async (files, query = (folder) => ({ folder })) => {
    editor.server.configure({});
    const workbench = await editor.newWindow(editor.makeFolder(files));
    onTestFinished(async ({ task }) => {
      if (task.result?.state === "fail")
        await workbench.page.screenshot({ path: `test-results/${task.name.replace(/\W+/g, "-")}.png` });
      await workbench.close();
    });
    await workbench.load(query(workbench.folder, editor.server.address));
    return workbench;
  };
}
