import type { VNode } from "preact";
import { subjectOf } from "../state/faults";
import { DifferenceCard } from "./difference";
import { FailureCard } from "./failure";
import type { OutlineProps } from "./section";

/** Where the chosen learner goes wrong. It is the same on every day, so that stepping does not move the page. */
export function Findings({ view, overview, learner: chosen }: OutlineProps): VNode {
  const learner = subjectOf(overview, chosen);
  const { program, failure } = overview.learners[learner];
  const props = { view, overview, learner };
  return (
    <>
      {failure && <FailureCard {...props} failure={failure} />}
      {program?.difference && <DifferenceCard {...props} program={program} difference={program.difference} />}
    </>
  );
}
