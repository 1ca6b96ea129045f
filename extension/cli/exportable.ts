// What a run and an experiment both give to `export`.
import type { Picture } from "../../webview/pictures/picture";
import { Misuse } from "./command";

export interface Exportable {
  /** The end of the CSV file's name. */
  readonly csvName: string;
  csv(): string | AsyncIterable<string>;
  charts(): Promise<{ readonly picture: Picture; readonly subtitle: string }[]>;
}

/** By name, or else by its number from 1. */
export function learnerNamed(names: readonly string[], given: string): number {
  const index = names.includes(given) ? names.indexOf(given) : Number(given) - 1;
  if (index in names) return index;
  const list = names.map((name, i) => `${i + 1} for "${name}"`).join("; ");
  throw new Misuse(`There is no learner "${given}". Give --learner a name, or its number: ${list}.`);
}
