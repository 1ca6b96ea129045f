// Follows one document: runs each valid text in short stretches, and keeps the last good trace meanwhile.
import type { ExperimentSource, Steer, Summary } from "../analysis/experiment/contract";
import { type ExperimentHost, Laboratory } from "../analysis/experiment/laboratory";
import type { Launcher } from "../programs/protocol";
import type { Recording } from "../programs/recording";
import { Studio } from "../programs/studio";
import { loadScenario, type Scenario } from "../scenario/load";
import { playEdits } from "../scenario/play";
import { type ProgramSpec, programName } from "../scenario/program-schema";
import type { TableReader } from "../scenario/table/table";
import type { CsvPiece, CsvQuery } from "./csv-source";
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
  /** Absent where only one run of an experiment can be had. */
  readonly experiments?: ExperimentHost;
}

export interface ProgramHost {
  readonly launch: Launcher;
  /** Why these programs may not start just now, or null if they may. */
  hold(programs: readonly ProgramSpec[]): Promise<Hold["reason"] | null>;
  /** Settles with `event`, or resolves after that long. */
  wait(event: Promise<unknown>, milliseconds: number): Promise<unknown>;
}

export class Session implements TraceSource, ExperimentSource {
  private current: Status = { revision: 0, overview: null, problems: [], progress: null, stale: false, hold: null };
  private readonly studio = new Studio();
  private readonly laboratory: Laboratory;
  private text = "";
  /** The text of the latest update, which may still be loading. */
  private asked = "";
  private updates = 0;
  /** The job of the newest text, if that has one. */
  private newest: Job | undefined;
  private running: Job | undefined;
  private shown: Job | undefined;

  constructor(private readonly host: SessionHost) {
    this.laboratory = new Laboratory(
      host.experiments,
      (programs) => this.holdOf(programs),
      () => this.tell({}),
    );
  }

  /** Resolves when the text has been run, refused, held back or overtaken by a newer one. */
  async update(text: string): Promise<void> {
    const update = ++this.updates;
    const { programs, recordings } = this.host;
    const { laboratory } = this;
    this.asked = text;
    const { scenario, problems, experiment } = await loadScenario(text, this.host.readTable, (design) =>
      laboratory.choose(design),
    );
    // Recordings from elsewhere are of an experiment's first run.
    if (scenario && recordings && scenario === (experiment?.first ?? scenario)) this.studio.adopt(scenario, recordings);
    const run = experiment && laboratory.choose(experiment.design);
    const wanted = scenario ? this.studio.wanted(scenario) : [];
    const reason = wanted.length === 0 ? null : await this.holdOf(wanted);
    if (update !== this.updates) return;
    this.text = text;
    this.newest = undefined;
    const hold = reason && { reason, programs: [...new Set(wanted.map(programName))] };
    // A run under way goes on: it is the last good trace.
    if (!scenario || (reason === "unsaved" && this.shown)) {
      laboratory.interrupt("edit");
      return this.tell({ problems, hold, stale: true });
    }
    this.current = { ...this.current, problems, hold };
    this.newest = new Job(scenario, this.studio.arrange(scenario, hold ? undefined : programs?.launch));
    await Promise.all([laboratory.follow(experiment, run), this.play(this.newest)]);
  }

  /** Shows another of the experiment's runs, or starts or stops them all. */
  async steer(steer: Steer): Promise<void> {
    if (steer.kind === "show") {
      this.laboratory.want(steer.run);
      return this.update(this.asked);
    }
    if (this.current.stale) return;
    return steer.kind === "start" ? this.laboratory.start() : this.laboratory.stop();
  }

  async summary(): Promise<Summary | null> {
    return this.laboratory.summary;
  }

  /** Ends every program and drops what they answered, so that the next `update` runs them afresh. */
  forgetPrograms(): void {
    this.studio.clear();
    this.laboratory.interrupt("programs");
  }

  /** Undefined if that revision is no longer the current one. */
  scenarioAt(revision: number): Scenario | undefined {
    return revision === this.current.revision ? this.shown?.scenario : undefined;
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
    this.laboratory.interrupt("edit");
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

  async csv(query: CsvQuery): Promise<Answer<CsvPiece>> {
    return this.traceFor(query)?.csv(query) ?? null;
  }

  private async holdOf(wanted: readonly ProgramSpec[]): Promise<Hold["reason"] | null> {
    return this.host.programs ? this.host.programs.hold(wanted) : "untrusted";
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
    this.current = { ...this.current, ...change, experiment: this.laboratory.status };
    this.host.changed(this.current, this.text);
  }
}
