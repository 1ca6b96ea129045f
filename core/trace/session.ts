// Follows one document: runs each valid text in short stretches, and keeps the last good trace meanwhile.
import type { Launcher } from "../programs/protocol";
import { Recorder } from "../programs/recorder";
import type { Recording } from "../programs/recording";
import { Studio } from "../programs/studio";
import { loadScenario, type Scenario } from "../scenario/load";
import { playEdits } from "../scenario/play";
import { type ProgramSpec, programName } from "../scenario/program-schema";
import type { TableReader } from "../scenario/table/table";
import { Job } from "./job";
import type { Scene } from "./scene";
import type {
  Answer,
  DayRecord,
  DaysQuery,
  FindQuery,
  Hold,
  Play,
  Query,
  SceneQuery,
  Status,
  TextEdit,
  TraceSource,
  Window,
  WindowQuery,
} from "./source";
import type { Trace } from "./trace";

/** In milliseconds: the longest that a query waits, and the time between pictures of a long run. */
const PAUSE_EVERY = 8;
const PUBLISH_EVERY = 250;

export interface SessionHost {
  readonly readTable: TableReader;
  /** Lets waiting messages be handled. */
  pause(): Promise<void>;
  /** `text` is the one that the problems are about: while a newer one loads, the run before still reports. */
  changed(status: Status, text: string): void;
  /** Absent where no program can run. */
  readonly programs?: ProgramHost;
  /** What the programs answered elsewhere, one for each learner: an exported page replays them. */
  readonly recordings?: readonly (Recording | null)[];
}

export interface ProgramHost {
  readonly launch: Launcher;
  /** Why these programs may not start just now, or null if they may. */
  hold(programs: readonly ProgramSpec[]): Promise<Hold["reason"] | null>;
  /** Settles with `event`, or resolves after that long. */
  wait(event: Promise<unknown>, milliseconds: number): Promise<unknown>;
}

export class Session implements TraceSource {
  private current: Status = { revision: 0, overview: null, problems: [], progress: null, stale: false, hold: null };
  private readonly studio = new Studio();
  private text = "";
  private updates = 0;
  /** The job of the newest text, if that has one. */
  private newest: Job | undefined;
  private running: Job | undefined;
  private shown: Job | undefined;

  constructor(private readonly host: SessionHost) {}

  /** Resolves when the text has been run, refused, held back or overtaken by a newer one. */
  async update(text: string): Promise<void> {
    const update = ++this.updates;
    const { programs, recordings } = this.host;
    const { scenario, problems } = await loadScenario(text, this.host.readTable);
    if (scenario && recordings) this.studio.adopt(scenario, recordings);
    const wanted = scenario ? this.studio.wanted(scenario) : [];
    const reason = wanted.length === 0 ? null : programs ? await programs.hold(wanted) : "untrusted";
    if (update !== this.updates) return;
    this.text = text;
    this.newest = undefined;
    const hold = reason && { reason, programs: [...new Set(wanted.map(programName))] };
    // A run under way goes on: it is the last good trace.
    if (!scenario || (reason === "unsaved" && this.shown)) return this.tell({ problems, hold, stale: true });
    this.current = { ...this.current, problems, hold };
    this.newest = new Job(scenario, this.studio.arrange(scenario, hold ? undefined : programs?.launch));
    return this.play(this.newest);
  }

  /** Ends every program and drops what they answered, so that the next `update` runs them afresh. */
  forgetPrograms(): void {
    this.studio.clear();
  }

  /** Undefined if that revision is no longer the current one. */
  scenarioAt(revision: number): Scenario | undefined {
    return revision === this.current.revision ? this.shown?.scenario : undefined;
  }

  /** A second run of a learner's programs, which leaves the trace alone: for stepping through them in a debugger. */
  recorderFor({ revision, learner }: Query, launch: Launcher): Recorder | undefined {
    const scenario = this.scenarioAt(revision);
    const entrant = scenario?.learners[learner];
    return entrant && new Recorder(scenario, entrant, launch);
  }

  editsFor(revision: number, play: Play): { text: string; edits: TextEdit[] } | { refusal: string } {
    if (!this.shown || revision !== this.current.revision)
      return { refusal: "The scenario has just changed. Try again." };
    const { scenario } = this.shown;
    const edits = playEdits(scenario, play);
    return edits
      ? { text: scenario.document.text, edits }
      : { refusal: "Only days that are written out as rain or dry can be changed here." };
  }

  dispose(): void {
    this.updates++;
    this.studio.clear();
    this.running = undefined;
    this.shown = undefined;
  }

  async status(): Promise<Status> {
    return this.current;
  }

  async days(query: DaysQuery): Promise<Answer<DayRecord[]>> {
    return this.traceFor(query)?.days(query) ?? null;
  }

  async window(query: WindowQuery): Promise<Answer<Window>> {
    return this.traceFor(query)?.window(query) ?? null;
  }

  async find(query: FindQuery): Promise<Answer<number | null>> {
    return this.traceFor(query)?.find(query) ?? null;
  }

  async scene(query: SceneQuery): Promise<Answer<Scene>> {
    return this.traceFor(query)?.scene(query.day) ?? null;
  }

  private traceFor({ revision, learner }: Query): Trace | undefined {
    return revision === this.current.revision ? this.shown?.traces[learner] : undefined;
  }

  private async play(job: Job): Promise<void> {
    this.running = job;
    let paused = Date.now();
    let published = paused;
    for (;;) {
      const played = job.advance();
      const { progress } = job;
      const news = this.shown !== job || progress !== this.current.progress;
      if (progress === null || (news && Date.now() - published >= PUBLISH_EVERY)) {
        this.publish(job, progress);
        published = Date.now();
      }
      if (progress === null) return;
      if (played && Date.now() - paused < PAUSE_EVERY) continue;
      await (played ? this.host.pause() : this.host.programs?.wait(job.recorded, PUBLISH_EVERY / 5));
      if (this.running !== job) return;
      paused = Date.now();
    }
  }

  private publish(job: Job, progress: number | null): void {
    this.shown = job;
    const stale = this.current.stale && this.newest !== job;
    this.tell({ revision: this.current.revision + 1, overview: job.publish(), progress, stale });
  }

  private tell(change: Partial<Status>): void {
    this.current = { ...this.current, ...change };
    this.host.changed(this.current, this.text);
  }
}
