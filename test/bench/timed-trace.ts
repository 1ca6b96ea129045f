// Plays one scenario's whole trace, as the editor does, and prints what it took. Loading is not timed.
import { readFileSync } from "node:fs";
import { loadScenario } from "../../core/scenario/load";
import { tableReader } from "../../core/scenario/table/read-table";
import { Trace } from "../../core/trace/trace";
import { readText } from "../../extension/node/files";

const STRIDE = 1000;

async function main(path: string): Promise<void> {
  const { scenario } = await loadScenario(readFileSync(path, "utf8"), tableReader(readText));
  if (!scenario) return console.log("null");
  const { days, experts } = scenario.world.setting;
  const started = performance.now();
  const trace = new Trace(scenario, scenario.learners[0]);
  while (trace.advance(STRIDE));
  const ns = ((performance.now() - started) * 1e6) / days / experts;
  const [{ cost }] = trace.days({ from: days, to: days });
  console.log(JSON.stringify({ ns, cost, megabytes: process.resourceUsage().maxRSS / 1000 }));
}

void main(process.argv[2]);
