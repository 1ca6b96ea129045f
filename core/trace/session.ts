// Follows one document: runs each valid text in short stretches, and keeps the last good trace meanwhile.
import type { ExperimentSource, Steer, Summary } from "../analysis/experiment/contract";
import { type ExperimentHost, Laboratory } from "../analysis/experiment/laboratory";
import type { Hold } from "../programs/outcome";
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
  Glance,
  GlanceQuery,
  LearnerOverview,
  Overview,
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
/** Until the first picture of a run. One that replaces another waits longer, so that a quick run does not flicker. */
const FIRST_PUBLISH = { alone: 30, replacing: 120 };
/** Enough to cover the round trip of a very slow link. */
const REVISIONS_KEPT = 32;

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
  /** Counts starts, so that a quick cancel and resume leaves only one loop playing. */
  private turns = 0;
  /** The job of the newest text, if that has one. */
  private newest: Job | undefined;
  private running: Job | undefined;
  private shown: Job | undefined;
  /** What the latest revisions said of the job that is shown. */
  private readonly overviews = new Map<number, Overview>();
  /** Takes up the run that is paused. */
  private resume: (() => Promise<void>) | undefined;

  constructor(private readonly host: SessionHost) {
    this.laboratory = new Laboratory(
      host.experiments,
      (programs) => this.holdOf(programs),
      () => this.tell({}),
    );
  }

  /** Resolves when the text has been run, refused, held back, paused or overtaken by a newer one. */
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
    const edited = this.text !== "" && this.text !== text;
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
    const waits = edited && this.newest.large && !this.newest.awaitsPrograms;
    await Promise.all([laboratory.follow(experiment, run), this.play(this.newest, waits)]);
  }

  async setPaused(paused: boolean): Promise<void> {
    if (!paused) return this.resume?.();
    if (this.running) this.pause(this.running, "cancelled");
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

  /** Undefined if that revision is of a run that has been replaced. */
  scenarioAt(revision: number): Scenario | undefined {
    return this.overviews.has(revision) ? this.shown?.scenario : undefined;
  }

  editsFor(revision: number, play: Play): { text: string; edits: TextEdit[] } | { refusal: string } {
    if (!this.shown || !this.overviews.has(revision)) return { refusal: "The scenario has just changed. Try again." };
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
    this.resume = undefined;
    this.shown = undefined;
  }

  async status(): Promise<Status> {
    return this.current;
  }

  async days(query: DaysQuery): Promise<Answer<DayRecord[]>> {
    return this.traceFor(query)?.days(query, this.toldFor(query)) ?? null;
  }

  async glances(query: GlanceQuery): Promise<Answer<Glance[]>> {
    return this.traceFor(query)?.glances(query, this.toldFor(query)) ?? null;
  }

  async window(query: WindowQuery): Promise<Answer<Window>> {
    return this.traceFor(query)?.window(query, this.toldFor(query)) ?? null;
  }

  async find(query: FindQuery): Promise<Answer<number | null>> {
    return this.traceFor(query)?.find(query) ?? null;
  }

  async scene(query: SceneQuery): Promise<Answer<Scene>> {
    return this.traceFor(query)?.scene(query.day) ?? null;
  }

  async csv(query: CsvQuery): Promise<Answer<CsvPiece>> {
    return this.traceFor(query)?.csv(query, this.toldFor(query)) ?? null;
  }

  private async holdOf(wanted: readonly ProgramSpec[]): Promise<Hold["reason"] | null> {
    return this.host.programs ? this.host.programs.hold(wanted) : "untrusted";
  }

  private traceFor({ revision, learner }: Query): Trace | undefined {
    return this.overviews.has(revision) ? this.shown?.traces[learner] : undefined;
  }

  private toldFor({ revision, learner }: Query): LearnerOverview | undefined {
    return this.overviews.get(revision)?.learners[learner];
  }

  /** With `waits`, it plays only as far as its first picture. */
  private async play(job: Job, waits = false): Promise<void> {
    const turn = ++this.turns;
    this.running = job;
    this.resume = undefined;
    if (this.shown === job) this.tell({ paused: undefined });
    let rested = Date.now();
    let due = rested + (this.shown ? FIRST_PUBLISH.replacing : FIRST_PUBLISH.alone);
    for (;;) {
      const played = job.advance();
      const { progress } = job;
      if (progress === null) {
        this.running = undefined;
        return this.publish(job);
      }
      if ((this.shown !== job || progress !== this.current.progress) && Date.now() >= due) {
        if (waits) return this.pause(job, "large");
        this.publish(job);
        due = Date.now() + PUBLISH_EVERY;
      }
      if (played && Date.now() - rested < PAUSE_EVERY) continue;
      await (played ? this.host.pause() : this.host.programs?.wait(job.recorded, PUBLISH_EVERY / 5));
      if (this.running !== job || this.turns !== turn) return;
      rested = Date.now();
    }
  }

  private pause(job: Job, reason: Status["paused"]): void {
    const { awaitsPrograms } = job;
    this.running = undefined;
    // A program that has been ended cannot go on from where it was.
    this.resume = awaitsPrograms ? () => this.update(this.asked) : () => this.play(job);
    this.publish(job, job.progress === null ? undefined : reason);
    if (awaitsPrograms) this.studio.clear();
  }

  private publish(job: Job, paused?: Status["paused"]): void {
    const earlier = this.shown === job ? (this.current.earlier ?? 0) + 1 : 0;
    if (earlier === 0) this.overviews.clear();
    this.shown = job;
    const revision = this.current.revision + 1;
    const overview = job.publish();
    this.overviews.set(revision, overview).delete(revision - REVISIONS_KEPT);
    const stale = this.current.stale && this.newest !== job;
    this.tell({ revision, earlier, overview, progress: job.progress, paused, stale });
  }

  private tell(change: Partial<Status>): void {
    this.current = { ...this.current, ...change, experiment: this.laboratory.status };
    this.host.changed(this.current, this.text);
  }
}
