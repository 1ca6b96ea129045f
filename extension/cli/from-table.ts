import { basename, dirname, join, parse, relative, sep } from "node:path";
import { describeSeries, draftScenario, likelyOutcomes } from "../../core/scenario/draft";
import { suggest } from "../../core/scenario/near-miss";
import { Rejection } from "../../core/scenario/problem";
import { fold } from "../../core/scenario/table/header";
import { type Series, surveyTable } from "../../core/scenario/table/survey";
import { readText } from "../node/files";
import { writeWhole } from "../node/write-file";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { openScenario } from "./open";
import { printable } from "./terminal";

const OPTIONS = { outcome: { type: "string" }, out: { type: "string" }, force: { type: "boolean" } } as const;

export const fromTableCommand: Command = {
  help: `weather-panel from-table FILE.csv [--outcome COLUMN] [--out PATH] [--force]
  Writes a scenario for a table of forecasts; by default FILE.panel.json.
  --outcome COLUMN  The column of what happened; by default the likeliest
  --out PATH        Where to write; --force replaces a file`,

  async run(args) {
    const { file, values } = readArguments(args, "a table", OPTIONS);
    const columns = await survey(file);
    if (!columns) return EXIT.unusable;
    const outcome = values.outcome === undefined ? likelyOutcomes(columns)[0] : named(values.outcome, columns);
    const { out = join(dirname(file), `${parse(file).name}.panel.json`), force = false } = values;
    await writeWhole(out, draftScenario(relative(dirname(out), file).replaceAll(sep, "/"), columns, outcome), force);
    console.log(out);
    console.error(printable(`The outcome is "${outcome.name}": ${describeSeries(outcome)}.`));
    if (!(await openScenario(out))) return EXIT.unusable;
    console.error(`Next: weather-panel run "${out}".`);
    return EXIT.ok;
  },
};

async function survey(file: string): Promise<Series[] | undefined> {
  try {
    return surveyTable(await readText(file), basename(file));
  } catch (error) {
    const { message } = error as Error;
    const finding = error instanceof Rejection ? error.findings[0] : undefined;
    const { line = 1, column = 1 } = finding?.cause?.span ?? {};
    console.error(printable(`${file}:${line}:${column}: ${finding ? message : `Cannot read this file: ${message}.`}`));
    return undefined;
  }
}

function named(name: string, columns: readonly Series[]): Series {
  const found = columns.find((column) => fold(column.name) === fold(name));
  if (found) return found;
  const known = likelyOutcomes(columns).map((column) => column.name);
  throw new Misuse(`No column of outcomes is named "${name}". ${suggest(name, known).advice}`);
}
