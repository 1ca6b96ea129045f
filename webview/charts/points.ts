import { firstDay, type Line } from "./chart-spec";

/** NaN is a gap. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * Visits both extremes of every bucket, so that no spike is lost. They come in the order of the line's trend, which
 * keeps a steady rise or fall smooth and its dashes whole.
 */
export function linePoints({ buckets, series: { low, high } }: Line): Point[] {
  return buckets.ends.flatMap((end, bucket) => {
    const least = low[bucket];
    const most = high[bucket];
    const start = firstDay(buckets, bucket);
    if (least === null || most === null) return [{ x: end, y: Number.NaN }];
    if (start === end) return [{ x: end, y: most }];
    const rising = (high[bucket + 1] ?? most) >= (high[bucket - 1] ?? most);
    return [
      { x: start, y: rising ? least : most },
      { x: end, y: rising ? most : least },
    ];
  });
}
