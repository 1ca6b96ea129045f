import { basename, dirname, extname, resolve } from "node:path";
import { toSvg } from "../../webview/pictures/svg";
import { refuseToReplace, writeWhole } from "../node/write-file";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { RUN_OPTIONS, runChooser, summaryForPage, wantsOneRun } from "./experiment";
import { EXPERIMENT_CHARTS, exportedSummary } from "./export-experiment";
import { exportedRun, recordAll } from "./export-run";
import { exportedHtml } from "./exported-html";
import { type Opened, openScenario } from "./open";
import { toPng } from "./png";
import { PYTHON_OPTION } from "./programs";
import { withoutPaths } from "./without-paths";

const FORMATS = ["html", "csv", "svg", "png"] as const;
const [FLAG, TEXT] = [{ type: "boolean" }, { type: "string" }] as const;
const CHOICES = { chart: TEXT, learner: TEXT, day: TEXT, figure: TEXT, band: TEXT, ...RUN_OPTIONS };
const OPTIONS = { html: FLAG, csv: FLAG, svg: FLAG, png: FLAG, out: TEXT, force: FLAG, ...CHOICES, ...PYTHON_OPTION };

export const exportCommand: Command = {
  help: `weather-panel export FILE --html | --csv | --svg | --png [OPTIONS]
  Writes one file, and prints its path.
  --html          The stepper as a page that works offline. Programs run once, now
  --csv           One learner's trace, with a row for each day; or an experiment's summary
  --svg, --png    One chart, for print
  --chart NAME    Such as regret, average-regret or weights. Leave it out to have them listed
  --learner NAME  Whose trace or chart, by name or by number; by default the first
  --day N         Stop after day N; by default the last
  --seed N, --value X   One run of an experiment, as for run
  --figure NAME, --band 95|sd|range   For an experiment's charts, sweep and mean
  --out PATH      Where to write; by default the current folder, under the scenario's name
  --force         Replace a file that is already there
  --python PATH   The interpreter for .py files`,

  async run(args) {
    const { file, values } = readArguments(args, "a scenario", OPTIONS);
    const [format, another] = FORMATS.filter((each) => values[each]);
    if (!format) throw new Misuse("Say what to export: add --html, --csv, --svg or --png.");
    if (another) throw new Misuse(`Export one thing at a time: --${format} or --${another}.`);
    const force = values.force ?? false;
    const named = FORMATS.find((each) => extname(values.out ?? "").toLowerCase() === `.${each}`) ?? format;
    if (named !== format) throw new Misuse(`--out ends in .${named}, but --${format} is asked for. Make them agree.`);
    if (values.out !== undefined) refuseToReplace(values.out, force);
    const refuse = (names: readonly (keyof typeof CHOICES)[], what: string): void => {
      const idle = names.find((name) => values[name] !== undefined);
      if (idle) throw new Misuse(`--${idle} does not apply to ${what}. Leave it out.`);
    };
    if (format === "html") refuse(Object.keys(CHOICES) as (keyof typeof CHOICES)[], "--html");
    if (format === "csv") refuse(["chart", "figure", "band"], "--csv");

    const opened = await openScenario(file, runChooser(values));
    if (!opened) return EXIT.unusable;
    const { scenario, experiment } = opened;
    if (!experiment) refuse(["seed", "value"], 'a scenario with no "repeats" or "sweep"');
    const stem = basename(file).replace(/(\.panel)?\.json$/i, "");
    const write = async (name: string, content: Parameters<typeof writeWhole>[1]): Promise<number> => {
      const out = values.out ?? `${name}.${format}`;
      await writeWhole(out, content, force);
      console.log(out);
      return EXIT.ok;
    };
    if (format === "html") return write(stem, await pageOf(file, opened, stem, values.python));

    const ofAllRuns = format === "csv" ? !wantsOneRun(values) : EXPERIMENT_CHARTS.includes(values.chart ?? "");
    const whole = experiment && ofAllRuns;
    if (whole) refuse(["day", "seed", ...(format === "csv" ? (["learner"] as const) : [])], "an experiment's summary");
    else refuse(["figure", "band"], "a chart of one run");
    const subject = await (whole ? exportedSummary(file, experiment, values) : exportedRun(file, scenario, values));
    if (format === "csv") return write(`${stem}-${subject.csvName}`, subject.csv());

    const charts = await subject.charts();
    const chart = charts.find(({ picture }) => picture.name.replace(/^mean-.*/, "mean") === values.chart);
    if (!chart) {
      const summaries = experiment
        ? EXPERIMENT_CHARTS.filter((name) => name === "mean" || experiment.design.sweep)
        : [];
      const names = [...summaries, ...(whole ? [] : charts.map(({ picture }) => picture.name))];
      const known = `${whole ? "The summary's" : "This scenario's"} charts are: ${names.join(", ")}.`;
      if (values.chart === undefined) throw new Misuse(`Say which chart, with --chart NAME. ${known}`);
      throw new Misuse(`There is no chart "${values.chart}" here. ${known}`);
    }
    const svg = toSvg(chart.picture, chart.subtitle);
    return write(`${stem}-${chart.picture.name}`, format === "png" ? await toPng(svg) : svg);
  },
};

async function pageOf(file: string, opened: Opened, stem: string, python: string | undefined): Promise<string> {
  const { scenario, tables, experiment } = opened;
  const recordings = await recordAll(file, scenario, python);
  return exportedHtml({
    title: scenario.spec.title ?? stem,
    text: scenario.document.text,
    tables,
    recordings: recordings.map((recording) => recording && withoutPaths(recording, dirname(resolve(file)))),
    summary: experiment && (await summaryForPage(file, experiment, python)),
  });
}
