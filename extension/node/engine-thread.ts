import { Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import type { Steer, Summary } from "../../core/analysis/experiment/contract";
import type { CsvPiece, CsvQuery } from "../../core/trace/csv-source";
import type { Scene } from "../../core/trace/scene";
import type {
  Answer,
  DayRecord,
  DaysQuery,
  FindQuery,
  Glance,
  GlanceQuery,
  Play,
  SceneQuery,
  Status,
  TraceSource,
  Window,
  WindowQuery,
} from "../../core/trace/source";
import type { HostCalls, PlayEdits, SearchAnswer, SearchQuery, WorkerCalls } from "./worker-protocol";

/** Time for a thread to see its programs out: those of a terminated thread end too, but are never reaped. */
const CLOSING_MS = 1000;

interface Thread {
  readonly worker: Worker;
  readonly calls: BirpcReturn<WorkerCalls, HostCalls>;
  /** Each thread counts revisions from 0, but a page must never meet the same revision twice. */
  readonly firstRevision: number;
}

/** One scenario's engine, in a worker thread. If the thread dies, that becomes a problem and `update` starts another. */
export class EngineThread implements TraceSource {
  private thread: Thread | undefined;
  private latest: Status = { revision: 0, overview: null, problems: [], progress: 0, stale: false, hold: null };
  private version = 0;

  constructor(
    private readonly script: string,
    private readonly host: HostCalls,
  ) {}

  get stopped(): boolean {
    return this.thread === undefined;
  }

  async update(text: string, version: number): Promise<void> {
    this.version = version;
    this.thread ??= this.start();
    await this.ask((calls) => calls.update(text, version));
  }

  async status(): Promise<Status> {
    return this.latest;
  }

  days(query: DaysQuery): Promise<Answer<DayRecord[]>> {
    return this.ask((calls, first) => calls.days({ ...query, revision: query.revision - first }));
  }

  glances(query: GlanceQuery): Promise<Answer<Glance[]>> {
    return this.ask((calls, first) => calls.glances({ ...query, revision: query.revision - first }));
  }

  window(query: WindowQuery): Promise<Answer<Window>> {
    return this.ask((calls, first) => calls.window({ ...query, revision: query.revision - first }));
  }

  find(query: FindQuery): Promise<Answer<number | null>> {
    return this.ask((calls, first) => calls.find({ ...query, revision: query.revision - first }));
  }

  scene(query: SceneQuery): Promise<Answer<Scene>> {
    return this.ask((calls, first) => calls.scene({ ...query, revision: query.revision - first }));
  }

  csv(query: CsvQuery): Promise<Answer<CsvPiece>> {
    return this.ask((calls, first) => calls.csv({ ...query, revision: query.revision - first }));
  }

  async setPaused(paused: boolean): Promise<void> {
    await this.ask((calls) => calls.setPaused(paused));
  }

  async steer(steer: Steer): Promise<void> {
    await this.ask((calls) => calls.steer(steer));
  }

  summary(): Promise<Summary | null> {
    return this.ask((calls) => calls.summary());
  }

  editsFor(revision: number, play: Play): Promise<Answer<PlayEdits>> {
    return this.ask((calls, first) => calls.editsFor(revision - first, play));
  }

  search(query: SearchQuery): Promise<Answer<SearchAnswer>> {
    return this.ask((calls, first) => calls.search({ ...query, revision: query.revision - first }));
  }

  cancelSearch(): void {
    void this.thread?.calls.cancelSearch();
  }

  forgetPrograms(): void {
    void this.thread?.calls.forgetPrograms();
  }

  dispose(): void {
    const thread = this.thread;
    if (!thread) return;
    this.thread = undefined;
    void thread.calls.close();
    thread.calls.$close();
    setTimeout(() => thread.worker.terminate(), CLOSING_MS).unref();
  }

  private start(): Thread {
    const worker = new Worker(this.script);
    const firstRevision = this.latest.revision + 1;
    const calls = createBirpc<WorkerCalls, HostCalls>(
      {
        ...this.host,
        changed: (status, version) => this.report({ ...status, revision: status.revision + firstRevision }, version),
      },
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => worker.on("message", listener),
        off: (listener) => worker.off("message", listener),
        eventNames: ["cancelSearch", "forgetPrograms", "close"],
        timeout: -1,
      },
    );
    const thread = { worker, calls, firstRevision };
    worker.on("error", (error: Error) => this.fail(thread, error.message));
    worker.on("exit", (code) => this.fail(thread, `exit code ${code}`));
    return thread;
  }

  /** Null if there is no thread to answer. Bad input comes back as problems, so a call that throws is our fault. */
  private async ask<T>(call: (calls: WorkerCalls, firstRevision: number) => Promise<T>): Promise<Answer<T>> {
    const thread = this.thread;
    if (!thread) return null;
    try {
      return await call(thread.calls, thread.firstRevision);
    } catch (error) {
      this.fail(thread, (error as Error).message);
      return null;
    }
  }

  private fail(thread: Thread, cause: string): void {
    if (thread !== this.thread) return;
    this.dispose();
    const message = `The run stopped unexpectedly (${cause}). Edit or save the scenario to run it again.`;
    const span = { line: 1, column: 1, endLine: 1, endColumn: 2 };
    const problems = [{ severity: "error", code: "scenario", message, span }] as const;
    const revision = this.latest.revision + 1;
    this.report({ revision, overview: null, problems, progress: null, stale: false, hold: null }, this.version);
  }

  private report(status: Status, version: number | null): void {
    this.latest = status;
    this.host.changed(status, version);
  }
}
