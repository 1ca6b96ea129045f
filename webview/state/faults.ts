import type { Overview } from "../../core/trace/source";

/** A day on which a program goes wrong. */
export interface Fault {
  /** The same from run to run, for as long as the fault stays where it is. */
  readonly key: string;
  readonly learner: number;
  readonly day: number;
}

/** Each learner's first difference and then its failure, which can only come later. */
export function faultsIn({ learners }: Overview): Fault[] {
  return learners.flatMap(({ name, program, failure }, learner) =>
    Object.entries({ differs: program?.difference, fails: failure }).flatMap(([verb, fault]) =>
      fault ? [{ key: `${name} ${verb} on day ${fault.day}`, learner, day: fault.day }] : [],
    ),
  );
}

/** A reference stands for the user's learner that it belongs to. */
export function subjectOf({ learners }: Overview, learner: number): number {
  return learners[learner].referenceOf ?? learner;
}
