import { type ParseArgsConfig, parseArgs } from "node:util";
import { suggest } from "../../core/scenario/near-miss";

export const EXIT = { ok: 0, failed: 1, unusable: 2 };

export interface Command {
  readonly help: string;
  /** Gives the exit status. */
  run(args: string[]): Promise<number>;
}

/** The command was typed wrongly. */
export class Misuse extends Error {}

type Options = NonNullable<ParseArgsConfig["options"]>;
type Values<Given extends Options> = ReturnType<typeof parseArgs<{ options: Given }>>["values"];

/** For a command that takes one file and some options. */
export function readArguments<Given extends Options>(
  args: string[],
  options: Given,
): { file: string; values: Values<Given> } {
  const known = Object.keys(options).map((name) => `--${name}`);
  const unknown = args.map((arg) => arg.split("=")[0]).find((arg) => /^--./.test(arg) && !known.includes(arg));
  if (unknown) throw new Misuse(`Unknown option ${unknown}. ${suggest(unknown, known).advice}`);
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length !== 1) throw new Error(`Name one file; ${positionals.length} were given`);
    return { file: positionals[0], values: values as Values<Given> };
  } catch (error) {
    throw new Misuse(`${(error as Error).message.split("\n")[0].replace(/\.$/, "")}.`);
  }
}
