import type { ScaleOptions } from "chart.js";
import { formatNumber, formatShare, formatWeight, type Rounding } from "../../core/text/numbers";
import type { ChartSpec } from "./chart-spec";

type Axis = ScaleOptions<"linear">;

const MOST_TICKS = 6;
/** Keeps a tick that lies on the end of its axis but for rounding. */
const NOISE = 1e-9;
/** Beyond 2^±10, weights are no longer written as fractions or short numbers. */
const BINARY_LIMIT = 10.5 * Math.LN2;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

export function formatValue(axis: ChartSpec["axis"], value: number, rounding?: Rounding): string {
  if (axis === "share") return formatShare(value);
  return axis === "weight" ? formatWeight(value, rounding) : formatNumber(value, rounding);
}

export function dayAxis({ days }: ChartSpec): Axis {
  return {
    min: days === 1 ? 0 : 1,
    max: days,
    afterBuildTicks: (scale) => {
      const step = roundStep(Math.max(1, days / Math.max(2, scale.maxWidth / (days > 20 ? 36 : 20))));
      // Day 1 is marked too, unless it would crowd day 2.
      scale.ticks = [...(step > 2 ? [1] : []), ...multiples(step, 1, days)].map((value) => ({ value }));
    },
    ticks: { maxRotation: 0, autoSkip: false, callback: (day) => shortNumber(Number(day)) },
  };
}

export function valueAxis({ axis, heat }: ChartSpec): Axis {
  const round = (least: number, most: number): number[] =>
    roundValues(least, most, axis === "count" || axis === "experts");
  switch (axis) {
    case "share":
      return { beginAtZero: true, ...ticked(round, formatShare) };
    case "weight":
      return ticked(roundWeights, shortWeight);
    case "experts":
      return { reverse: true, min: 1, max: heat?.experts.length, ...ticked(round, (expert) => `#${expert}`) };
    default:
      return { beginAtZero: true, ...ticked(round, shortNumber) };
  }
}

/** An axis that spans just its data. Chart.js would pad it, or count its ticks from an end that is not round. */
function ticked(choose: (least: number, most: number) => number[], format: (value: number) => string): Axis {
  return {
    bounds: "data",
    afterBuildTicks: (scale) => {
      scale.ticks = choose(scale.min, scale.max).map((value) => ({ value }));
    },
    ticks: { callback: (value) => format(Number(value)) },
  };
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
