import type { ComponentChildren, VNode } from "preact";
import type { Check, Summary } from "../../core/analysis/experiment/contract";
import { MARKS, type Ruling, rulingsOf, tellRuling } from "../../core/analysis/experiment/wording";
import type { View } from "../state/view";
import { openRun } from "./actions";

const CLASSES: Record<Check["status"], string> = {
  holds: "good",
  violated: "bad",
  undecided: "warning",
  "not-applicable": "muted",
};

/** What only the experiment can say. The bounds that every run keeps share a line. */
export function Verdicts({ view, summary }: { view: View; summary: Summary }): VNode {
  const rulings = summary.learners.flatMap((_, learner) =>
    rulingsOf(summary, learner).map((ruling) => ({ ...ruling, learner })),
  );
  const applied = rulings.filter(({ status }) => status !== "not-applicable");
  const isRoutine = ({ kind, status }: Ruling): boolean => kind === "bound" && status === "holds";
  const others = applied.some(
    ({ kind, status }) => kind === "mean-bound" || (kind === "bound" && status === "violated"),
  );
  return (
    <ul class="verdicts" aria-label="Verdicts">
      {applied.map((ruling, index) => {
        const { status, learner, witness } = ruling;
        return isRoutine(ruling) ? null : (
          <li key={index}>
            <span class={CLASSES[status]}>{MARKS[status]}</span>
            <span>
              <strong>{summary.learners[learner]}</strong> · {tellRuling(ruling)}{" "}
              {witness && (
                <button type="button" class="link" onClick={() => openRun(view, witness, learner, witness.day)}>
                  Open that run
                </button>
              )}
            </span>
          </li>
        );
      })}
      {applied.some(isRoutine) && (
        <li>
          <span class="good">{MARKS.holds}</span>
          <span>Every {others && "other "}bound that applies holds on every day of every run.</span>
        </li>
      )}
    </ul>
  );
}

interface MeanProps {
  readonly view: View;
  readonly learner: number;
  readonly bound: string;
  /** What is said of the bound where the experiment has no ruling on its mean. */
  readonly children: ComponentChildren;
}

/** For the trace's list of bounds: the ruling at the value on show. */
export function MeanVerdict({ view, learner, bound, children }: MeanProps): ComponentChildren {
  const experiment = view.status.value?.experiment;
  const summary = experiment?.state === "done" ? experiment.summary : null;
  if (!summary || learner >= summary.learners.length) return children;
  const points = summary.points.filter(({ value }) => value === experiment?.shown.value);
  const ruling = rulingsOf({ ...summary, points, sweep: null }, learner).find(
    ({ kind, name, status }) => kind === "mean-bound" && name === bound && status !== "not-applicable",
  );
  if (!ruling) return children;
  return (
    <p class="detail">
      <span class={CLASSES[ruling.status]}>{MARKS[ruling.status]}</span> {ruling.text}
    </p>
  );
}
