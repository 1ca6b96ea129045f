import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Charts } from "../charts/charts";
import { isEditable } from "../host";
import { handleKey } from "../state/keys";
import { chosenLearner } from "../state/position";
import type { View } from "../state/view";
import { Bounds } from "./bounds";
import { Claims } from "./claims";
import { Controls } from "./controls";
import { Header } from "./header";
import { KeyHelp } from "./key-help";
import { Outlook } from "./outlook";
import { Panel } from "./panel";
import { Printed } from "./printed";
import { Errors, isBroken, Staleness } from "./problems";
import { Proof } from "./proof";
import { Ranking } from "./ranking";
import { Report } from "./report";
import { Scenes } from "./scenes";
import type { PartProps } from "./section";
import { Sentence } from "./sentence";
import { Strip } from "./strip";
import { Unplayed } from "./unplayed";
import { usePainted } from "./use-in-sight";

export function App({ view }: { view: View }): VNode {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(view, event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [view]);

  const status = view.status.value;
  const frame = view.frame.value;
  if (status?.overview && !view.selection.value) {
    const learner = chosenLearner(status.overview, status.hold, view.position.value);
    // While a program starts again its last trace stays, so that saving does not blank the page.
    const restarting =
      status.progress !== null &&
      !status.paused &&
      frame?.learner === learner &&
      !status.overview.learners[learner].failure;
    if (!restarting) return <Unplayed view={view} overview={status.overview} learner={learner} />;
  }
  if (frame) return <Trace view={view} frame={frame} />;
  return (
    <main class="empty">
      {isBroken(view) ? (
        <Errors view={view} heading="This scenario cannot run yet" />
      ) : (
        <p role="status" class="muted">
          Running the scenario…
        </p>
      )}
    </main>
  );
}

/** Top to bottom: what happened today, who is trusted, how the learner stands, and why the bound holds. */
function Trace(props: PartProps): VNode {
  const { view, frame } = props;
  const painted = usePainted();
  return (
    <main class={view.status.value?.stale || isBroken(view) ? "stale" : undefined}>
      <Header view={view} overview={frame.overview} learner={frame.learner} frame={frame} />
      <Controls {...props} />
      <div class="trace">
        <Sentence {...props} />
        <div class="column">
          <Scenes {...props} />
          <Strip {...props} />
          <Panel {...props} />
          <Printed {...props} />
          <Outlook {...props} />
          <Ranking {...props} />
          {painted && (
            <>
              <Proof {...props} />
              <Claims {...props} />
              <Bounds {...props} />
            </>
          )}
        </div>
        <div class="column">
          <Charts {...props} />
          {painted && <Report {...props} />}
        </div>
      </div>
      <KeyHelp overview={frame.overview} editable={isEditable(view.host)} />
      <Staleness view={view} />
    </main>
  );
}
