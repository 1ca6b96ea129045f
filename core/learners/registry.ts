import * as z from "zod";
import { average } from "./average";
import { followTheLeader } from "./follow-the-leader";
import { halving } from "./halving";
import { hedge } from "./hedge/hedge";
import type { Context, Learner } from "./learner";
import { multiplicativeWeights } from "./multiplicative-weights";
import { requireVotes } from "./vote";
import { weightedMajority } from "./weighted-majority";

/** The schema, the completions and the shared test suite all follow this list. */
export const LEARNERS = [hedge, halving, weightedMajority, followTheLeader, average, multiplicativeWeights] as const;

type Schema = (typeof LEARNERS)[number]["schema"];

export const builtInLearner = z.discriminatedUnion(
  "type",
  LEARNERS.map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export type BuiltInSpec = z.output<typeof builtInLearner>;

/** Throws `Unplayable` if the algorithm cannot play this world. */
export function createLearner(spec: BuiltInSpec, context: Context): Learner {
  const [definition] = LEARNERS.filter(({ type }) => type === spec.type);
  if (definition.votes) requireVotes(spec.type, context.setting);
  // The schema paired this spec with this definition, which the compiler cannot follow through the list.
  return definition.create(spec as never, context);
}

export function takesVotes(spec: BuiltInSpec | undefined): boolean {
  return LEARNERS.some(({ type, votes }) => votes && type === spec?.type);
}
