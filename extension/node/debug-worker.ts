// The entry of the thread that plays one learner's run for the debugger, apart from any trace.
import { resolve } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import type { Launcher } from "../../core/programs/protocol";
import { Recorder } from "../../core/programs/recorder";
import { loadScenario } from "../../core/scenario/load";
import { tableReader } from "../../core/scenario/table/read-table";
import { tellFailure } from "../../core/text/programs";
import type { DebugEvent, DebugPlan } from "./debug-protocol";
import { readText } from "./files";
import { DebugProgram } from "./programs/debug-program";
import { launcher } from "./programs/launcher";

const plan: DebugPlan = workerData;
const post = (event: DebugEvent): void => parentPort?.postMessage(event);

async function play(): Promise<string | null> {
  const { context, debugpy, shown } = plan;
  const readTable = tableReader((file) => readText(resolve(context.folder, file)));
  const { scenario, problems } = await loadScenario(plan.text, readTable, shown && (() => shown));
  if (!scenario) return problems[0].message;
  const launch: Launcher = (what) =>
    what.role === "learner"
      ? new DebugProgram(launcher({ ...context, debug: { debugpy } })(what), plan, {
          attach: (address) => post({ address }),
          reached: (day) => Atomics.store(plan.today, 0, day),
        })
      : launcher(context)(what);
  const recorder = new Recorder(scenario, scenario.learners[plan.learner], launch, false);
  parentPort?.once("message", () => recorder.cancel());
  const { failure } = await recorder.record();
  return failure && tellFailure(failure);
}

void play().then((fault) => {
  post({ fault });
  parentPort?.close();
});
