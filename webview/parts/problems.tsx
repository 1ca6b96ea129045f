import type { VNode } from "preact";
import type { Problem } from "../../core/scenario/problem";
import type { View } from "../state/view";
import { Held } from "./held";

function problemsOf(view: View, severity: Problem["severity"]): Problem[] {
  return view.status.value?.problems.filter((problem) => problem.severity === severity) ?? [];
}

export function isBroken(view: View): boolean {
  return problemsOf(view, "error").length > 0 || view.failure.value !== null;
}

/** Why the trace is not that of the text, if it is not. */
export function Staleness({ view }: { view: View }): VNode | null {
  const status = view.status.value;
  if (isBroken(view)) return <Errors view={view} heading="Stale: this is the last trace that ran" />;
  if (!status?.stale) return null;
  if (status.hold) return <Held view={view} hold={status.hold} />;
  return view.host.graded ? (
    <Errors
      view={view}
      heading="Stale: the test or your answer has changed, and cannot be played. Run the test to see why."
    />
  ) : null;
}

export function Errors({ view, heading }: { view: View; heading: string }): VNode {
  const failure = view.failure.value;
  return (
    <div class="errors" role="alert">
      <strong>{heading}</strong>
      <ul>
        {failure !== null && <li>{failure}</li>}
        {problemsOf(view, "error").map((problem, index) => (
          <Located key={index} view={view} problem={problem} />
        ))}
      </ul>
    </div>
  );
}

/** What was left out of the run. */
export function Notes({ view }: { view: View }): VNode | null {
  const notes = problemsOf(view, "note");
  if (notes.length === 0) return null;
  return (
    <ul class="notes" aria-label="Notes">
      {notes.map((problem, index) => (
        <Located key={index} view={view} problem={problem} />
      ))}
    </ul>
  );
}

function Located({ view, problem }: { view: View; problem: Problem }): VNode {
  const { editor } = view.host;
  if (!editor) return <li>{problem.message}</li>;
  const { cause, span } = problem;
  return (
    <li>
      <button type="button" class="problem" title="Show in the text" onClick={() => editor.reveal(problem)}>
        <span class="link">{cause ? `${cause.file}, line ${cause.span.line}` : `Line ${span.line}`}</span>{" "}
        {problem.message}
      </button>
    </li>
  );
}
