// Where an axis is marked and how its values are written, on the page and in print alike.
import { formatCount, formatNumber, formatShare, formatWeight, type Rounding } from "../../core/text/numbers";
import type { Span } from "../state/position";
import type { ChartSpec } from "./chart-spec";

const MOST_TICKS = 6;
const DIGIT_WIDTH = 7;
const MOST_PLACES = 8;
/** Up to this many experts, an axis names each. */
const MOST_NAMED = 12;
const LONGEST_NAME = 14;
/** Keeps a tick that lies on the end of its axis but for rounding. */
const NOISE = 1e-9;
/** Beyond 2^±10, weights are no longer written as fractions or short numbers. */
const BINARY_LIMIT = 10.5 * Math.LN2;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

export interface Ruling {
  /** It reaches 0, whatever the data do. */
  readonly fromZero?: boolean;
  /** Its ends, where the data do not set them. The first is at the bottom or the left. */
  readonly ends?: readonly [number, number];
  ticks(least: number, most: number): number[];
  label(value: number): string;
}

export const NUMBERS: Ruling = { ticks: (least, most) => roundValues(least, most, false), label: shortNumber };
/** Of natural logs. */
export const LOGS: Ruling = { ticks: roundLogs, label: (log) => shortNumber(Math.exp(log)) };

export function formatValue({ axis, experts }: ChartSpec, value: number, rounding?: Rounding): string {
  if (axis === "share") return formatShare(value);
  if (axis === "experts") return experts[value - 1];
  if (axis === "weight") return formatWeight(value, rounding);
  return formatNumber(axis === "log" ? Math.exp(value) : value, rounding);
}

export function dayRuling(days: number, pixels: number, zoom?: Span): Ruling & Required<Pick<Ruling, "ends">> {
  if (zoom) {
    const { from, to } = zoom;
    const fitting = Math.max(2, pixels / (DIGIT_WIDTH * formatCount(to).length + 24));
    const step = roundStep(Math.max(1, (to - from) / fitting));
    return { ends: [from, to], ticks: () => multiples(step, from, to), label: formatCount };
  }
  return {
    ends: [days === 1 ? 0 : 1, days],
    ticks() {
      const step = roundStep(Math.max(1, days / Math.max(2, pixels / (days > 20 ? 36 : 20))));
      // Day 1 is marked too, unless it would crowd day 2.
      return [...(step > 2 ? [1] : []), ...multiples(step, 1, days)];
    },
    label: shortNumber,
  };
}

/** The least and the greatest value that is drawn. */
export function extentOf({ lines }: ChartSpec): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const { series } of lines) {
    for (const value of series.low) if (value !== null && value < least) least = value;
    for (const value of series.high) if (value !== null && value > most) most = value;
  }
  return least <= most ? [least, most] : [0, 0];
}

/** A zoomed chart leaves 0 out, and its ticks get the digits that tell them apart. */
export function valueRuling(spec: ChartSpec): Ruling {
  const ruling = wholeRuling(spec);
  const { zoom, axis } = spec;
  if (!zoom || axis === "weight" || axis === "log" || axis === "experts") return ruling;
  const [least, most] = extentOf(spec);
  const [unit, suffix] = axis === "share" ? [100, "%"] : [1, ""];
  const places = -Math.floor(Math.log10(roundStep((unit * (most - least)) / MOST_TICKS)));
  const label = (value: number): string => {
    if (!(places <= MOST_PLACES)) return formatNumber(unit * value) + suffix;
    const [integer, fraction] = (unit * value).toFixed(Math.max(0, places)).split(".");
    const sign = value < 0 ? "−" : "";
    return `${sign}${formatCount(Math.abs(Number(integer)))}${fraction ? `.${fraction}` : ""}${suffix}`;
  };
  return { ticks: ruling.ticks, label };
}

function wholeRuling({ axis, experts }: ChartSpec): Ruling {
  const whole = (least: number, most: number): number[] => roundValues(least, most, true);
  switch (axis) {
    case "count":
      return { ...NUMBERS, fromZero: true, ticks: whole };
    case "number":
      return { ...NUMBERS, fromZero: true };
    case "span":
      return NUMBERS;
    case "share":
      return { ...NUMBERS, fromZero: true, label: formatShare };
    case "weight":
      return { ticks: roundWeights, label: shortWeight };
    case "log":
      return LOGS;
    case "experts": {
      const ends = [experts.length + 0.5, 0.5] as const;
      return experts.length > MOST_NAMED
        ? { ends, ticks: whole, label: (expert) => `#${expert}` }
        : { ends, ticks: () => multiples(1, 1, experts.length), label: (i) => shorten(experts[i - 1]) };
    }
  }
}

function shorten(text: string): string {
  const letters = [...text];
  return letters.length <= LONGEST_NAME ? text : `${letters.slice(0, LONGEST_NAME - 1).join("")}…`;
}

/** Powers of 10, or round numbers where the axis spans too little for two of those. */
function roundLogs(least: number, most: number): number[] {
  const powers = roundValues(least / Math.LN10, most / Math.LN10, true);
  if (powers.length > 1) return powers.map((power) => power * Math.LN10);
  const decade = 10 ** Math.floor(least / Math.LN10);
  const within = (values: number[]): number[] => values.map(Math.log).filter((log) => log >= least && log <= most);
  const sparse = within([1, 2, 5, 10, 20, 50].map((factor) => factor * decade));
  return sparse.length > 2 ? sparse : within(roundValues(Math.exp(least), Math.exp(most), false));
}

function roundValues(least: number, most: number, whole: boolean): number[] {
  return multiples(roundStep(Math.max(whole ? 1 : 0, (most - least) / MOST_TICKS)), least, most);
}

/** Natural logs of round weights: powers of 2 near 1, where halving makes them exact, and otherwise powers of 10. */
function roundWeights(least: number, most: number): number[] {
  const unit = Math.max(-least, most) < BINARY_LIMIT ? Math.LN2 : Math.LN10;
  const powers = roundValues(least / unit, most / unit, true);
  return powers.length > 1 ? powers.map((power) => power * unit) : [least, most];
}

/** The least of …, 0.5, 1, 2, 5, 10, … that is not under `rough`. */
function roundStep(rough: number): number {
  const decade = 10 ** Math.floor(Math.log10(rough));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step - NOISE);
  return Array.from({ length: Math.floor(to / step + NOISE) - first + 1 }, (_, index) => (first + index) * step);
}

function shortWeight(log: number): string {
  const power = log / Math.LN10;
  return power > 4.5 && Math.abs(power - Math.round(power)) < NOISE ? `1e${Math.round(power)}` : formatWeight(log);
}

function shortNumber(value: number): string {
  if (Math.abs(value) >= 1e4 && Math.abs(value) < 1e15) return compact.format(value).replace("-", "−");
  return formatNumber(value);
}
