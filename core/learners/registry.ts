import * as z from "zod";
import { adaBoost } from "./adaboost";
import { adaHedge } from "./adahedge";
import { average } from "./average";
import { constant, random } from "./bandit/baselines";
import { exp3 } from "./bandit/exp3";
import { exp3Loss } from "./bandit/exp3-loss";
import { ucb1 } from "./bandit/ucb1";
import { followTheLeader } from "./follow-the-leader";
import { halving } from "./halving";
import { hedge } from "./hedge/hedge";
import { type Context, type Learner, Unplayable } from "./learner";
import { mlPoly } from "./ml-poly";
import { multiplicativeWeights } from "./multiplicative-weights";
import { optimisticHedge } from "./optimistic-hedge";
import { randomisedWeightedMajority } from "./randomised-weighted-majority";
import { fixedShare } from "./tracking/fixed-share";
import { requireVotes } from "./vote";
import { weightedMajority } from "./weighted-majority";

/** The schema, the completions and the shared test suite all follow this list. */
export const LEARNERS = [
  hedge,
  halving,
  weightedMajority,
  randomisedWeightedMajority,
  followTheLeader,
  average,
  multiplicativeWeights,
  fixedShare,
  adaHedge,
  mlPoly,
  optimisticHedge,
  exp3,
  exp3Loss,
  ucb1,
  random,
  constant,
  adaBoost,
] as const;

type Schema = (typeof LEARNERS)[number]["schema"];

export const builtInLearner = z.discriminatedUnion(
  "type",
  LEARNERS.map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export type BuiltInSpec = z.output<typeof builtInLearner>;

/** Throws `Unplayable` if the algorithm cannot play this world. */
export function createLearner(spec: BuiltInSpec, context: Context): Learner {
  const [definition] = LEARNERS.filter(({ type }) => type === spec.type);
  if (context.world.boosting && definition !== adaBoost)
    throw new Unplayable('Only "adaboost" can play a "boosting" world. Leave "learners" out.');
  if (definition.votes) requireVotes(spec.type, context.setting);
  // The schema paired this spec with this definition, which the compiler cannot follow through the list.
  return definition.create(spec as never, context);
}

export function takesVotes(spec: BuiltInSpec | undefined): boolean {
  return LEARNERS.some(({ type, votes }) => votes && type === spec?.type);
}
