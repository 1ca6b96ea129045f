// The experiment of one document: when it runs, and what is kept of it from one text to the next.
import { fingerprintOf } from "../../programs/fingerprint";
import type { Hold } from "../../programs/outcome";
import { type ProgramSpec, programName } from "../../scenario/program-schema";
import { workOf } from "./conduct";
import type { Design, ExperimentStatus, RunChoice, Summary } from "./contract";
import { hintsOf } from "./hints";
import { firstRun, type Plan } from "./plan";

/** About two seconds of one core. A larger experiment waits for a click. */
const MOST_UNASKED = 2e8;
const REPORT_EVERY_MS = 200;

/** An experiment under way. */
export interface Trial {
  readonly summary: Promise<Summary>;
  cancel(): void;
}

export type ExperimentHost =
  | { start(plan: Plan, progress: (share: number) => void): Trial }
  /** An exported page carries the summary that was made elsewhere. */
  | { readonly summary: Summary };

export class Laboratory {
  private plan: Plan | undefined;
  private key = "";
  private trial: Pick<Trial, "cancel"> | undefined;
  private state: Omit<ExperimentStatus, "design" | "shown" | "hints"> = {
    state: "waiting",
    progress: 0,
    hold: null,
    error: null,
    summary: null,
    edition: 0,
  };
  private wanted: RunChoice | undefined;
  private shown: RunChoice = { seed: 0, value: null };

  constructor(
    private readonly host: ExperimentHost | undefined,
    private readonly holdOf: (programs: readonly ProgramSpec[]) => Promise<Hold["reason"] | null>,
    private readonly changed: () => void,
  ) {}

  get status(): ExperimentStatus | undefined {
    if (!this.plan) return undefined;
    const { shown, state } = this;
    const points = state.summary?.points.map((point) =>
      point.value === shown.value
        ? point
        : { ...point, days: point.days.slice(-1), learners: point.learners.map((each) => ({ ...each, curves: {} })) },
    );
    return {
      ...state,
      design: this.plan.design,
      hints: hintsOf(this.plan, state),
      shown,
      summary: state.summary && { ...state.summary, points: points ?? [] },
    };
  }

  get summary(): Summary | null {
    return this.plan && this.state.state === "done" ? this.state.summary : null;
  }

  want(run: RunChoice): void {
    this.wanted = run;
  }

  /** As much of the run that the reader wants as this design still has. */
  choose(design: Design): RunChoice {
    const first = firstRun(design);
    const { seed, value } = this.wanted ?? first;
    return {
      seed: Number.isInteger(seed) && seed >= first.seed && seed < first.seed + design.repeats ? seed : first.seed,
      value: value !== null && design.sweep?.values.includes(value) ? value : first.value,
    };
  }

  /**
   * An edit that changes no figure, as to a comment or the title, changes nothing here. Resolves when it is at rest.
   */
  async follow(plan: Plan | undefined, shown = this.shown): Promise<void> {
    const key = plan ? keyOf(plan) : "";
    const same = key === this.key && this.state.state !== "held";
    if (shown.value !== this.shown.value) this.state = { ...this.state, edition: this.state.edition + 1 };
    this.plan = this.host && plan;
    this.shown = shown;
    if (same) return;
    this.key = key;
    this.halt();
    if (!plan) this.state = { ...this.state, summary: null };
    else if (this.host && ("summary" in this.host || workOf(plan) <= MOST_UNASKED)) await this.start();
  }

  async start(): Promise<void> {
    const { plan, host } = this;
    if (!plan || !host || this.trial || this.state.state === "done") return;
    if ("summary" in host) return this.finish(host.summary);
    // It stands for the trial while leave is sought for the programs.
    const asking = { cancel() {} };
    this.trial = asking;
    this.state = { ...this.state, state: "running", progress: 0, hold: null, error: null };
    const programs = programsOf(plan);
    const reason = programs.length > 0 ? await this.holdOf(programs) : null;
    if (this.trial !== asking) return;
    if (reason) return this.end({ state: "held", hold: { reason, programs: [...new Set(programs.map(programName))] } });

    let reported = Date.now();
    const trial: Trial = host.start(plan, (progress) => {
      if (this.trial !== trial || Date.now() - reported < REPORT_EVERY_MS) return;
      reported = Date.now();
      this.state = { ...this.state, progress };
      this.changed();
    });
    this.trial = trial;
    this.changed();
    await trial.summary.then(
      (summary) => this.trial === trial && this.finish(summary),
      (error: Error) => this.trial === trial && this.end({ state: "failed", error: error.message }),
    );
  }

  stop(): void {
    if (!this.trial) return;
    this.halt();
    this.changed();
  }

  /** The next text starts afresh, if what is under way is cut short or if `programs` that it needs have changed. */
  interrupt(cause: "edit" | "programs"): void {
    if (cause === "edit" ? !this.trial : !this.plan || programsOf(this.plan).length === 0) return;
    this.halt();
    this.key = "";
  }

  /** Ends the runs under way, and takes the figures for out of date. */
  private halt(): void {
    this.trial?.cancel();
    this.trial = undefined;
    this.state = { ...this.state, state: "waiting", progress: 0, hold: null, error: null };
  }

  private finish(summary: Summary): void {
    this.end({ state: "done", progress: 1, summary, edition: this.state.edition + 1 });
  }

  private end(change: Partial<ExperimentStatus>): void {
    this.trial = undefined;
    this.state = { ...this.state, ...change };
    this.changed();
  }
}

export function programsOf({ first }: Plan): ProgramSpec[] {
  return [
    ...first.learners.flatMap(({ program }) => program ?? []),
    ...(first.world.programs ?? []).map(({ spec }) => spec),
  ];
}

function keyOf({ first: { spec, world }, tables }: Plan): string {
  const { title: _title, description: _description, ...rest } = spec;
  return JSON.stringify([rest, tables.length > 0 ? fingerprintOf(world) : null]);
}
