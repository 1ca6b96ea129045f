import type { Check, Figure, Outcome } from "./contract";
import { Moments } from "./moments";
import type { Sample, SampledCheck } from "./sample";
import { type Jury, judgeMean } from "./verdict";

interface Count extends Pick<SampledCheck, "kind" | "name"> {
  runs: number;
  broken: number;
  first: Check["first"];
  reason: string | null;
  readonly excess: Moments;
}

/** One learner's runs at one value. They are added in order of seed, so the sums never depend on who played them. */
export class Tally {
  failure: Outcome["failure"] = null;
  name = "";
  draws = false;
  private width = 0;
  private readonly figures = new Map<Figure, Moments>();
  private readonly counts: Count[] = [];

  constructor(private readonly days: readonly number[]) {}

  add(sample: Sample, seed: number): void {
    if (this.failure) return;
    this.name ||= sample.name;
    this.draws ||= sample.draws;
    this.width = Math.max(this.width, sample.width);
    if (sample.failure) this.failure = { ...sample.failure, seed };
    for (const [name, values] of Object.entries(sample.figures) as [Figure, Float64Array][]) {
      const moments = this.figures.get(name) ?? new Moments(this.days.length);
      this.figures.set(name, moments);
      moments.add(values, seed);
    }
    for (const [index, { kind, name, reason, firstViolation, excess }] of sample.checks.entries()) {
      const blank = { kind, name, runs: 0, broken: 0, first: null, reason: null };
      this.counts[index] ??= { ...blank, excess: new Moments(kind === "mean-bound" ? this.days.length : 0) };
      const count = this.counts[index];
      if (excess) count.excess.add(excess, seed);
      if (reason === null || firstViolation !== null) count.runs++;
      count.reason ??= reason;
      if (firstViolation === null) continue;
      count.broken++;
      count.first ??= { seed, day: firstViolation };
    }
  }

  outcome(jury: Jury): Outcome {
    const { failure } = this;
    if (failure) return { final: {}, curves: {}, checks: [], failure };
    // A mean over only the runs that happen to have a figure would be biased.
    const figures = [...this.figures].filter(([, { runs }]) => runs === jury.runs);
    return {
      final: Object.fromEntries(figures.map(([name, moments]) => [name, moments.final(jury.t)])),
      curves: Object.fromEntries(figures.map(([name, moments]) => [name, moments.curve(jury.t)])),
      checks: this.counts.map((count) => this.checkOf(count, jury)),
      failure,
    };
  }

  private checkOf({ excess, reason, ...count }: Count, jury: Jury): Check {
    const onTheMean = count.kind === "mean-bound";
    if (count.runs < (onTheMean ? jury.runs : 1)) return { ...count, status: "not-applicable", excess: null, reason };
    if (onTheMean) return { ...count, ...judgeMean(excess.curve(jury.t), this.days, this.width, jury), reason: null };
    return { ...count, status: count.broken > 0 ? "violated" : "holds", excess: null, reason: null };
  }
}
