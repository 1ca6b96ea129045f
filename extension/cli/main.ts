// The weather-panel command.

import { suggest } from "../../core/scenario/near-miss";
import { version } from "../../package.json";
import { type Command, EXIT, Misuse } from "./command";
import { counterexampleCommand } from "./counterexample";
import { exportCommand } from "./export";
import { fromTableCommand } from "./from-table";
import { gradeCommand } from "./grade";
import { gradebookCommand } from "./gradebook";
import { autograderCommand, handoutCommand, newCommand } from "./publish";
import { runCommand } from "./run";
import { columns } from "./terminal";

/** Each with what it takes and does, for the overview. */
const LISTED: readonly (readonly [name: string, takes: string, does: string, command: Command])[] = [
  ["run", "FILE", "Report a scenario's costs, regrets, bounds and claims", runCommand],
  ["from-table", "FILE.csv", "Write a scenario for a table of forecasts", fromTableCommand],
  ["export", "FILE", "Save the stepper as a page, a trace as CSV, or a chart", exportCommand],
  ["counterexample", "FILE", "Search for a run that breaks a learner or a claim", counterexampleCommand],
  ["new", "[FOLDER]", "Write a working assignment", newCommand],
  ["grade", "FILE", "Run an assignment's tests on one submission", gradeCommand],
  ["handout", "FILE", "Write the students' copy of an assignment", handoutCommand],
  ["autograder", "FILE", "Write a Gradescope autograder", autograderCommand],
  ["gradebook", "FILE", "Grade a whole class", gradebookCommand],
];
const COMMANDS = new Map(LISTED.map(([name, , , command]) => [name, command]));
const OVERVIEW = LISTED.map(([name, takes, does]) => [`${name} ${takes}`, does]);

const HELP = `Weather Panel runs scenarios for learning from expert advice, and grades assignments on them.

Usage: weather-panel COMMAND [OPTIONS]

${columns(OVERVIEW, "  ").join("\n")}

For a command's options: weather-panel COMMAND --help
Exit status: 0 all is well; 1 a bound, claim or test failed; 2 the input is unusable.

To start:
  weather-panel new
  weather-panel run the-weather-panel/scenarios/ana-and-ben.panel.json --day 2`;

async function main([name, ...args]: string[]): Promise<number> {
  const command = COMMANDS.get(name);
  const wantsHelp = [name, ...args].some((arg) => arg === "--help" || arg === "-h") || name === "help";
  if (wantsHelp || name === "--version") {
    console.log(wantsHelp ? (COMMANDS.get(name === "help" ? args[0] : name)?.help ?? HELP) : version);
    return EXIT.ok;
  }
  if (name === undefined) throw new Misuse("Name a command, such as: weather-panel run FILE.");
  if (!command) throw new Misuse(`Unknown command "${name}". ${suggest(name, [...COMMANDS.keys()]).advice}`);
  return command.run(args);
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

main(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error: Error) => {
    const help = COMMANDS.has(process.argv[2]) ? `${process.argv[2]} --help` : "--help";
    console.error(`weather-panel: ${error.message}${error instanceof Misuse ? ` See weather-panel ${help}.` : ""}`);
    process.exitCode = EXIT.unusable;
  },
);
