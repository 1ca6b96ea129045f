import { readFileSync } from "node:fs";
import { filesUnder } from "../../../extension/node/grading/sources";
import type { Files } from "./editor";
import type { Workbench } from "./workbench";

/** The examples folder. */
export function examples(): Files {
  return Object.fromEntries([...filesUnder("examples")].map(([name, path]) => [name, readFileSync(path, "utf8")]));
}

/** Opens one by its path in that folder, lets its programs run, and waits for the finished trace. */
export async function showExample(user: Workbench, path: string): Promise<void> {
  await user.command("View: Close All Editors");
  await user.page.keyboard.press("ControlOrMeta+p");
  await user.page.locator(".quick-input-box input").fill(`${user.folder}/${path}`);
  await user.pick(path.split("/").at(-1));
  const run = user.trace.getByRole("button", { name: "Run", exact: true });
  await user.dayControl.or(run).first().waitFor();
  if (await run.isVisible()) await run.click();
  await user.dayControl.waitFor();
  await user.trace.locator("progress, .outdated").first().waitFor({ state: "detached" });
}
