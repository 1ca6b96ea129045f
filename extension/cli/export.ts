import { basename } from "node:path";
import { writeWhole } from "../node/write-file";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { exportedHtml } from "./exported-html";
import { openScenario } from "./open";

export const exportCommand: Command = {
  help: `weather-panel export FILE --html [--out PATH] [--force]
  Writes the stepper as one page that works offline, and prints its path.
  --out PATH  Where to write; by default NAME.html in the current folder
  --force     Replace a file that is already there`,

  async run(args) {
    const options = { html: { type: "boolean" }, out: { type: "string" }, force: { type: "boolean" } } as const;
    const { file, values } = readArguments(args, options);
    if (!values.html) throw new Misuse("Say what to export: add --html.");
    const opened = await openScenario(file);
    if (!opened) return EXIT.unusable;
    const { spec, document } = opened.scenario;
    const stem = basename(file).replace(/(\.panel)?\.json$/i, "");
    const out = values.out ?? `${stem}.html`;
    const page = await exportedHtml({ title: spec.title ?? stem, text: document.text, tables: opened.tables });
    await writeWhole(out, page, values.force ?? false);
    console.log(out);
    return EXIT.ok;
  },
};
