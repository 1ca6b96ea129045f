// A chart as data. Building one needs no canvas, and drawing one needs no knowledge of learners.
import type { Rounding } from "../../core/text/numbers";
import type { DayRecord, HeatMap, Series, Window } from "../../core/trace/source";
import { clamp } from "../clamp";
import type { Span } from "../state/position";
import type { Tone } from "../tones";

/** Up to this many experts, a heat map's colour is in proportion to the share. */
export const LINEAR_HEAT = 16;

export interface ChartSpec {
  /** What the command line and a saved file call it. */
  readonly name: string;
  /** Unique on the page, and its accessible name. */
  readonly title: string;
  /** Shown under the title where there are no figures for today. */
  readonly caption?: string;
  /** `weight` and `log` values are natural logs, and `experts` count from 1. A `span` need not reach 0. */
  readonly axis: "count" | "number" | "span" | "share" | "weight" | "log" | "experts";
  /** What the vertical axis measures, for its name in print. */
  readonly measure: string;
  readonly days: number;
  /** The days that it shows, if not all. */
  readonly zoom?: Span;
  /** What this world calls a day. */
  readonly dayNoun: string;
  readonly experts: readonly string[];
  /** It is wanted for a report rather than for following the run, and so comes last on the page. */
  readonly extra?: boolean;
  /** The most important first: they are drawn on top, and keep their labels when room is short. */
  readonly lines: readonly Line[];
  readonly heat?: Heat;
  /** Days on which a bound or claim of this chart first fails. */
  readonly failures?: readonly number[];
  /** Stretches that hold a day on which any bound or claim fails. */
  readonly violations?: readonly Span[];
}

export interface Buckets extends Pick<Window, "from" | "ends"> {
  /** Each stands for its last day alone. */
  readonly sampled?: boolean;
}

export interface Line {
  readonly name: string;
  /** What a printed legend calls it, which has room and no page around it. */
  readonly fullName?: string;
  /** What today's readout calls it, if not by its name. */
  readonly quantity?: string;
  readonly tone: Tone;
  readonly stroke: "bold" | "solid" | "dashed" | "dotted" | "marks";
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
}

export function firstDay({ from, ends, sampled }: Buckets, bucket: number): number {
  if (sampled) return ends[bucket];
  return bucket === 0 ? from : ends[bucket - 1] + 1;
}

/** From 0 to 1. A large panel's scale is a log one, from a tenth of an equal share to the whole vote. */
export function heatOf(share: number, experts: number): number {
  return experts <= LINEAR_HEAT ? share : clamp(1 + Math.log10(share) / (Math.log10(experts) + 1), 0, 1);
}

/** Learners that choose the same expert would hide each other's marks, so each keeps to a lane of the expert's row. */
export function laneOf({ lines }: ChartSpec, line: Line): number {
  return line.stroke === "marks" ? (0.8 * (lines.indexOf(line) + 0.5)) / lines.length - 0.4 : 0;
}

/** The last bucket in which the line has a value, or −1. */
export function lastBucket({ series }: Pick<Line, "series">): number {
  return series.high.findLastIndex((value) => value !== null);
}

/** It stops before its run does, as when a weight reaches 0 or a bound lapses. */
export function endsEarly(line: Line): boolean {
  return lastBucket(line) < line.buckets.ends.length - 1;
}
