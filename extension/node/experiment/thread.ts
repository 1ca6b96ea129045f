// The entry of a thread that plays an experiment's runs.
import { parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { playBatch } from "../../../core/analysis/experiment/sample";
import { type Launcher, ProgramFault } from "../../../core/programs/protocol";
import { loadScenario } from "../../../core/scenario/load";
import { launcher } from "../programs/launcher";
import type { Orders, PoolCalls, ThreadCalls } from "./protocol";

const REPORT_EVERY_MS = 100;

const { text, tables, context }: Orders = workerData;
const unread = [...tables];
const loaded = loadScenario(text, async () => unread.shift() as Orders["tables"][number]);
const programs = new Set<ReturnType<Launcher>>();
let closed = false;
let unreported = 0;
let reported = 0;

const launch: Launcher = (what) => {
  if (closed) throw new ProgramFault("The experiment was stopped.", { code: "start" });
  const program = launcher(context)(what);
  programs.add(program);
  return program;
};

function report(): void {
  void pool.played(unreported);
  [unreported, reported] = [0, Date.now()];
}

function played(share: number): void {
  unreported += share;
  if (Date.now() - reported >= REPORT_EVERY_MS) report();
}

const pool = createBirpc<PoolCalls, ThreadCalls>(
  {
    async play(batch) {
      const { experiment, problems } = await loaded;
      if (!experiment) throw new Error(problems[0].message);
      const runs = await playBatch(experiment, batch, { launch, played });
      programs.clear();
      report();
      return runs;
    },
    close() {
      closed = true;
      for (const program of programs) program.close();
      parentPort?.close();
    },
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on("message", listener),
    eventNames: ["played"],
    timeout: -1,
  },
);
