import type { FrameLocator, Locator, Page } from "playwright-core";
import type { CodeServer } from "./code-server";

const THEMES = { dark: "Dark Modern", light: "Light Modern", "high-contrast": "Dark High Contrast" };

/** What a user does and sees in one window of the editor. */
export class Workbench {
  constructor(
    readonly page: Page,
    private readonly server: CodeServer,
    readonly folder: string,
  ) {}

  /** `query` says what to open, in the words of VS Code's web address: `folder`, `workspace`, `payload`. */
  async load(query: Record<string, string>): Promise<void> {
    await this.page.goto(`http://${this.server.address}/?${new URLSearchParams(query)}`);
    await this.page.locator(".monaco-workbench .part.statusbar").waitFor();
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent("load");
    await this.command("Developer: Reload Window");
    await loaded;
  }

  async close(): Promise<void> {
    // Leaving the page tells the server to end this window's extension host.
    this.page.once("dialog", (unsaved) => unsaved.accept());
    await this.page.goto("about:blank");
    await this.page.close();
  }

  /** Clicks the file in the Explorer. */
  async open(name: string): Promise<void> {
    const text = this.page.locator(`.monaco-editor[data-uri$="/${name}"] .view-line`).first();
    await this.inExplorer(name).click();
    // When a file appears, the Explorer hands its rows to other files, and the click can land on one of those.
    await text.waitFor({ timeout: 10_000 }).catch(async () => {
      await this.inExplorer(name).click();
      await text.waitFor();
    });
  }

  /** Opens the file in the second column, over the trace. */
  async openToTheSide(name: string): Promise<void> {
    await this.inExplorer(name).dragTo(this.page.locator(".tabs-container").nth(1), {
      targetPosition: { x: 400, y: 15 },
    });
  }

  private inExplorer(name: string): Locator {
    return this.page.locator(".explorer-folders-view .label-name").getByText(name, { exact: true });
  }

  /** Runs it from the Command Palette. */
  async command(title: string): Promise<void> {
    // The palette lists the commands that there were when it opened, and extensions register late.
    for (let tries = 1; ; tries++) {
      try {
        await this.page.keyboard.press("F1");
        await this.page.locator(".quick-input-box input").fill(`>${title}`, { timeout: 3000 });
        await this.listed(title).waitFor({ timeout: 3000 });
        break;
      } catch (error) {
        if (tries === 15) throw error;
        await this.page.keyboard.press("Escape");
      }
    }
    await this.pick(title);
  }

  async pick(label: string, list?: string): Promise<void> {
    await this.listed(label, list).click();
  }

  private listed(label: string, list = ".quick-input-list"): Locator {
    return this.page.locator(`${list} .label-name`).getByText(label, { exact: true }).first();
  }

  /** Answers a dialog that asks for a file or a folder. */
  async choosePath(path: string): Promise<void> {
    await this.page.locator(".quick-input-list").getByText("..", { exact: true }).waitFor();
    await this.page.locator(".quick-input-box input").fill(path);
    // The dialog reads the folder as the path is typed, and shows no sign of being done.
    await this.page.waitForTimeout(2000);
    await this.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  }

  async useTheme(kind: keyof typeof THEMES): Promise<void> {
    await this.command("Preferences: Color Theme");
    await this.page.getByPlaceholder(/^Select Color Theme/).fill(THEMES[kind]);
    await this.pick(THEMES[kind]);
    await this.trace.locator(`body.vscode-${kind}`).waitFor();
  }

  /** The names on each column's tabs, from left to right. */
  tabs(): Promise<string[][]> {
    return this.page
      .locator(".editor-group-container")
      .evaluateAll((groups) =>
        groups.map((group) => [...group.querySelectorAll(".tab .label-name")].map((tab) => tab.textContent)),
      );
  }

  /** Columns count from 1. */
  tab(column: number, name: string): Locator {
    return this.page
      .locator(".editor-group-container")
      .nth(column - 1)
      .locator(".tab", { hasText: name });
  }

  get text(): Locator {
    return this.page.locator(".editor-instance .monaco-editor .view-lines").first();
  }

  /** With its inlay hints. */
  async visibleText(): Promise<string> {
    return (await this.text.innerText()).replace(/\s/g, " ");
  }

  async textShows(words: string): Promise<void> {
    await this.text.locator(".view-line", { hasText: words }).first().waitFor();
  }

  /** Selects the first match in the text, ready to be typed over. */
  async select(wanted: string): Promise<void> {
    // Well below the first lines, over which a tooltip or a CodeLens can lie, and on which Playwright would scroll.
    const editor = await this.text.locator("xpath=ancestor::*[contains(@class, 'overflow-guard')][1]").boundingBox();
    await this.page.mouse.click(editor.x + editor.width / 2, editor.y + editor.height * 0.8);
    await this.page.keyboard.press("ControlOrMeta+Home");
    await this.page.keyboard.press("ControlOrMeta+f");
    await this.page.locator(".find-widget.visible").getByRole("textbox", { name: "Find" }).fill(wanted);
    await this.page.locator(".find-widget .matchesCount").getByText(/^1 of/).waitFor();
    await this.page.keyboard.press("Escape");
  }

  async replace(before: string, after: string): Promise<void> {
    await this.select(before);
    await this.page.keyboard.insertText(after);
  }

  /** The help for what is at the cursor. */
  async hover(): Promise<string> {
    await this.command("Show or Focus Hover");
    await this.page.waitForTimeout(500);
    return (await this.page.locator(".monaco-hover:visible").allInnerTexts()).join("\n");
  }

  async completions(): Promise<string[]> {
    await this.page.keyboard.press("Control+Space");
    await this.page.waitForTimeout(500);
    return this.page.locator(".suggest-widget .label-name").allTextContents();
  }

  /** What the Problems panel lists, once it is open. */
  problems(): Promise<string[]> {
    return this.page.locator(".markers-panel .marker-message-line .marker-message").allTextContents();
  }

  notification(words: string | RegExp): Locator {
    return this.page.locator(".notification-list-item", { hasText: words }).first();
  }

  /** The page of the trace that is in view. */
  get trace(): FrameLocator {
    return this.page.locator("iframe.webview:visible").contentFrame().frameLocator("#active-frame");
  }

  get dayControl(): Locator {
    return this.trace.getByRole("slider", { name: "Day", exact: true });
  }

  async day(): Promise<number> {
    return Number(await this.dayControl.inputValue());
  }

  async goToDay(day: number): Promise<void> {
    await this.dayControl.fill(String(day));
  }

  async step(): Promise<void> {
    await this.dayControl.press("ArrowRight");
  }

  async save(): Promise<void> {
    await this.page.keyboard.press("ControlOrMeta+s");
  }

  /** Clicks the Run button of programs that are held back. */
  async runPrograms(): Promise<void> {
    await this.trace.getByRole("button", { name: "Run", exact: true }).click();
  }

  async trust(): Promise<void> {
    await this.page
      .getByRole("button", { name: /^Trust/ })
      .first()
      .click();
    await this.page.locator(".workspace-trust-header.workspace-trust-trusted").waitFor();
    await this.page
      .locator(".monaco-modal-editor-block")
      .getByRole("button", { name: /^Close/ })
      .first()
      .click();
  }

  /** Clicks a button in the trace. */
  async press(name: string): Promise<void> {
    await this.trace.getByRole("button", { name }).click();
  }

  /** Waits until the trace shows these words. */
  async traceShows(words: string | RegExp): Promise<void> {
    await this.trace.getByText(words).filter({ visible: true }).first().waitFor();
  }
}
