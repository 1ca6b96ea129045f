import type { ScaleOptions } from "chart.js";
import { formatNumber, formatShare, formatWeight, type Rounding } from "../../core/text/numbers";
import type { ChartSpec } from "./chart-spec";

type Axis = ScaleOptions<"linear">;

const MOST_TICKS = 5;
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
      const step = roundStep(days / Math.max(2, scale.maxWidth / (days > 20 ? 50 : 22)));
      // Day 1 is marked too, unless it would crowd day 2.
      scale.ticks = [...(step > 2 ? [1] : []), ...multiples(step, 1, days)].map((value) => ({ value }));
    },
    ticks: { maxRotation: 0, autoSkip: false, callback: (day) => shortNumber(Number(day)) },
  };
}

export function valueAxis({ axis, heat }: ChartSpec): Axis {
  const ticks = { maxTicksLimit: MOST_TICKS + 2, includeBounds: false };
  switch (axis) {
    case "share":
      return { beginAtZero: true, ticks: { ...ticks, callback: (share) => formatShare(Number(share)) } };
    case "weight":
      return {
        bounds: "data",
        afterBuildTicks: (scale) => {
          const logs = weightTicks(scale.min, scale.max);
          if (logs.length > 1) scale.ticks = logs.map((value) => ({ value }));
        },
        ticks: { ...ticks, callback: (log) => formatWeight(Number(log)) },
      };
    case "experts":
      return {
        reverse: true,
        min: 1,
        max: heat?.experts.length,
        ticks: { ...ticks, precision: 0, callback: (expert) => `#${shortNumber(Number(expert))}` },
      };
    default:
      return {
        bounds: "data",
        beginAtZero: true,
        ticks: {
          ...ticks,
          precision: axis === "count" ? 0 : undefined,
          callback: (value) => shortNumber(Number(value)),
        },
      };
  }
}

/** Natural logs of round weights: powers of 2 near 1, where halving makes them exact, and otherwise powers of 10. */
function weightTicks(least: number, most: number): number[] {
  const unit = Math.max(-least, most) < BINARY_LIMIT ? Math.LN2 : Math.LN10;
  const slack = 1e-9;
  const step = roundStep((most - least) / unit / MOST_TICKS);
  return multiples(step, least / unit - slack, most / unit + slack).map((power) => power * unit);
}

/** The least of 1, 2, 5, 10, 20… that is not under `rough`. */
function roundStep(rough: number): number {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

function shortNumber(value: number): string {
  if (Math.abs(value) >= 1e4 && Math.abs(value) < 1e15) return compact.format(value).replace("-", "−");
  return formatNumber(value);
}
