import type { ExperimentStatus, RunChoice } from "../../core/analysis/experiment/contract";
import type { View } from "../state/view";
import type { Choices } from "./choices";

export interface ExperimentProps {
  readonly view: View;
  readonly experiment: ExperimentStatus;
  readonly choices: Choices;
}

export function choose(view: View, change: Partial<Choices>): void {
  const position = view.position.peek();
  view.position.value = { ...position, experiment: { ...position.experiment, ...change } };
}

/** Makes it the run that the trace is of. */
export function openRun(view: View, { seed, value }: RunChoice, learner?: number, day?: number): void {
  const run = { seed, value };
  choose(view, { run });
  void view.host.experiments.steer({ kind: "show", run });
  if (learner !== undefined) view.show(learner, day ?? view.position.peek().day);
}
