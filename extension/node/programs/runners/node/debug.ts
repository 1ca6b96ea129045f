// The runner's part in "Debug this day". The process was started with --inspect.
import inspector from "node:inspector";
import type { DebugStep } from "../../messages";
import type { Player } from "./player";

const HOOK = "weatherPanelMethod";

export function debugStep(step: DebugStep, player: Player): object {
  if (step === "address") return { address: inspector.url() };
  if (step === "wait") inspector.waitForDebugger();
  else
    player.beforeCall = (method) => {
      player.beforeCall = undefined;
      stopAtopOf(method);
    };
  return {};
}

/** The breakpoint belongs to a session of our own, which the editor never lists, and goes when it is hit. */
function stopAtopOf(method: unknown): void {
  const session = new inspector.Session();
  session.connect();
  session.post("Debugger.enable");
  session.once("Debugger.paused", () => session.post("Debugger.disable"));
  Object.defineProperty(globalThis, HOOK, { value: method });
  // A session on this thread is answered at once.
  session.post("Runtime.evaluate", { expression: HOOK }, (_error, { result: { objectId } }) =>
    session.post("Debugger.setBreakpointOnFunctionCall", { objectId }),
  );
}
