// `npm run screenshot`: goes through docs/debugging.md in the real editor, and retakes its pictures.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Debugging, WITH_DEBUGPY, withPythonDebugger } from "./driver/debugging";
import { inTidyEditor } from "./driver/tidy";

const SCENARIO = "faulty.panel.json";

void inTidyEditor({ ...WITH_DEBUGPY, "debug.toolBarLocation": "docked" }, async (editor) => {
  const files = [SCENARIO, "faulty.py"].map((name) => [name, readFileSync(`examples/programs/${name}`, "utf8")]);
  const folder = editor.makeFolder(Object.fromEntries(files));
  const user = await editor.newWindow(folder, { viewport: { width: 1500, height: 820 } });
  const debug = new Debugging(user);
  const shoot = async (name: string, part: string): Promise<void> => {
    await user.page.mouse.move(0, 0);
    // Scroll bars fade out.
    await user.page.waitForTimeout(3000);
    await user.page
      .locator(part)
      .last()
      .screenshot({ path: `docs/images/${name}.png` });
  };
  await user.load(withPythonDebugger(folder, editor.server.address));
  await user.open(SCENARIO);
  await user.runPrograms();
  await user.traceShows("first differs");
  await shoot("first-difference", ".editor-group-container");

  await user.press("Debug this day");
  await user.traceShows("Stopped in the debugger on day 3");
  await debug.variable("self").click();
  await debug.variable("weights").waitFor();
  await shoot("debugger", ".monaco-workbench");
  await user.command("Debug: Disconnect");

  await user.press("Find a counterexample");
  await user.traceShows("Counterexample:");
  await user.traceShows("first differs");
  console.log(readFileSync(join(folder, "faulty-counterexample.panel.json"), "utf8"));

  const [, fixed] = readFileSync("docs/debugging.md", "utf8").match(/```python\n(.*?)```/s);
  writeFileSync(join(folder, "faulty.py"), fixed);
  await user.traceShows("matches its reference");
});
