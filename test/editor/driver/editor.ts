import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { findChromium } from "../../browser/chromium";
import { type CodeServer, type ServerOptions, startCodeServer } from "./code-server";
import { Workbench } from "./workbench";

/** Contents by path. */
export type Files = Record<string, string>;

/** code-server and the browser that shows it. */
export class Editor {
  private constructor(
    readonly server: CodeServer,
    private readonly browser: Browser,
  ) {}

  static async start(options: ServerOptions = { packaged: true }): Promise<Editor> {
    // The workbench would otherwise try its makers' hosts for news and experiments.
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    return new Editor(await startCodeServer(options), browser);
  }

  /** A new folder that holds these files. */
  makeFolder(files: Files): string {
    const folder = join(mkdtempSync(join(this.server.scratch, "folder-")), "weather");
    mkdirSync(folder);
    for (const [path, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    return folder;
  }

  /** A window on a new folder that holds these files. */
  async openFolder(files: Files, display?: BrowserContextOptions): Promise<Workbench> {
    const folder = this.makeFolder(files);
    const workbench = await this.newWindow(folder, display);
    await workbench.load({ folder });
    return workbench;
  }

  /** A window that remembers nothing of earlier ones, and has yet to `load`. */
  async newWindow(folder: string, display?: BrowserContextOptions): Promise<Workbench> {
    const page = await this.browser.newPage({ viewport: { width: 1600, height: 1000 }, ...display });
    page.setDefaultTimeout(60_000);
    return new Workbench(page, this.server, folder);
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
  }
}
