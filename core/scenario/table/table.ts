import type { Finding } from "../problem";

/** What a scenario asks of a CSV file. */
export interface TableRequest {
  /** The scenario's key that names the file; paths in findings start with it. A cost table has no outcome. */
  readonly key: "table" | "costs";
  readonly file: string;
  readonly outcome?: string;
  readonly experts?: readonly string[];
  readonly label?: string;
  readonly scale?: number;
}

/** The columns that a scenario uses, with the rows that can be played. */
export interface Table {
  readonly experts: readonly string[];
  /** Forecasts (already scaled) or costs, a day after another: `values[row * experts.length + expert]`. NaN is asleep. */
  readonly values: Float64Array;
  /** One a day; empty for a cost table. */
  readonly outcomes: Float64Array;
  readonly labels: readonly string[] | null;
  /** Each day's line in the file, from 1. Its length is the number of days. */
  readonly lines: Int32Array;
  /** What was skipped or dropped. */
  readonly notes: readonly Finding[];
}

/** Gives the table, or throws a `Rejection`. */
export type TableReader = (request: TableRequest) => Promise<Table>;
