// What a user does and sees in the editor's debugger.
import { resolve } from "node:path";
import type { Locator } from "playwright-core";
import type { Workbench } from "./workbench";

/** Settings that choose a Python which has debugpy. */
export const WITH_DEBUGPY = { "weatherPanel.pythonPath": process.env.DEBUGPY_PYTHON ?? "/usr/bin/python3" };

/** Opens the folder with the stand-in for the Python Debugger extension. */
export function withPythonDebugger(folder: string, address: string): Record<string, string> {
  const standIn = `vscode-remote://${address}${resolve("test/editor/debugpy")}`;
  return { folder, payload: JSON.stringify([["extensionDevelopmentPath", standIn]]) };
}

export class Debugging {
  constructor(private readonly user: Workbench) {}

  get toolbar(): Locator {
    return this.user.page.locator(".debug-toolbar");
  }

  /** Such as "predict hedge.py:12", or "" while the program runs. */
  async place(): Promise<string> {
    const [place = ""] = await this.user.page.locator(".debug-call-stack .stack-frame").evaluateAll((frames) =>
      frames.map((frame) => {
        const [name, file, line] = [".label", ".file-name", ".line-number"].map(
          (part) => frame.querySelector(part).textContent,
        );
        return `${name.replace(/^.*\.| \(.*/g, "")} ${file.split("/").at(-1)}:${Number.parseInt(line, 10)}`;
      }),
    );
    return place;
  }

  variable(name: string): Locator {
    return this.user.page
      .locator(".debug-variables .expression")
      .filter({ has: this.user.page.locator(".name", { hasText: new RegExp(`^${name}\\b`) }) })
      .first();
  }

  /** On the first line of the text that holds these words. */
  async toggleBreakpoint(words: string): Promise<void> {
    await this.user.select(words);
    await this.user.page.keyboard.press("F9");
  }

  /** Their lines. */
  async breakpoints(): Promise<number[]> {
    const places = await this.user.page.locator(".debug-breakpoints .breakpoint .line-number").allTextContents();
    return places.filter(Boolean).map((place) => Number.parseInt(place, 10));
  }

  async press(button: "Continue" | "Step Over" | "Restart" | "Disconnect"): Promise<void> {
    await this.toolbar
      .getByRole("button", { name: new RegExp(`^${button}`) })
      .first()
      .click();
  }
}
