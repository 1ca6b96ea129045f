// The whole conversation between a pool and each of its threads.
import type { Batch, Sample } from "../../../core/analysis/experiment/sample";
import type { Table } from "../../../core/scenario/table/table";
import type { LaunchContext } from "../programs/context";

/** A thread's `workerData`. It reads no file, so every thread meets the same data. */
export interface Orders {
  readonly text: string;
  readonly tables: readonly Table[];
  readonly context: Pick<LaunchContext, "folder" | "trusted" | "python">;
}

export interface ThreadCalls {
  play(batch: Batch): Promise<(Sample | null)[][]>;
  /** An event. Ends the thread's programs, and then the thread. */
  close(): void;
}

export interface PoolCalls {
  /** An event: this share of a seed's work has been done since the last. */
  played(share: number): void;
}
