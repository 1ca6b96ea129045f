// A chart as data. Building one needs no canvas, and drawing one needs no knowledge of learners.
import type { Rounding } from "../../core/text/numbers";
import type { DayRecord, HeatMap, Series, Window } from "../../core/trace/source";
import type { Tone } from "../tones";

export interface ChartSpec {
  /** Unique on the page, and its accessible name. */
  readonly title: string;
  /** Shown under the title where there are no figures for today. */
  readonly caption?: string;
  /** What the vertical axis measures. `weight` values are natural logs. */
  readonly axis: "count" | "number" | "share" | "weight" | "experts";
  readonly days: number;
  /** The most important first: they are drawn on top, and keep their labels when room is short. */
  readonly lines: readonly Line[];
  readonly heat?: Heat;
  /** Days on which a bound or claim of this chart first fails. */
  readonly failures?: readonly number[];
}

export type Buckets = Pick<Window, "from" | "ends">;

export interface Line {
  readonly name: string;
  /** What today's readout calls it, if not by its name. */
  readonly quantity?: string;
  readonly tone: Tone;
  readonly stroke: "bold" | "solid" | "dashed" | "dotted";
  readonly buckets: Buckets;
  readonly series: Series;
  readonly rounding?: Rounding;
  /** Today's figure is against the expert that the reader picked, while the line stays against the tightest. */
  readonly followsPick?: boolean;
  /** Another line of its colour has the label. */
  readonly echo?: boolean;
  /** Its value on the last day, for its label. */
  readonly final?: number | null;
  /** Its exact value on one of the chosen learner's days. */
  readonly on?: (record: DayRecord) => number | null;
}

export interface Heat extends HeatMap {
  readonly buckets: Buckets;
  readonly experts: readonly string[];
}

export function firstDay({ from, ends }: Buckets, bucket: number): number {
  return bucket === 0 ? from : ends[bucket - 1] + 1;
}

/** The last bucket in which the line has a value, or −1. */
export function lastBucket({ series }: Pick<Line, "series">): number {
  return series.high.findLastIndex((value) => value !== null);
}

/** It stops before its run does, as when a weight reaches 0 or a bound lapses. */
export function endsEarly(line: Line): boolean {
  return lastBucket(line) < line.buckets.ends.length - 1;
}
