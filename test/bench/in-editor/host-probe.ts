// A second extension, which notes each time that the extension host kept its timer waiting.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Editor } from "../../editor/driver/editor";

const TICK_MS = 5;
const FILES = {
  "package.json": JSON.stringify({
    name: "probe",
    publisher: "bench",
    version: "1.0.0",
    engines: { vscode: "^1.100.0" },
    main: "probe.js",
    activationEvents: ["*"],
  }),
  "probe.js": `exports.activate = () => {
    const log = require("fs").createWriteStream(__dirname + "/blocks.txt");
    let before = Date.now();
    setInterval(() => {
      const now = Date.now();
      if (now - before > ${TICK_MS + 1}) log.write(before + " " + (now - before) + "\\n");
      before = now;
    }, ${TICK_MS});
  };`,
};

export class HostProbe {
  private readonly folder: string;
  /** For the window's address, so that the probe is loaded. */
  readonly payload: string;

  constructor(editor: Editor) {
    this.folder = editor.makeFolder(FILES);
    const address = `vscode-remote://${editor.server.address}${encodeURI(this.folder)}`;
    this.payload = JSON.stringify([["extensionDevelopmentPath", address]]);
  }

  /** In milliseconds, by any extension. It is too high by up to one tick. */
  longestBlock(since: number): number {
    const lines = readFileSync(join(this.folder, "blocks.txt"), "utf8").trim().split("\n");
    const blocks = lines.map((line) => line.split(" ").map(Number));
    return blocks.reduce((longest, [at, length]) => (at >= since ? Math.max(longest, length) : longest), TICK_MS);
  }
}
