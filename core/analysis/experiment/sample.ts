// Plays runs in long strides, and keeps a few hundred days of each.

import type { Failure } from "../../programs/outcome";
import type { Launcher } from "../../programs/protocol";
import { involvesPrograms, Recorder } from "../../programs/recorder";
import type { Recording } from "../../programs/recording";
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import { Rejection } from "../../scenario/problem";
import { GAUGE_LABELS } from "../../text/gauges";
import { drawsByChance } from "../../trace/gauges";
import { Run } from "../../trace/run";
import { atMost } from "../../trace/tolerance";
import type { Check, Figure } from "./contract";
import type { Plan } from "./plan";

const MOST_STRIDES = 200;

/** Consecutive seeds at one value. */
export interface Batch {
  readonly stage: number;
  readonly seed: number;
  readonly count: number;
  /** Learners that have failed at this value already. */
  readonly skipped: readonly number[];
}

/** One learner's run. */
export interface Sample {
  /** As this run has it. */
  readonly name: string;
  readonly draws: boolean;
  /** The width of the range of a day's cost. */
  readonly width: number;
  readonly figures: Partial<Record<Figure, Float64Array>>;
  readonly checks: readonly SampledCheck[];
  readonly failure: Failure | null;
}

export interface SampledCheck extends Pick<Check, "kind" | "name" | "reason"> {
  readonly firstViolation: number | null;
  /** For a bound on the mean: cost − limit. */
  readonly excess?: Float64Array;
}

export interface Player {
  readonly launch: Launcher;
  /** This share of one seed's work has just been done. */
  played(share: number): void;
}

/** Day 1, and evenly spaced days up to the last. */
export function sampledDays(days: number): number[] {
  const strides = Math.min(days, MOST_STRIDES);
  return [...new Set([1, ...Array.from({ length: strides }, (_, k) => Math.round(((k + 1) * days) / strides))])];
}

/** `[seed][learner]`, with null for a learner that has failed before. */
export async function playBatch(plan: Plan, batch: Batch, player: Player): Promise<(Sample | null)[][]> {
  const { value, days } = plan.stages[batch.stage];
  const sampled = sampledDays(days);
  const skipped = new Set(batch.skipped);
  const runs: (Sample | null)[][] = [];
  for (let seed = batch.seed; runs.length < batch.count; seed++) {
    const scenario = await plan.scenarioOf({ seed, value }).catch((error: Error) => {
      throw error instanceof Rejection ? new Error(`With seed ${seed}: ${error.message}`) : error;
    });
    const share = 1 / scenario.learners.length;
    const samples: (Sample | null)[] = [];
    for (const [index, entrant] of scenario.learners.entries()) {
      const recording =
        !skipped.has(index) && involvesPrograms(scenario, entrant)
          ? await new Recorder(scenario, entrant, player.launch, false).record()
          : undefined;
      const stride = (): void => player.played(share / sampled.length);
      samples.push(skipped.has(index) ? null : sampleRun(scenario, entrant, recording, sampled, stride));
      if (recording?.failure) skipped.add(index);
      if (skipped.has(index)) player.played(share);
    }
    runs.push(samples);
  }
  return runs;
}

function sampleRun(
  scenario: Scenario,
  entrant: Entrant,
  recording: Recording | undefined,
  days: readonly number[],
  stride: () => void,
): Sample {
  const run = new Run(scenario, entrant, recording);
  const { ledger, setting } = run;
  const about = { name: entrant.name, draws: drawsByChance(run), width: setting.high - setting.low };
  if (recording?.failure) return { ...about, figures: {}, checks: [], failure: recording.failure };

  const track = (read: () => number) => ({ read, values: new Float64Array(days.length) });
  const figures = [
    { name: "cost", read: () => ledger.cost },
    { name: "regret", read: () => ledger.regret },
    // A program that hides its weights has no expected figures.
    ...run.gauges.filter(({ name }) => name in GAUGE_LABELS && !(recording?.blind && name.startsWith("expected"))),
  ].map(({ name, read }) => ({ name, ...track(read) }));
  const excesses = run.bounds.map((watch) =>
    watch.on === "meanCost" ? track(() => excessOf(watch.state())) : undefined,
  );
  const tracks = [...figures, ...excesses.flatMap((each) => each ?? [])];
  for (const [index, day] of days.entries()) {
    run.playThrough(day);
    for (const { read, values } of tracks) values[index] = read();
    stride();
  }

  const bounds = run.bounds.map((watch, index): SampledCheck => {
    const { name, reason, firstViolation } = watch.info();
    const excess = excesses[index]?.values;
    if (!excess) return { kind: "bound", name, reason, firstViolation };
    const applies = excess.every(Number.isFinite);
    return { kind: "mean-bound", name, firstViolation, ...(applies ? { excess, reason: null } : { reason }) };
  });
  const claims = run.claims.map((watch): SampledCheck => {
    const { claim, reason, firstViolation } = watch.info();
    return { kind: "claim", name: claim, reason, firstViolation };
  });
  const reference: SampledCheck[] =
    entrant.program && entrant.builtIn
      ? [{ kind: "reference", name: "Its reference", reason: null, firstViolation: recording?.difference?.day ?? null }]
      : [];
  const finite = figures.filter(({ values }) => values.every(Number.isFinite));
  return {
    ...about,
    figures: Object.fromEntries(finite.map(({ name, values }) => [name, values])),
    checks: [...bounds, ...claims, ...reference],
    failure: null,
  };
}

/** Rounding noise is no excess. */
function excessOf({ value, limit }: { value: number | null; limit: number | null }): number {
  if (value === null || limit === null) return Number.NaN;
  return atMost(value, limit) ? Math.min(0, value - limit) : value - limit;
}
