// The whole conversation with the thread that plays a run for the debugger. Any message to it ends the run.
import type { RunChoice } from "../../core/analysis/experiment/contract";
import type { LaunchContext } from "./programs/context";
import type { Aim } from "./programs/debug-program";

/** The thread's `workerData`. */
export interface DebugPlan {
  readonly text: string;
  /** In an experiment; by default its first. */
  readonly shown?: RunChoice;
  readonly learner: number;
  readonly day: number;
  readonly aim: Aim;
  readonly context: Pick<LaunchContext, "folder" | "trusted" | "python">;
  /** For a Python learner: the folder of the debugpy package. */
  readonly debugpy?: string;
  /** Shared memory that holds the day being played, so that a stop never overtakes the news of it. */
  readonly today: Int32Array;
}

/** The learner waits for a debugger at `address`. Last comes the `fault` that ended the run, or null. */
export type DebugEvent = { readonly address: string } | { readonly fault: string | null };
