// All the traces of one valid text, played side by side.

import { involvesPrograms } from "../programs/recorder";
import { blankRecording } from "../programs/recording";
import type { Take } from "../programs/studio";
import { referenceOf } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import { overviewOf } from "./overview";
import { MAX_OUTLOOK_ROWS, type Overview } from "./source";
import { tableFindings } from "./table-findings";
import { Trace } from "./trace";

/** Work between looks at the clock, in expert-days. A day has a fixed cost too, worth about 30 experts. */
const STRETCH = 100_000;
const DAY_OVERHEAD = 30;
/** Past either, summed over the learners, a run is large. */
const LARGE_DAYS = 1e6;
const LARGE_EXPERT_DAYS = 2e7;

export class Job {
  /** The scenario's learners, and after them the reference of each program that has one. */
  readonly traces: readonly Trace[];
  /** Settles when every program has ended. */
  readonly recorded: Promise<unknown>;
  /** For each trace after the scenario's own, the learner whose reference it is. */
  private readonly followed: number[] = [];

  /** A learner that needs a take and has none is held back, and plays no day. */
  constructor(
    readonly scenario: Scenario,
    private readonly takes: readonly (Take | undefined)[],
  ) {
    const recordings = scenario.learners.map((entrant, i) => {
      if (!involvesPrograms(scenario, entrant)) return undefined;
      return takes[i]?.recording ?? { ...blankRecording(scenario.world), finished: true };
    });
    const references = scenario.learners.flatMap((entrant, i) => {
      const reference = referenceOf(entrant);
      if (reference) this.followed.push(i);
      return reference ? [new Trace(scenario, reference, recordings[i])] : [];
    });
    this.traces = [
      ...scenario.learners.map((entrant, i) => new Trace(scenario, entrant, recordings[i])),
      ...references,
    ];
    this.recorded = Promise.all(takes.map((take) => take?.done));
  }

  get large(): boolean {
    const { days, experts } = this.scenario.world.setting;
    const played = days * this.traces.length;
    return played > LARGE_DAYS || played * experts > LARGE_EXPERT_DAYS;
  }

  /** A program has yet to give its last answer. */
  get awaitsPrograms(): boolean {
    return this.takes.some((take) => take && !take.recording.finished);
  }

  /** The share of the work that is done; null when all is. */
  get progress(): number | null {
    if (this.traces.every((trace) => trace.finished)) return null;
    const { days } = this.scenario.world.setting;
    return (
      this.traces.reduce((sum, trace) => sum + (trace.finished ? 1 : trace.through / days), 0) / this.traces.length
    );
  }

  /** Plays a few milliseconds' worth. False if there was nothing to play until a program answers. */
  advance(): boolean {
    const stride = Math.ceil(STRETCH / ((this.scenario.world.setting.experts + DAY_OVERHEAD) * this.traces.length));
    return this.traces.map((trace) => trace.advance(stride)).includes(true);
  }

  publish(): Overview {
    const own = this.scenario.learners.length;
    const learners = this.traces.map((trace, index) => {
      const learner = trace.publish();
      const reference = this.followed.indexOf(index);
      if (index >= own) {
        const result = learner.failure ? "stops where the program does" : learner.result;
        return { ...learner, result, referenceOf: this.followed[index - own], failure: null };
      }
      return learner.program && reference >= 0
        ? { ...learner, program: { ...learner.program, reference: own + reference } }
        : learner;
    });
    const overview = overviewOf(this.scenario, learners);
    if (this.progress !== null) return overview;
    const tallies = this.traces.slice(0, own).map(({ tally }) => tally);
    return { ...overview, ...tableFindings(this.scenario.world, tallies, overview.days, MAX_OUTLOOK_ROWS) };
  }
}
