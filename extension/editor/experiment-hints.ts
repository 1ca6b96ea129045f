// What an experiment puts on each learner's and each claim's line, in place of one run's result.
import type { ExperimentStatus } from "../../core/analysis/experiment/contract";
import { rulingsOf, tellClaim, tellDesign, tellResult, tellRuling } from "../../core/analysis/experiment/wording";
import type { Span } from "../../core/scenario/problem";
import type { LearnerOverview } from "../../core/trace/source";

export interface Hint {
  readonly span: Span;
  readonly label: string;
  readonly details: readonly string[];
}

const PENDING = {
  running: "running…",
  waiting: "not run yet: start the experiment in the trace",
  held: "not run",
  failed: "the experiment stopped ✗",
};

export function experimentHints(
  { state, summary, design, error }: ExperimentStatus,
  learners: readonly LearnerOverview[],
): Hint[] {
  if (state !== "done" || !summary) {
    const label = state === "done" ? "" : PENDING[state];
    return learners.map(({ span }) => ({ span, label, details: [error ?? tellDesign(design)] }));
  }
  const rulings = learners.map((_, index) => rulingsOf(summary, index));
  const results = learners.map(({ span }, index) => ({
    span,
    label: tellResult(summary, index),
    details: [tellDesign(design), ...rulings[index].map(tellRuling)],
  }));
  const claims = learners[0].claims.map(({ span, claim }) => ({
    span,
    label: tellClaim(summary, claim),
    details: rulings.flatMap((own, index) =>
      own
        .filter(({ kind, name }) => kind === "claim" && name === claim)
        .map(({ text }) => `${summary.learners[index]}: ${text}`),
    ),
  }));
  return [...results, ...claims];
}
