// The controls for finding a fault.
import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import { subjectOf } from "../state/faults";
import type { View } from "../state/view";
import { Icon } from "./icon";
import type { OutlineProps, PartProps } from "./section";

export function Tools({ view, frame: { overview, learner: chosen, revision, day } }: PartProps): VNode {
  const learner = subjectOf(overview, chosen);
  const { program, claims } = overview.learners[learner];
  const { editor } = view.host;
  const refutable = claims.length > 0 || (program !== null && program.reference !== null);
  return (
    <div class="control-row tools">
      {program?.difference && (
        <button
          type="button"
          class="button"
          title={`Go to day ${formatCount(program.difference.day)} (D)`}
          onClick={() => view.showDifference()}
        >
          <Icon name="differs" /> First difference
        </button>
      )}
      <DebugButton view={view} overview={overview} learner={learner} day={day} label="Debug this day" />
      {editor && refutable && (
        <button
          type="button"
          class="button"
          title="Search for a short run that breaks a bound or a claim, or parts from the reference, and save it as a new scenario"
          onClick={() => editor.findCounterexample(revision, learner)}
        >
          <Icon name="search" /> Find a counterexample
        </button>
      )}
      <Stopped view={view} />
    </div>
  );
}

/** A command has no source file to stop in. */
export function DebugButton({
  view,
  overview,
  learner,
  day,
  label,
}: OutlineProps & { day: number; label: string }): VNode | null {
  const { editor } = view.host;
  const file = overview.learners[learner].program?.file;
  const status = view.status.value;
  if (!editor || !file || !status) return null;
  return (
    <button
      type="button"
      class="button"
      title={`Stop in ${file} on day ${formatCount(day)}`}
      onClick={() => editor.debugDay(status.revision, learner, day)}
    >
      <Icon name="stop" /> {label}
    </button>
  );
}

export function Stopped({ view }: { view: View }): VNode | null {
  const day = view.stoppedOn.value;
  if (day === null) return null;
  const selection = view.selection.value;
  const last = selection?.overview.learners[selection.learner].through ?? day;
  return (
    <p class="stopped" role="status" aria-label="Debugger">
      <Icon name="pause" /> Stopped in the debugger on day {formatCount(day)}
      {last < day && `. The trace ends on day ${formatCount(last)}, the last that was finished.`}
    </p>
  );
}
