import type { Figure, RunChoice } from "../../core/analysis/experiment/contract";
import type { Band } from "./pictures";

/** What the reader has chosen of an experiment. It is kept with the page's position. */
export interface Choices {
  readonly figure: Figure | null;
  readonly band: Band;
  /** Learners that are left off its charts. */
  readonly hidden: readonly number[];
  readonly run: RunChoice | null;
}

export const DEFAULT_CHOICES: Choices = { figure: null, band: "95", hidden: [], run: null };
