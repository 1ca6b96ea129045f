// Experiments on the command line: all of their runs, or one.
import { dirname, resolve } from "node:path";
import type { Design, Outcome, RunChoice, Summary } from "../../core/analysis/experiment/contract";
import { firstRun, type Plan } from "../../core/analysis/experiment/plan";
import { failureOf, hasFailures, tellRun } from "../../core/analysis/experiment/wording";
import { startExperiment } from "../node/experiment/pool";
import { EXIT, Misuse } from "./command";
import { experimentJson, experimentText } from "./experiment-report";
import { contextBeside, printFaults } from "./programs";
import { withoutPaths } from "./without-paths";

export const RUN_OPTIONS = { seed: { type: "string" }, value: { type: "string" } } as const;

interface RunValues {
  readonly seed?: string;
  readonly value?: string;
}

export function wantsOneRun({ seed, value }: RunValues): boolean {
  return seed !== undefined || value !== undefined;
}

/** The run that `--seed` and `--value` name. */
export function runChooser(given: RunValues): (design: Design) => RunChoice {
  return (design) => {
    if (!wantsOneRun(given)) return firstRun(design);
    const seed = Number(given.seed ?? design.seed);
    if (!(/^\d+$/.test(given.seed ?? "0") && Number.isSafeInteger(seed)))
      throw new Misuse(`--seed takes a whole number from 0, not "${given.seed}".`);
    const { sweep } = design;
    if (!sweep && given.value !== undefined)
      throw new Misuse('--value picks a value of a "sweep", and this scenario has none. Leave it out.');
    if (!sweep) return { seed, value: null };
    const value = sweep.values.find((each) => given.value?.trim() && each === Number(given.value));
    if (value === undefined)
      throw new Misuse(
        `For one run, give --value with one of the values of ${sweep.label}: ${sweep.values.join(", ")}.`,
      );
    return { seed, value };
  };
}

/** Shows its progress if a person is watching. */
export function summaryOf(file: string, plan: Plan, python: string | undefined): Promise<Summary> {
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(13)}\r`));
  const progress = (share: number): void => show(`Running ${Math.floor(100 * share)}%`);
  return startExperiment(plan, { context: contextBeside(file, python), progress }).summary.finally(() => show(""));
}

export async function summaryForPage(file: string, plan: Plan, python: string | undefined): Promise<Summary> {
  const summary = await summaryOf(file, plan, python);
  const hide = (outcome: Outcome): Outcome =>
    withoutPaths({ ...outcome, printed: new Map(), place: null }, dirname(resolve(file)));
  return { ...summary, points: summary.points.map((point) => ({ ...point, learners: point.learners.map(hide) })) };
}

export async function runExperiment(
  file: string,
  plan: Plan,
  { day, json, python }: { day?: string; json?: boolean; python?: string },
): Promise<number> {
  if (day !== undefined)
    throw new Misuse("--day tells a day of one run, and this scenario has many. Add --seed to pick one.");
  const summary = await summaryOf(file, plan, python);
  for (const [index, entrant] of plan.first.learners.entries()) {
    const run = failureOf(summary, index)?.witness;
    const failure = summary.points.find(({ value }) => value === run?.value)?.learners[index].failure;
    if (run && failure)
      printFaults(file, plan.first, entrant, {
        failure: { ...failure, program: `With ${tellRun(summary, run)}, ${failure.program}` },
      });
  }
  console.log(json ? experimentJson(plan, summary) : experimentText(plan, summary));
  return hasFailures(summary) ? EXIT.failed : EXIT.ok;
}
