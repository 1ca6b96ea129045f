import type { VNode } from "preact";
import { Held } from "../parts/held";
import { Icon } from "../parts/icon";
import type { ExperimentProps } from "./actions";

/** Why there are no figures for the text as it is, and the way on. */
export function Progress({
  view,
  experiment: { state, progress, hold, error, summary },
}: ExperimentProps): VNode | null {
  const status = view.status.value;
  if (state === "done" || status?.stale) return null;
  if (hold)
    return status?.hold ? <p class="muted">It waits for the programs below.</p> : <Held view={view} hold={hold} />;
  const running = state === "running";
  const waiting = `It uses every core, so it waits for you.${summary ? " The figures below are from before." : ""}`;
  return (
    <p class="control-row pending">
      <button
        type="button"
        class={running ? "button" : "button primary"}
        onClick={() => view.host.experiments.steer({ kind: running ? "stop" : "start" })}
      >
        {!running && <Icon name="play" />} {running ? "Stop" : "Run the experiment"}
      </button>
      {running && <progress aria-label="Experiment" value={progress} />}
      <span class={error ? "bad" : "muted"} role={error ? "alert" : undefined}>
        {running ? `${Math.floor(100 * progress)}%` : (error ?? waiting)}
      </span>
    </p>
  );
}
