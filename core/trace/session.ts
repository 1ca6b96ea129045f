// Follows one document: runs each valid text in short stretches, and keeps the last good trace meanwhile.
import { loadScenario, type Scenario } from "../scenario/load";
import { playEdits } from "../scenario/play";
import type { TableReader } from "../scenario/table/table";
import { overviewOf } from "./overview";
import type {
  Answer,
  DayRecord,
  DaysQuery,
  FindQuery,
  Play,
  Query,
  Status,
  TextEdit,
  TraceSource,
  Window,
  WindowQuery,
} from "./source";
import { Trace } from "./trace";

/** Work between looks at the clock, in expert-days. A day has a fixed cost too, worth about 30 experts. */
const STRETCH = 100_000;
const DAY_OVERHEAD = 30;
/** In milliseconds: the longest that a query waits, and the time between pictures of a long run. */
const PAUSE_EVERY = 8;
const PUBLISH_EVERY = 250;

export interface SessionHost {
  readonly readTable: TableReader;
  /** Lets waiting messages be handled. */
  pause(): Promise<void>;
  /** `text` is the one that the problems are about: while a newer one loads, the run before still reports. */
  changed(status: Status, text: string): void;
}

interface Job {
  readonly scenario: Scenario;
  readonly traces: readonly Trace[];
}

export class Session implements TraceSource {
  private current: Status = { revision: 0, overview: null, problems: [], progress: null };
  private text = "";
  private updates = 0;
  private running: Job | undefined;
  private shown: Job | undefined;

  constructor(private readonly host: SessionHost) {}

  /** Resolves when the text has been run, refused or overtaken by a newer one. */
  async update(text: string): Promise<void> {
    const update = ++this.updates;
    const { scenario, problems } = await loadScenario(text, this.host.readTable);
    if (update !== this.updates) return;
    this.text = text;
    this.current = { ...this.current, problems };
    // A run under way goes on: it is the last good trace.
    if (!scenario) return this.host.changed(this.current, this.text);
    return this.play({ scenario, traces: scenario.learners.map((entrant) => new Trace(scenario, entrant)) });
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

  private traceFor({ revision, learner }: Query): Trace | undefined {
    return revision === this.current.revision ? this.shown?.traces[learner] : undefined;
  }

  private async play(job: Job): Promise<void> {
    this.running = job;
    const { days, experts } = job.scenario.world.setting;
    const stride = Math.ceil(STRETCH / ((experts + DAY_OVERHEAD) * job.traces.length));
    let paused = Date.now();
    let published = paused;
    for (let day = 0; day < days; ) {
      day = Math.min(days, day + stride);
      for (const trace of job.traces) trace.playThrough(day);
      if (day === days || Date.now() - published >= PUBLISH_EVERY) {
        this.publish(job, day < days ? day / days : null);
        published = Date.now();
      }
      if (day < days && Date.now() - paused >= PAUSE_EVERY) {
        await this.host.pause();
        if (this.running !== job) return;
        paused = Date.now();
      }
    }
  }

  private publish(job: Job, progress: number | null): void {
    this.shown = job;
    const overview = overviewOf(
      job.scenario,
      job.traces.map((trace) => trace.publish()),
    );
    this.current = { ...this.current, revision: this.current.revision + 1, overview, progress };
    this.host.changed(this.current, this.text);
  }
}
