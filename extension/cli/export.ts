import { basename, dirname, resolve } from "node:path";
import { involvesPrograms, Recorder } from "../../core/programs/recorder";
import type { Recording } from "../../core/programs/recording";
import type { Scenario } from "../../core/scenario/load";
import { writeWhole } from "../node/write-file";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { exportedHtml } from "./exported-html";
import { openScenario } from "./open";
import { launcherBeside, PYTHON_OPTION, printFaults } from "./programs";
import { withoutPaths } from "./without-paths";

export const exportCommand: Command = {
  help: `weather-panel export FILE --html [--out PATH] [--force] [--python PATH]
  Writes the stepper as one page that works offline, and prints its path.
  Programs run once, now, and the page replays their answers.
  --out PATH     Where to write; by default NAME.html in the current folder
  --force        Replace a file that is already there
  --python PATH  As for run`,

  async run(args) {
    const options = { html: { type: "boolean" }, out: { type: "string" }, force: { type: "boolean" } } as const;
    const { file, values } = readArguments(args, { ...options, ...PYTHON_OPTION });
    if (!values.html) throw new Misuse("Say what to export: add --html.");
    const opened = await openScenario(file);
    if (!opened) return EXIT.unusable;
    const { spec, document } = opened.scenario;
    const stem = basename(file).replace(/(\.panel)?\.json$/i, "");
    const out = values.out ?? `${stem}.html`;
    const recordings = await recordAll(file, opened.scenario, values.python);
    const page = await exportedHtml({
      title: spec.title ?? stem,
      text: document.text,
      tables: opened.tables,
      recordings,
    });
    await writeWhole(out, page, values.force ?? false);
    console.log(out);
    return EXIT.ok;
  },
};

async function recordAll(file: string, scenario: Scenario, python?: string): Promise<(Recording | null)[]> {
  const launch = launcherBeside(file, python);
  const recordings: (Recording | null)[] = [];
  for (const entrant of scenario.learners) {
    const recording = involvesPrograms(scenario, entrant)
      ? await new Recorder(scenario, entrant, launch).record()
      : null;
    if (recording) printFaults(file, scenario, entrant, recording);
    recordings.push(recording && withoutPaths(recording, dirname(resolve(file))));
  }
  return recordings;
}
