import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Charts } from "../charts/charts";
import { handleKey } from "../state/keys";
import type { View } from "../state/view";
import { Bounds } from "./bounds";
import { Claims } from "./claims";
import { Controls } from "./controls";
import { Header } from "./header";
import { KeyHelp } from "./key-help";
import { Panel } from "./panel";
import { Errors, problemsOf } from "./problems";
import { Proof } from "./proof";
import { Sentence } from "./sentence";
import { Strip } from "./strip";

/** Top to bottom: what happened today, who is trusted, how the learner stands, and why the bound holds. */
export function App({ view }: { view: View }): VNode {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(view, event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [view]);

  const frame = view.frame.value;
  const broken = problemsOf(view, "error").length > 0 || view.failure.value !== null;
  if (!frame) {
    return (
      <main class="empty">
        {broken ? (
          <Errors view={view} heading="This scenario cannot run yet" />
        ) : (
          <p role="status" class="muted">
            Running the scenario…
          </p>
        )}
      </main>
    );
  }
  const props = { view, frame };
  return (
    <main class={broken ? "stale" : undefined}>
      <Header {...props} />
      <Controls {...props} />
      <div class="trace">
        <Sentence {...props} />
        <div class="column">
          <Strip {...props} />
          <Panel {...props} />
          <Proof {...props} />
          <Claims {...props} />
        </div>
        <div class="column">
          <Charts {...props} />
          <Bounds {...props} />
        </div>
      </div>
      <KeyHelp editable={view.host.editor !== undefined} />
      {broken && <Errors view={view} heading="Stale: this is the last trace that ran" />}
    </main>
  );
}
