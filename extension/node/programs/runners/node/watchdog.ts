// Interrupts an endless loop on the line where it spins. Only the inspector can, and only from another thread.
import { Worker } from "node:worker_threads";

const HOOK = "weatherPanelStuck";

/** `state` holds the number of the request under way, and its limit in seconds or 0. */
const WATCHER = `
  const state = require("node:worker_threads").workerData;
  let seen, since;
  setInterval(() => {
    if (state[0] !== seen || state[1] === 0) [seen, since] = [state[0], performance.now()];
    else if (performance.now() - since >= state[1] * 1000) {
      const session = new (require("node:inspector").Session)();
      session.connectToMainThread();
      session.post("Runtime.evaluate", { expression: "${HOOK}()" });
      since = Infinity;
    }
  }, 50);
`;

/** Gives a function that allows so many seconds from now, or any time for null. */
export function watchdog(stuck: () => void): (seconds: number | null) => void {
  const state = new Float64Array(new SharedArrayBuffer(16));
  Object.defineProperty(globalThis, HOOK, { value: stuck });
  new Worker(WATCHER, { eval: true, workerData: state }).unref();
  return (seconds) => {
    state[0]++;
    state[1] = seconds ?? 0;
  };
}
