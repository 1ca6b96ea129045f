import type { VNode } from "preact";
import type { View } from "../state/view";

const WORDING = {
  running: { state: "Running:", action: "Cancel", hint: "The days played so far stay in view" },
  cancelled: { state: "Cancelled at", action: "Resume", hint: "Play the rest of the run" },
  large: { state: "A long run waits at", action: "Run it all", hint: "It is too long to play again on each keystroke" },
};

/** How far an unfinished run has come, and the way to stop it or go on. */
export function Running({ view }: { view: View }): VNode | null {
  const { progress = null, paused } = view.status.value ?? {};
  if (progress === null) return null;
  const { state, action, hint } = WORDING[paused ?? "running"];
  return (
    <span class="running">
      {state} {Math.floor(progress * 100)}%{" "}
      <button type="button" class="button" title={hint} onClick={() => view.host.source.setPaused(!paused)}>
        {action}
      </button>
    </span>
  );
}
