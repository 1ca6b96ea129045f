// A chart cut down to the days in sight.
import type { Span } from "../state/position";
import { type Buckets, type ChartSpec, firstDay, type Heat, type Line, lastBucket } from "./chart-spec";

export function cropped(spec: ChartSpec, zoom: Span): ChartSpec {
  const inSight = ({ from, to }: Span): boolean => to >= zoom.from && from <= zoom.to;
  return {
    ...spec,
    zoom,
    lines: spec.lines.map((line) => croppedLine(line, zoom)).filter((line) => lastBucket(line) >= 0),
    heat: spec.heat && croppedHeat(spec.heat, zoom),
    failures: spec.failures?.filter((day) => inSight({ from: day, to: day })),
    violations: spec.violations?.filter(inSight),
  };
}

function croppedLine(line: Line, zoom: Span): Line {
  const { buckets, cut } = within(line.buckets, zoom);
  const series = { low: cut(line.series.low), high: cut(line.series.high) };
  const last = buckets.ends.length - 1;
  // The label gives the value on the last day in sight, where that is known exactly.
  const exact = buckets.ends[last] === zoom.to && series.low[last] === series.high[last];
  return { ...line, buckets, series, final: exact && line.final !== undefined ? series.high[last] : undefined };
}

function croppedHeat(heat: Heat, zoom: Span): Heat | undefined {
  const { buckets, cut } = within(heat.buckets, zoom);
  return buckets.ends.length > 0 ? { ...heat, buckets, peaks: heat.peaks.map(cut) } : undefined;
}

/** A bucket that hangs over an edge keeps its extremes, so that no spike is lost. */
function within(all: Buckets, { from, to }: Span): { buckets: Buckets; cut<T>(values: readonly T[]): T[] } {
  const start = all.ends.findLastIndex((end) => end < from) + 1;
  const end = all.ends.findLastIndex((_, bucket) => firstDay(all, bucket) <= to) + 1;
  const cut = <T>(values: readonly T[]): T[] => values.slice(start, end);
  const ends = cut(all.ends).map((day) => Math.min(day, to));
  return { buckets: { from: Math.max(from, firstDay(all, start) || from), ends, sampled: all.sampled }, cut };
}
