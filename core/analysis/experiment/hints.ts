// What an experiment puts on each learner's and each claim's line, in place of one run's result.
import type { ExperimentStatus, Hint } from "./contract";
import type { Plan } from "./plan";
import { rulingsOf, tellClaim, tellDesign, tellResult, tellRuling } from "./wording";

const PENDING = {
  running: "running…",
  waiting: "not run yet: start the experiment in the trace",
  held: "not run",
  failed: "the experiment stopped ✗",
};

export function hintsOf(
  { design, first: { learners, claims } }: Plan,
  { state, summary, error }: Pick<ExperimentStatus, "state" | "summary" | "error">,
): Hint[] {
  if (state !== "done")
    return learners.map(({ span }) => ({ span, label: PENDING[state], details: [error ?? tellDesign(design)] }));
  if (!summary) return [];
  const rulings = learners.map((_, index) => rulingsOf(summary, index));
  const results = learners.map(({ span }, index) => ({
    span,
    label: tellResult(summary, index),
    details: [tellDesign(design), ...rulings[index].map(tellRuling)],
  }));
  const verdicts = claims.map(({ span, claim }) => ({
    span,
    label: tellClaim(summary, claim),
    details: rulings.flatMap((own, index) =>
      own
        .filter(({ kind, name }) => kind === "claim" && name === claim)
        .map(({ text }) => `${summary.learners[index]}: ${text}`),
    ),
  }));
  return [...results, ...verdicts];
}
