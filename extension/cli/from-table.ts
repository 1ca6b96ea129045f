import { basename, dirname, join, parse, relative, sep } from "node:path";
import { describeSeries, draftScenario, likelyOutcomes } from "../../core/scenario/draft";
import { loadScenario } from "../../core/scenario/load";
import { suggest } from "../../core/scenario/near-miss";
import { Rejection } from "../../core/scenario/problem";
import { fold } from "../../core/scenario/table/header";
import { tableReader } from "../../core/scenario/table/read-table";
import { type Series, surveyTable } from "../../core/scenario/table/survey";
import { readText } from "../node/files";
import { writeWhole } from "../node/write-file";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { describeProblem } from "./open";
import { printable } from "./terminal";

const OPTIONS = { outcome: { type: "string" }, out: { type: "string" }, force: { type: "boolean" } } as const;

export const fromTableCommand: Command = {
  help: `weather-panel from-table FILE.csv [--outcome COLUMN] [--out PATH] [--force]
  Writes a scenario for a table of forecasts; by default FILE.panel.json.
  --outcome COLUMN  The column of what happened; by default the likeliest
  --out PATH        Where to write; --force replaces a file`,

  async run(args) {
    const { file, values } = readArguments(args, "a table", OPTIONS);
    const table = await survey(file, values.outcome);
    if (!table) return EXIT.unusable;
    const { text, columns } = table;
    const outcome = values.outcome === undefined ? likelyOutcomes(columns)[0] : named(values.outcome, columns);
    const { out = join(dirname(file), `${parse(file).name}.panel.json`), force = false } = values;
    const draft = draftScenario(relative(dirname(out), file).replaceAll(sep, "/"), columns, outcome);
    console.error(printable(`The outcome is "${outcome.name}": ${describeSeries(outcome)}.`));
    // A draft that does not load is not written, since it would stand in the way of the next try.
    const { scenario, problems } = await loadScenario(
      draft,
      tableReader(async () => text),
    );
    for (const problem of problems) console.error(printable(describeProblem(out, problem)));
    if (!scenario) {
      console.error("No scenario was written. Mend the table, or name another column with --outcome, and try again.");
      return EXIT.unusable;
    }
    await writeWhole(out, draft, force);
    console.log(out);
    console.error(`Next: weather-panel run "${out}".`);
    return EXIT.ok;
  },
};

async function survey(file: string, outcome?: string): Promise<{ text: string; columns: Series[] } | undefined> {
  try {
    const text = await readText(file);
    return { text, columns: surveyTable(text, basename(file), outcome) };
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
