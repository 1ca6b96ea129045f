// What an experiment gives to whatever shows it. Everything here survives JSON.

import type { Failure, Hold } from "../../programs/outcome";
import type { Span } from "../../scenario/problem";
import type { NamedGauge } from "../../text/gauges";

/** Which runs there are. */
export interface Design {
  /** The runs at each value have the seeds `seed`, `seed` + 1, … */
  readonly seed: number;
  readonly repeats: number;
  readonly sweep: Sweep | null;
}

export interface Sweep {
  /** Such as "eta" or "count of Crowd". */
  readonly label: string;
  /** Rising. */
  readonly values: readonly number[];
  readonly log: boolean;
}

/** One run. `value` is null where there is no sweep. */
export interface RunChoice {
  readonly seed: number;
  readonly value: number | null;
}

export type Figure = "cost" | "regret" | NamedGauge;

export interface Summary extends Design {
  /** Without whatever the sweep changes in them. */
  readonly learners: readonly string[];
  /** Those that some learner has, the main one first. */
  readonly figures: readonly { readonly name: Figure; readonly label: string }[];
  /** One for each of the sweep's values, or just one. */
  readonly points: readonly Point[];
}

export interface Point {
  readonly value: number | null;
  /** The days on which the curves were sampled. The last is the horizon. */
  readonly days: readonly number[];
  readonly learners: readonly Outcome[];
}

/** One learner's runs at one value. */
export interface Outcome {
  /** On the last day. */
  readonly final: Readonly<Partial<Record<Figure, Final>>>;
  readonly curves: Readonly<Partial<Record<Figure, Curve>>>;
  readonly checks: readonly Check[];
  /** The first run that failed. There are then no figures, since a mean of the others would flatter the learner. */
  readonly failure: (Failure & { readonly seed: number }) | null;
}

/** With one run, `sd` and `margin` are 0 and are not to be shown. */
export interface Spread {
  readonly mean: number;
  /** The sample standard deviation of the runs. */
  readonly sd: number;
  /** Half the width of the mean's 95% confidence interval, by Student's t. */
  readonly margin: number;
  readonly min: number;
  readonly max: number;
}

export interface Final extends Spread {
  readonly minSeed: number;
  readonly maxSeed: number;
}

export type Curve = Readonly<Record<keyof Spread, readonly number[]>>;

export interface Check {
  /** `reference` is a program's match with the learner that it is `like`. */
  readonly kind: "bound" | "mean-bound" | "claim" | "reference";
  /** A bound's name or a claim's text. */
  readonly name: string;
  /** Only a bound on the mean can be undecided. */
  readonly status: "holds" | "violated" | "undecided" | "not-applicable";
  /** How many runs it applied to, and how many of them broke it. */
  readonly runs: number;
  readonly broken: number;
  /** The first run that broke it, and when. */
  readonly first: { readonly seed: number; readonly day: number } | null;
  /** For a bound on the mean: cost − limit on the day that decides it or, if it holds, the last. */
  readonly excess: { readonly day: number; readonly mean: number; readonly margin: number } | null;
  /** Why it does not apply. */
  readonly reason: string | null;
}

/** An open document's experiment. */
export interface ExperimentStatus {
  readonly design: Design;
  /** The run that the trace is of. */
  readonly shown: RunChoice;
  /** `waiting`: it is large or was stopped, and starts on a click. `held`: it needs programs that may not start. */
  readonly state: "running" | "done" | "waiting" | "held" | "failed";
  readonly progress: number;
  readonly hold: Hold | null;
  /** Why it failed. */
  readonly error: string | null;
  /** Only the shown value has curves. Unless the state is `done`, it is of an earlier text. */
  readonly summary: Summary | null;
  /** Moves whenever `summary` does. */
  readonly edition: number;
  readonly hints: readonly Hint[];
}

/** A result for a learner's or a claim's line in the text. */
export interface Hint {
  readonly span: Span;
  readonly label: string;
  readonly details: readonly string[];
}

export interface ExperimentSource {
  steer(steer: Steer): Promise<void>;
  /** With the curves of every value. Null until the text as it is now has been run. */
  summary(): Promise<Summary | null>;
}

/** What the reader can ask of it. */
export type Steer = { readonly kind: "show"; readonly run: RunChoice } | { readonly kind: "start" | "stop" };
