// Objects for the one day that a view asks about.
import { saysRain } from "../worlds/world";
import { type BoundWatch, mainBoundOf } from "./bound-watch";
import { cancelled } from "./cancelled";
import { shownGauges } from "./gauges";
import { heaviestFew } from "./heaviest";
import type { Opening } from "./opening";
import { proofOf } from "./proof";
import type { Run } from "./run";
import { tellDay } from "./sentence";
import type { Advice, BriefDay, DayRecord, DaysQuery, ExpertDay } from "./source";
import { finite } from "./tolerance";

export interface Focus extends Pick<DaysQuery, "bound" | "against"> {
  readonly featured: readonly number[];
}

/** Plays the next day, with no pass over the experts beyond the run's own. */
export function playBriefly(run: Run, featured: readonly number[]): BriefDay {
  run.commit();
  const eliminated = eliminatedOf(run, featured, (expert) => run.learner.logWeight(expert));
  run.settle();
  return briefOf(run, featured, eliminated);
}

function briefOf(run: Run, featured: readonly number[], eliminated: readonly number[]): BriefDay {
  const { round, world } = run;
  return {
    day: round.day,
    label: world.labels?.[(round.day - 1) % world.labels.length] ?? null,
    outcome: finite(round.outcome),
    forecast: finite(round.forecast),
    flippable: isFlippable(run, round.outcome, null),
    chosen: round.chosen < 0 ? null : round.chosen,
    printed: run.recording?.printed.get(round.day) ?? null,
    paid: cancelled(round.paid, 1, run.setting),
    mistake: run.mistake,
    strip: featured.map((i) => adviceOf(run, i)),
    eliminated,
  };
}

function eliminatedOf(run: Run, featured: readonly number[], logWeight: (expert: number) => number): number[] {
  return run.learner.potential && !run.playback ? featured.filter((expert) => logWeight(expert) === -Infinity) : [];
}

/** Of the day that `run` has just played. */
export function recordDay(run: Run, opening: Opening, { featured, bound, against }: Focus): DayRecord {
  const { round, ledger, learner } = run;
  const total = (cost: number): number => cancelled(cost, ledger.day, run.setting);
  const bounds = run.bounds.map((watch) => watch.state(against));
  const provenBound = bound ?? mainBoundOf(bounds) ?? -1;
  const watch: BoundWatch | undefined = run.bounds[provenBound];
  const applies = watch !== undefined && bounds[provenBound].limit !== null;
  const expert = bounds[provenBound]?.expert ?? null;
  const ceiling = applies ? watch.bound.ceiling?.() : undefined;

  const shown = heaviestFew(
    opening.shares,
    [ledger.leader, expert ?? against ?? -1, round.chosen].filter((each) => each >= 0),
  );
  const panel = shown.map(
    (i): ExpertDay => ({
      ...adviceOf(run, i),
      expert: i,
      share: finite(opening.shares[i]),
      referenceShare: finite(opening.referenceShares?.[i]),
      logBefore: run.playback ? null : finite(opening.logBefore[i]),
      logAfter: run.playback ? null : finite(learner.logWeight(i)),
      total: total(ledger.totals[i]),
      columns: (learner.columns ?? []).map(({ value }) => finite(value(i))),
    }),
  );
  const hidden = run.setting.experts - shown.length;
  const { potential } = learner;
  const eliminated = eliminatedOf(run, featured, (each) => opening.logBefore[each]);
  return {
    ...briefOf(run, featured, eliminated),
    cost: total(ledger.cost),
    bestExpert: ledger.leader,
    bestCost: total(ledger.best),
    regret: total(ledger.regret),
    gauges: Object.fromEntries(shownGauges(run).map(({ name, read }) => [name, read()])),
    sentence: tellDay(run, opening),
    panel,
    others: hidden > 0 ? { count: hidden, share: finite(shareOutside(shown, opening.shares)) } : null,
    potential:
      potential && potential.log() > -Infinity
        ? { log: potential.log(), floor: finite(potential.floor()), ceiling: finite(ceiling) }
        : null,
    bounds,
    provenBound: watch ? provenBound : null,
    proof: applies ? proofOf(watch, against ?? watch.expert, run) : [],
    claims: run.claims.map((watch) => watch.state()),
  };
}

/** Summed and not taken from 1, which would lose a tiny share. */
function shareOutside(shown: readonly number[], shares: Float64Array): number {
  let sum = 0;
  let expert = 0;
  for (const end of [...shown, shares.length].sort((a, b) => a - b)) {
    while (expert < end) sum += shares[expert++];
    expert++;
  }
  return sum;
}

function adviceOf(run: Run, expert: number): Advice {
  const { round, setting } = run;
  const forecast = round.advice[expert];
  const asleep = Number.isNaN(forecast);
  return {
    forecast: setting.kind === "costs" || asleep ? null : forecast,
    asleep,
    cost: cancelled(round.costs[expert], 1, setting),
    wrong: setting.kind === "rain" && !asleep && Number(saysRain(forecast)) !== round.outcome,
    flippable: isFlippable(run, forecast, expert),
  };
}

function isFlippable({ world, round, setting }: Run, value: number, expert: number | null): boolean {
  return setting.kind === "rain" && (value === 0 || value === 1) && world.written?.(round.day, expert) !== undefined;
}
