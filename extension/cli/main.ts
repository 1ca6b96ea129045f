// The weather-panel command.

import { suggest } from "../../core/scenario/near-miss";
import { version } from "../../package.json";
import { type Command, EXIT, Misuse } from "./command";
import { counterexampleCommand } from "./counterexample";
import { exportCommand } from "./export";
import { gradeCommand } from "./grade";
import { gradebookCommand } from "./gradebook";
import { autograderCommand, handoutCommand, newCommand } from "./publish";
import { runCommand } from "./run";

const COMMANDS = new Map<string, Command>([
  ["run", runCommand],
  ["export", exportCommand],
  ["counterexample", counterexampleCommand],
  ["new", newCommand],
  ["grade", gradeCommand],
  ["handout", handoutCommand],
  ["autograder", autograderCommand],
  ["gradebook", gradebookCommand],
]);

const HELP = `Weather Panel runs .panel.json scenarios for learning from expert advice, and grades assignments on them.

${[...COMMANDS.values()].map(({ help }) => help).join("\n\n")}

Exit status: 0 all is well; 1 a bound, claim or test failed; 2 the input is unusable.
To start, copy a scenario from the package's examples folder and run it.`;

async function main([name, ...args]: string[]): Promise<number> {
  const command = COMMANDS.get(name);
  const wantsHelp = [name, ...args].some((arg) => arg === "--help" || arg === "-h") || name === "help";
  if (wantsHelp || name === "--version") {
    console.log(wantsHelp ? (command?.help ?? HELP) : version);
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
    console.error(`weather-panel: ${error.message}${error instanceof Misuse ? " See weather-panel --help." : ""}`);
    process.exitCode = EXIT.unusable;
  },
);
