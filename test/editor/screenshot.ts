// `npm run screenshot`: retakes the README's picture in the real editor.
import { readFileSync } from "node:fs";
import { Editor } from "./driver/editor";
import { TIDY } from "./driver/tidy";

const EXAMPLE = "two-who-disagree.panel.json";

async function main(): Promise<void> {
  const editor = await Editor.start();
  try {
    editor.server.configure(TIDY);
    const user = await editor.openFolder(
      { [EXAMPLE]: readFileSync(`examples/02-${EXAMPLE}`, "utf8") },
      { viewport: { width: 1440, height: 1215 }, deviceScaleFactor: 1.5 },
    );
    await user.open(EXAMPLE);
    await user.goToDay(3);
    await user.command("View: Toggle Primary Side Bar Visibility");
    await user.textShows("8 mistakes");
    await user.page.mouse.move(300, 800);
    // Scroll bars fade out.
    await user.page.waitForTimeout(2000);
    await user.page.locator(".part.editor").screenshot({ path: "docs/images/trace.png" });
  } finally {
    await editor.stop();
  }
}

void main();
