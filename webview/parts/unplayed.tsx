import type { VNode } from "preact";
import { subjectOf } from "../state/faults";
import { nounsOf } from "../words";
import { Header } from "./header";
import { Staleness } from "./problems";
import { Running } from "./running";
import type { OutlineProps } from "./section";
import { Stopped } from "./tools";

/** The page of a learner that is held back, is starting, or failed on day 1. */
export function Unplayed(props: OutlineProps): VNode {
  const { view, overview, learner } = props;
  const { name, failure } = overview.learners[subjectOf(overview, learner)];
  const starting = !failure && view.status.value?.progress !== null && !view.status.value?.paused;
  const others = overview.learners.some(({ through }) => through > 0);
  return (
    <main class="unplayed">
      <Header {...props} />
      <Stopped view={view} />
      <p role="status" class="muted">
        {starting
          ? `Waiting for the first day of ${name}…`
          : `There are no ${nounsOf(overview, learner).day}s of ${name} to show.`}
        {others && " Pick another learner above to see its trace."}
      </p>
      <Running view={view} />
      <Staleness view={view} />
    </main>
  );
}
