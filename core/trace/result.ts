// One learner's state through a day, with no trace kept: all that the command line and the grader need.
import type { Launcher } from "../programs/protocol";
import { involvesPrograms, Recorder } from "../programs/recorder";
import type { Recording } from "../programs/recording";
import type { Entrant } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import { recordDay } from "./day-record";
import { type Opening, playKeepingOpening } from "./opening";
import { learnerOverview } from "./overview";
import { Run } from "./run";
import type { Scene } from "./scene";
import type { DayRecord, LearnerOverview } from "./source";
import { type Tally, tallyOf } from "./table-findings";

export interface Result {
  readonly overview: LearnerOverview;
  /** Of the last day played; null if a program failed on day 1. */
  readonly record: DayRecord | null;
  /** For every expert: the share used on that day, if known, and the total through it. */
  readonly shares: Float64Array | null;
  readonly totals: Float64Array;
  readonly scene: Scene | null;
  readonly tally: Tally;
}

/** Runs whatever programs the learner's run involves. */
export async function resultOf(scenario: Scenario, entrant: Entrant, day: number, launch: Launcher): Promise<Result> {
  if (!involvesPrograms(scenario, entrant)) return resultThrough(scenario, entrant, day);
  const recording = await new Recorder(scenario, entrant, launch).record(day);
  return resultThrough(scenario, entrant, recording.through, recording);
}

export function resultThrough(scenario: Scenario, entrant: Entrant, day: number, recording?: Recording): Result {
  const run = new Run(scenario, entrant, recording);
  // A world that can stop early gives no warning of its last day, so every day's opening is kept.
  run.playThrough(run.encounter.over ? 0 : day - 1);
  let opening: Opening | undefined;
  while (run.ledger.day < day && run.stopped === undefined) opening = playKeepingOpening(run);
  return {
    overview: learnerOverview(run, []),
    record: opening ? recordDay(run, opening, { featured: [] }) : null,
    shares: opening && !Number.isNaN(opening.shares[0]) ? opening.shares : null,
    totals: run.ledger.totals,
    tally: tallyOf(run),
    scene: (opening && run.encounter.scene?.(run.round, opening.shares)) ?? null,
  };
}

export function hasFailed({ overview: { bounds, claims, failure, program } }: Result): boolean {
  return Boolean(failure ?? program?.difference) || [...bounds, ...claims].some(({ status }) => status === "violated");
}
