// Sets the editor up for the manual's pictures.
import { readFileSync } from "node:fs";
import { Editor } from "./editor";
import type { Workbench } from "./workbench";

const EXAMPLE = "two-who-disagree.panel.json";

/** Settings that clear the window for a picture. */
const TIDY = {
  "workbench.activityBar.location": "hidden",
  "workbench.layoutControl.enabled": false,
  "window.commandCenter": false,
  "window.customTitleBarVisibility": "never",
  "window.menuBarVisibility": "hidden",
  "breadcrumbs.enabled": false,
  "editor.minimap.enabled": false,
  "editor.renderLineHighlight": "none",
  "editor.scrollBeyondLastLine": false,
  "editor.wordWrap": "on",
  "editor.fontSize": 13,
};

export async function inTidyEditor(settings: object, work: (editor: Editor) => Promise<void>): Promise<void> {
  const editor = await Editor.start();
  try {
    editor.server.configure({ ...TIDY, ...settings });
    await work(editor);
  } finally {
    await editor.stop();
  }
}

/** The README's scenario beside its trace on that day, with nothing else in the window. */
export async function showFirstTrace(editor: Editor, day: number, deviceScaleFactor = 1): Promise<Workbench> {
  const user = await editor.openFolder(
    { [EXAMPLE]: readFileSync(`examples/02-${EXAMPLE}`, "utf8") },
    { viewport: { width: 1440, height: 1255 }, deviceScaleFactor },
  );
  await user.open(EXAMPLE);
  await user.goToDay(day);
  await user.command("View: Toggle Primary Side Bar Visibility");
  await user.textShows("8 mistakes");
  await user.page.mouse.move(300, 800);
  return user;
}
