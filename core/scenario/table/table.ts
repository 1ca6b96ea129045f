import type { Finding } from "../problem";

/** What a scenario asks of a CSV file. */
export interface TableRequest {
  /**
   * The scenario's key that names the file; paths in findings start with it. Costs and rewards have no outcome.
   * For boosting, a day is an example, the outcome is its label, ±1, and the experts are its features.
   */
  readonly key: "table" | "costs" | "rewards" | "boosting";
  readonly file: string;
  readonly outcome?: string;
  readonly experts?: readonly string[];
  readonly label?: string;
  readonly scale?: number;
  readonly rowPer?: "day" | "expert";
  /** Outcomes are +1 and −1 in the file. The table has them, and the forecasts, in 1 and 0. */
  readonly signs?: boolean;
  /** Throws a `Rejection` if the scenario cannot afford such a table. It is asked before the rows are read. */
  readonly checkSize?: (size: TableSize) => void;
}

export interface TableSize {
  /** Boosting's examples are its experts, and say nothing of its rounds. */
  readonly days?: number;
  readonly experts: number;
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
  readonly pending: readonly PendingRow[];
  /** What was skipped or dropped. */
  readonly notes: readonly Finding[];
}

/** A row with forecasts and no outcome yet. It survives JSON. */
export interface PendingRow {
  readonly label: string | null;
  readonly line: number;
  /** How many days come before it. */
  readonly after: number;
  /** One for each of the table's experts. Null is asleep. */
  readonly forecasts: readonly (number | null)[];
}

/** Gives the table, or throws a `Rejection`. */
export type TableReader = (request: TableRequest) => Promise<Table>;
