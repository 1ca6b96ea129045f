// `npm run animation`: records the README's animation in the real editor. It needs ImageMagick and Gifsicle.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inTidyEditor, showFirstTrace } from "./driver/tidy";

void inTidyEditor({}, async (editor) => {
  const user = await showFirstTrace(editor, 1);
  const frames: string[] = [];
  const hold = async (seconds: number): Promise<void> => {
    const path = join(editor.server.scratch, `${frames.length}.png`);
    // Inlay hints come a moment after the trace, and scroll bars fade out.
    await user.page.waitForTimeout(1500);
    await user.page.locator(".part.editor").screenshot({ path });
    frames.push("-delay", String(seconds * 100), path);
  };

  await hold(2);
  for (let day = 2; day <= 5; day++) {
    await user.step();
    await hold(1.5);
  }
  await user.trace.getByRole("button", { name: "Flip the weather on day 5" }).hover();
  await hold(1);
  await user.press("Flip the weather on day 5");
  await user.textShows('"DRDRRRDR"');
  await hold(3);
  await user.dayControl.press("End");
  await hold(3);

  const gif = execFileSync("convert", [...frames, "+dither", "-loop", "0", "gif:-"], { maxBuffer: Infinity });
  execFileSync("gifsicle", ["--optimize=3", "--colors=128", "--output", "docs/images/stepping.gif"], { input: gif });
});
