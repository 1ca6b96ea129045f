// Plays an experiment on every core.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import { batchesOf, conduct, type Hand } from "../../../core/analysis/experiment/conduct";
import { programsOf, type Trial } from "../../../core/analysis/experiment/laboratory";
import type { Plan } from "../../../core/analysis/experiment/plan";
import { RUNNERS } from "../programs/command";
import type { Orders, PoolCalls, ThreadCalls } from "./protocol";

const SCRIPT = join(RUNNERS, "..", "experiment.js");
/** Time for a thread to see its programs out: those of a terminated thread end too, but are never reaped. */
const CLOSING_MS = 1000;

export interface PoolOptions {
  readonly context: Orders["context"];
  readonly threads?: number;
  /** No thread starts until then, so that an experiment that is soon cancelled costs nothing. */
  readonly delayMs?: number;
  progress(share: number): void;
}

/** Once it is cancelled, its summary may never settle. */
export function startExperiment(plan: Plan, options: PoolOptions): Trial {
  const { threads = availableParallelism(), delayMs = 0, progress } = options;
  const { folder, trusted, python } = options.context;
  const orders: Orders = { text: plan.first.document.text, tables: plan.tables, context: { folder, trusted, python } };
  const crew: Thread[] = [];
  let timer: NodeJS.Timeout;
  const cancel = (): void => {
    clearTimeout(timer);
    for (const thread of crew.splice(0)) thread.close(programsOf(plan).length > 0 ? CLOSING_MS : 0);
  };
  const summary = new Promise((resume) => {
    timer = setTimeout(resume, delayMs);
  }).then(() => {
    crew.push(...Array.from({ length: Math.min(threads, batchesOf(plan).length) }, () => startThread(orders)));
    return conduct(
      plan,
      crew.map(({ hand }) => hand),
      progress,
    );
  });
  return { summary: summary.finally(cancel), cancel };
}

interface Thread {
  readonly hand: Hand;
  close(graceMs: number): void;
}

function startThread(workerData: Orders): Thread {
  const worker = new Worker(SCRIPT, { workerData });
  let tell: PoolCalls["played"] = () => {};
  const calls = createBirpc<ThreadCalls, PoolCalls>(
    { played: (share) => tell(share) },
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on("message", listener),
      off: (listener) => worker.off("message", listener),
      eventNames: ["close"],
      timeout: -1,
    },
  );
  worker.on("error", (error: Error) => calls.$close(new Error(`A run stopped unexpectedly (${error.message}).`)));
  return {
    hand(batch, played) {
      tell = played;
      return calls.play(batch);
    },
    close(graceMs) {
      if (!calls.$closed) void calls.close();
      calls.$close();
      setTimeout(() => worker.terminate(), graceMs).unref();
    },
  };
}
