// What a run and an experiment both give to `export`.
import type { Picture } from "../../webview/pictures/picture";

export interface Exportable {
  /** The end of the CSV file's name. */
  readonly csvName: string;
  csv(): string | AsyncIterable<string>;
  charts(): Promise<{ readonly picture: Picture; readonly subtitle: string }[]>;
}
