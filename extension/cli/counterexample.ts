import { existsSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { DEFAULT_SECONDS, GOALS, type Goal, type SearchHost } from "../../core/analysis/counterexample/contract";
import { findCounterexample } from "../../core/analysis/counterexample/search";
import type { Entrant } from "../../core/scenario/entrants";
import { suggest } from "../../core/scenario/near-miss";
import { refuseToReplace, writeWhole } from "../node/write-file";
import { learnerNamed } from "./choices";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { openScenario } from "./open";
import { launcherBeside, PYTHON_OPTION } from "./programs";
import { printable, wrap } from "./terminal";

const MOST_SECONDS = 86_400;
/** In milliseconds. */
const REDRAW_EVERY = 100;
const CLEAR_LINE = "\r\x1b[K";

const OPTIONS = {
  learner: { type: "string" },
  goal: { type: "string" },
  seconds: { type: "string" },
  out: { type: "string" },
  force: { type: "boolean" },
  ...PYTHON_OPTION,
} as const;

export const counterexampleCommand: Command = {
  help: `weather-panel counterexample FILE [--learner NAME] [--goal GOAL] [--seconds N] [--out PATH] [--force]
  Searches for a run that breaks a learner, shrinks it and saves it as a scenario. Exits 1 if it finds one.
  --learner NAME  Its name, or its number from 1; by default the first program, or else the first learner
  --goal GOAL     bound (or claim), failure or difference; by default the strongest that can be found
  --seconds N     How long to search; by default ${DEFAULT_SECONDS}. Ctrl-C stops early, and keeps what was found
  --out PATH      Where to write; by default NAME-counterexample.panel.json beside FILE
  --force         Replace a file that is already there
  --python PATH   The interpreter for .py files`,

  async run(args) {
    const { file, values } = readArguments(args, "a scenario", OPTIONS);
    const [goal, seconds, force] = [readGoal(values.goal), readSeconds(values.seconds), values.force ?? false];
    const opened = await openScenario(file);
    if (!opened) return EXIT.unusable;
    const { scenario } = opened;
    const learner = pickLearner(scenario.learners, values.learner);
    const out = values.out ?? defaultPath(file, force);
    refuseToReplace(out, force);
    const request = { learner, goal, seconds, file: fileFrom(out, file, scenario.learners[learner]) };

    const interrupt = new AbortController();
    const cancel = (): void => interrupt.abort();
    process.once("SIGINT", cancel);
    const { found, cancelled, summary } = await findCounterexample(scenario, request, {
      launch: launcherBeside(file, values.python),
      now: () => performance.now(),
      pause: setImmediate,
      progress: progressLine(),
      signal: interrupt.signal,
    }).finally(() => {
      process.off("SIGINT", cancel);
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    });

    console.log(wrap(summary).join("\n"));
    if (!found) return cancelled ? EXIT.interrupted : EXIT.ok;
    if (found.diagnosis) console.log(wrap(`Diagnosis: ${found.diagnosis.message}`).join("\n"));
    await writeWhole(out, found.text, force);
    console.log(printable(`Saved as ${out}`));
    return EXIT.failed;
  },
};

function readGoal(given = "strongest"): Goal {
  const goal = GOALS.find((each) => each === (given === "claim" ? "bound" : given));
  if (!goal) throw new Misuse(`Unknown goal "${given}". ${suggest(given, [...GOALS]).advice}`);
  return goal;
}

function readSeconds(given: string | undefined): number {
  const seconds = Number(given ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new Misuse(`--seconds takes a number above 0 and at most ${MOST_SECONDS}, not "${given}".`);
}

function pickLearner(learners: readonly Entrant[], given: string | undefined): number {
  if (given !== undefined)
    return learnerNamed(
      learners.map(({ name }) => name),
      given,
    );
  const firstProgram = learners.findIndex(({ program }) => program);
  return Math.max(0, firstProgram);
}

/** Numbered where an earlier one is in the way. */
function defaultPath(file: string, replace: boolean): string {
  const stem = `${file.replace(/(\.panel)?\.json$/i, "")}-counterexample`;
  let path = `${stem}.panel.json`;
  for (let number = 2; !replace && existsSync(path); number++) path = `${stem}-${number}.panel.json`;
  return path;
}

/** The learner's file as a scenario at `out` must spell it; undefined if the spelling stays. */
function fileFrom(out: string, scenario: string, { name, program }: Entrant): string | undefined {
  const [from, to] = [dirname(resolve(scenario)), dirname(resolve(out))];
  if (!program || relative(from, to) === "") return undefined;
  if (program.file === undefined) {
    throw new Misuse(`The command of ${name} runs in its scenario's folder, so --out must be in ${from}.`);
  }
  return isAbsolute(program.file) ? undefined : relative(to, resolve(from, program.file)).replaceAll(sep, "/");
}

function progressLine(): SearchHost["progress"] {
  let drawn = -Infinity;
  return ({ message, used }) => {
    if (!process.stderr.isTTY || performance.now() - drawn < REDRAW_EVERY) return;
    drawn = performance.now();
    process.stderr.write(`${CLEAR_LINE}${message}, ${Math.round(used * 100)}% of the time`);
  };
}
