import type { Picture } from "./picture";

/** A picture of one day. */
export interface ScenePicture extends Picture {
  /** The same for a screen reader. The first row and the first column are headings. */
  readonly table: readonly (readonly string[])[];
  /** It takes the page's whole width. */
  readonly wide?: boolean;
}
