// `npm run screenshot`: retakes the README's picture in the real editor.
import { inTidyEditor, showFirstTrace } from "./driver/tidy";

void inTidyEditor({}, async (editor) => {
  const { page } = await showFirstTrace(editor, 3, 1.5);
  // Scroll bars fade out.
  await page.waitForTimeout(2000);
  await page.locator(".part.editor").screenshot({ path: "docs/images/trace.png" });
});
