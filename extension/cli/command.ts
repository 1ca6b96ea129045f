import { type ParseArgsConfig, parseArgs } from "node:util";
import { suggest } from "../../core/scenario/near-miss";
import { type FileKind, redirection } from "./file-kind";

/** `interrupted` is how shells report a command that Ctrl-C ended. */
export const EXIT = { ok: 0, failed: 1, unusable: 2, interrupted: 130 };

export interface Command {
  readonly help: string;
  /** Gives the exit status. */
  run(args: string[]): Promise<number>;
}

/** The command was typed wrongly. */
export class Misuse extends Error {}

type Options = NonNullable<ParseArgsConfig["options"]>;
type Values<Given extends Options> = ReturnType<typeof parseArgs<{ options: Given }>>["values"];

/** For a command that takes one path and some options. */
export function readArguments<Given extends Options>(
  args: string[],
  takes: FileKind | "a folder",
  options: Given,
): { file: string; values: Values<Given> } {
  const { values, positionals } = parse(args, options);
  if (positionals.length !== 1)
    throw new Misuse(`Name ${takes}${positionals.length > 1 ? `, not ${positionals.length}` : ""}.`);
  const [file] = positionals;
  const advice = takes !== "a folder" && redirection(file, takes);
  if (advice) throw new Error(advice);
  return { file, values: values as Values<Given> };
}

function parse(args: string[], options: Options): ReturnType<typeof parseArgs> {
  const known = [...Object.keys(options), "help"].map((name) => `--${name}`);
  const unknown = args
    .map((arg) => arg.split("=")[0])
    .find((arg) => /^(--.|-[a-z])/i.test(arg) && !known.includes(arg));
  if (unknown) throw new Misuse(`Unknown option ${unknown}. ${suggest(unknown, known).advice}`);
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Misuse(`${(error as Error).message.replaceAll("\n", " ").replace(/\.$/, "")}.`);
  }
}
