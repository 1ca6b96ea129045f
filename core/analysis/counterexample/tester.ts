// Plays the search's runs, keeps to its time and tells of its progress.
import { Unplayable } from "../../learners/learner";
import type { Diagnosis } from "../../programs/outcome";
import { type Launcher, PROTOCOL, type Program } from "../../programs/protocol";
import { involvesPrograms, Recorder } from "../../programs/recorder";
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import { Rejection } from "../../scenario/problem";
import { tellFailure } from "../../text/programs";
import { buildWorld } from "../../worlds/build-world";
import { type Arena, Unsearchable } from "./arena";
import type { SearchHost } from "./contract";
import type { Attempt } from "./families";
import { type Review, review } from "./findings";
import { LastingProcess } from "./lasting-process";

/** The time is up, or the search was cancelled. */
export class Halt extends Error {}

export function noTables(): never {
  throw new Error("The search's scenarios are written out in full.");
}

export class Tester {
  runs = 0;
  days = 0;
  /** In the host's milliseconds. An answer that is already awaited is waited for, so that an endless loop is found. */
  deadline = Infinity;
  /** Off for a program that carries something over from one run to the next. */
  sharesProcess = true;
  private readonly process: LastingProcess;
  private recorder: Recorder | undefined;

  constructor(
    private readonly arena: Arena,
    private readonly host: SearchHost,
    private readonly afterRun: () => void,
  ) {
    this.process = new LastingProcess(host.launch);
  }

  /** Undefined if the attempt is no valid world, as when shrinking leaves nobody awake. */
  async attempt({ trial, adversary }: Attempt): Promise<Review | undefined> {
    this.check();
    const { scenario, entrant, claims } = this.arena;
    const spec = this.arena.specOf(trial, adversary !== undefined);
    try {
      const world = await buildWorld(spec, noTables, []);
      return await this.play({ ...scenario, spec, world, claims }, entrant, () => ({
        ask: async (request) => ("day" in request && adversary ? adversary(request) : { protocol: PROTOCOL }),
        close() {},
      }));
    } catch (error) {
      if (error instanceof Rejection || error instanceof Unplayable) return undefined;
      throw error;
    }
  }

  /** `world` starts the world's programs. */
  async play(scenario: Scenario, entrant: Entrant, world: Launcher): Promise<Review> {
    if (!this.sharesProcess) this.process.close();
    const learner: Launcher = (launch): Program => this.process.lend(launch, () => this.check());
    const launch: Launcher = (each) => (each.role === "learner" ? learner : world)(each);
    const played = await this.record(scenario, entrant, launch, false);
    this.runs++;
    this.days += played.trial.length;
    this.afterRun();
    await this.host.pause();
    return played;
  }

  /** In a new process, and whatever the time. */
  afresh(scenario: Scenario): Promise<Review & { diagnosis: Diagnosis | null }> {
    return this.record(scenario, scenario.learners[0], this.host.launch, true);
  }

  close(): void {
    this.recorder?.cancel();
    this.process.close();
  }

  private check(): void {
    if (this.host.signal.aborted || this.host.now() >= this.deadline) throw new Halt();
  }

  private async record(
    scenario: Scenario,
    entrant: Entrant,
    launch: Launcher,
    diagnoses: boolean,
  ): Promise<Review & { diagnosis: Diagnosis | null }> {
    if (this.host.signal.aborted) throw new Halt();
    this.recorder = involvesPrograms(scenario, entrant)
      ? new Recorder(scenario, entrant, launch, diagnoses)
      : undefined;
    const recording = await this.recorder?.record();
    if (this.host.signal.aborted) throw new Halt();
    // No weather is to blame for a program that cannot even start.
    if (recording?.failure && entrant.program && !recording.answers && this.runs === 0) {
      throw new Unsearchable(`${tellFailure(recording.failure)} The search needs a learner that starts.`);
    }
    return { ...review(scenario, entrant, recording), diagnosis: recording?.diagnosis ?? null };
  }
}
