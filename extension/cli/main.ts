// The weather-panel command.

import { suggest } from "../../core/scenario/near-miss";
import { version } from "../../package.json";
import { type Command, EXIT, Misuse } from "./command";
import { redirection } from "./file-kind";
import { columns, printable } from "./terminal";

/** Each with what it takes and does, for the overview. Only the one that is named is loaded, to start sooner. */
const LISTED: readonly (readonly [name: string, takes: string, does: string, load: () => Promise<Command>])[] = [
  [
    "run",
    "FILE",
    "Report a scenario's costs, regrets, bounds and claims",
    async () => (await import("./run")).runCommand,
  ],
  [
    "from-table",
    "FILE.csv",
    "Write a scenario for a table of forecasts",
    async () => (await import("./from-table")).fromTableCommand,
  ],
  [
    "export",
    "FILE",
    "Save the stepper as a page, a trace as CSV, or a chart",
    async () => (await import("./export")).exportCommand,
  ],
  [
    "counterexample",
    "FILE",
    "Search for a run that breaks a learner or a claim",
    async () => (await import("./counterexample")).counterexampleCommand,
  ],
  ["new", "[FOLDER]", "Write a working assignment", async () => (await import("./publish")).newCommand],
  ["grade", "FILE", "Run an assignment's tests on one submission", async () => (await import("./grade")).gradeCommand],
  [
    "handout",
    "FILE",
    "Write the students' copy of an assignment",
    async () => (await import("./publish")).handoutCommand,
  ],
  ["autograder", "FILE", "Write a Gradescope autograder", async () => (await import("./publish")).autograderCommand],
  ["gradebook", "FILE", "Grade a whole class", async () => (await import("./gradebook")).gradebookCommand],
];
const COMMANDS = new Map(LISTED.map(([name, , , load]) => [name, load]));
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
  const command = await COMMANDS.get(name === "help" ? args[0] : name)?.();
  const wantsHelp = [name, ...args].some((arg) => arg === "--help" || arg === "-h") || name === "help";
  if (wantsHelp || ["--version", "-v", "version"].includes(name)) {
    console.log(wantsHelp ? (command?.help ?? HELP) : version);
    return EXIT.ok;
  }
  if (name === undefined) throw new Misuse("Name a command, such as: weather-panel run FILE.");
  const advice = redirection(name);
  if (advice) throw new Error(advice);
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
    const message = error instanceof Misuse ? `${printable(error.message)} See weather-panel ${help}.` : error.message;
    console.error(`weather-panel: ${message}`);
    process.exitCode = EXIT.unusable;
  },
);
