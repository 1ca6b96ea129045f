// The recordings behind one document. An edit that changes nothing that a program meets reuses its recording.
import { diagnose } from "../analysis/diagnosis/diagnose";
import type { Entrant } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import type { ProgramSpec } from "../scenario/program-schema";
import { fingerprintOf } from "./fingerprint";
import type { Launcher } from "./protocol";
import { involvesPrograms, Recorder } from "./recorder";
import type { Recording } from "./recording";

/** A recording, and a promise that settles when it is finished. */
export interface Take {
  readonly recording: Recording;
  readonly done: Promise<unknown>;
  cancel(): void;
}

export class Studio {
  private takes = new Map<string, Take>();

  /** The programs that would have to be started to show this scenario. */
  wanted(scenario: Scenario): ProgramSpec[] {
    const missing = scenario.learners.filter(
      (each) => involvesPrograms(scenario, each) && !this.takes.has(keyOf(scenario, each)),
    );
    const world = missing.length > 0 ? (scenario.world.programs ?? []).map(({ spec }) => spec) : [];
    return [...missing.flatMap(({ program }) => program ?? []), ...world];
  }

  /** One for each learner, or undefined where there is none. Without a launcher nothing starts. Other takes are ended. */
  arrange(scenario: Scenario, launch: Launcher | undefined): (Take | undefined)[] {
    const earlier = this.takes;
    this.takes = new Map();
    const takes = scenario.learners.map((entrant) => {
      if (!involvesPrograms(scenario, entrant)) return undefined;
      const key = keyOf(scenario, entrant);
      const take = this.takes.get(key) ?? earlier.get(key) ?? (launch && start(scenario, entrant, launch));
      if (take) this.takes.set(key, take);
      // Without a reference, a diagnosis turns on the claims, which may have been edited since.
      if (take?.recording.finished && !entrant.builtIn)
        take.recording.diagnosis = diagnose(scenario, entrant, take.recording);
      return take;
    });
    for (const [key, take] of earlier) if (!this.takes.has(key)) take.cancel();
    return takes;
  }

  /** Takes recordings that were made elsewhere, one for each learner. */
  adopt(scenario: Scenario, recordings: readonly (Recording | null)[]): void {
    for (const [index, recording] of recordings.entries()) {
      if (recording)
        this.takes.set(keyOf(scenario, scenario.learners[index]), { recording, done: Promise.resolve(), cancel() {} });
    }
  }

  clear(): void {
    for (const take of this.takes.values()) take.cancel();
    this.takes.clear();
  }
}

function start(scenario: Scenario, entrant: Entrant, launch: Launcher): Take {
  const recorder = new Recorder(scenario, entrant, launch);
  return { recording: recorder.recording, done: recorder.record(), cancel: () => recorder.cancel() };
}

function keyOf({ spec, world }: Scenario, { builtIn, program, tolerance }: Entrant): string {
  const { title: _title, description: _description, learners: _learners, claims: _claims, ...met } = spec;
  const data = spec.table || (spec.costs ?? spec.rewards)?.file ? fingerprintOf(world) : null;
  return JSON.stringify([met, data, world.setting, { ...builtIn, name: undefined }, program, tolerance]);
}
