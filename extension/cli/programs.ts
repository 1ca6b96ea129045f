// Users' programs on the command line, where naming a scenario is trusting it.
import { basename, dirname, isAbsolute, relative, resolve } from "node:path";
import type { Launcher } from "../../core/programs/protocol";
import type { Recording } from "../../core/programs/recording";
import type { Entrant } from "../../core/scenario/entrants";
import type { Scenario } from "../../core/scenario/load";
import { tellDifference, tellFailure } from "../../core/text/programs";
import { type LaunchContext, launcher } from "../node/programs/launcher";
import { indented, printable } from "./terminal";

export const PYTHON_OPTION = { python: { type: "string" } } as const;

/** From the option or the environment. A path is relative to where the command was typed. */
export function chosenPython(option: string | undefined): string | undefined {
  const python = option ?? process.env.WEATHER_PANEL_PYTHON;
  return python && basename(python) !== python ? resolve(python) : python;
}

export function contextBeside(file: string, python: string | undefined): LaunchContext {
  return { folder: dirname(resolve(file)), trusted: true, python: chosenPython(python) };
}

export function launcherBeside(file: string, python: string | undefined): Launcher {
  return launcher(contextBeside(file, python));
}

/** To standard error. What has no line in a program is put at its learner in the scenario. */
export function printFaults(
  file: string,
  { world }: Scenario,
  { span }: Entrant,
  { failure, difference }: Partial<Pick<Recording, "failure" | "difference">>,
): void {
  const learner = `${file}:${span.line}:${span.column}`;
  if (difference) console.error(printable(`${learner}: ${tellDifference(difference, world.names)}`));
  if (!failure) return;
  const { place, traceback, printed } = failure;
  const where = place
    ? `${isAbsolute(file) ? place.file : relative(".", place.file)}:${place.line}:${place.column ?? 1}`
    : learner;
  const lines = [
    printable(`${where}: ${tellFailure(failure)}`),
    ...(traceback ? indented(traceback, "  ") : []),
    ...(printed ? ["  Printed that day:", ...indented(printed, "    ")] : []),
  ];
  console.error(lines.join("\n"));
}
