// One learner's state through a day, with no trace kept: all that the command line needs.
import type { Entrant, Scenario } from "../scenario/load";
import { recordDay } from "./day-record";
import { playKeepingOpening } from "./opening";
import { learnerOverview } from "./overview";
import { Run } from "./run";
import type { DayRecord, LearnerOverview } from "./source";

export interface Result {
  readonly overview: LearnerOverview;
  readonly record: DayRecord;
  /** For every expert: the share used on that day, and the total through it. */
  readonly shares: Float64Array;
  readonly totals: Float64Array;
}

export function resultThrough(scenario: Scenario, entrant: Entrant, day: number): Result {
  const run = new Run(scenario, entrant);
  run.playThrough(day - 1);
  const opening = playKeepingOpening(run);
  return {
    overview: learnerOverview(run, []),
    record: recordDay(run, opening, { featured: [] }),
    shares: opening.shares,
    totals: run.ledger.totals,
  };
}

export function hasFailed({ overview }: Result): boolean {
  return [...overview.bounds, ...overview.claims].some(({ status }) => status === "violated");
}
