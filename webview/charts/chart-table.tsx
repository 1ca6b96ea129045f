import type { VNode } from "preact";
import { capital } from "../../core/text/capital";
import { formatCount, formatShare } from "../../core/text/numbers";
import { type Buckets, type ChartSpec, firstDay, type Heat, type Line } from "./chart-spec";
import { formatValue } from "./ticks";

const MOST_ROWS = 16;

/** The chart for a screen reader: each line's range over a few stretches of days. */
export function ChartTable({ spec }: { spec: ChartSpec }): VNode | null {
  const { title, lines, heat } = spec;
  const buckets = (heat ?? lines[0])?.buckets;
  if (!buckets) return null;
  return (
    <div class="unseen">
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{capital(spec.dayNoun)}s</th>
            {lines.map(({ name }, index) => (
              <th key={index} scope="col">
                {name}
              </th>
            ))}
            {heat && <th scope="col">Heaviest</th>}
          </tr>
        </thead>
        <tbody>
          {stretches({ ...buckets, sampled: false }).map(([from, to]) => (
            <tr key={from}>
              <th scope="row">{span(formatCount(from), formatCount(to))}</th>
              {lines.map((line, index) => (
                <td key={index}>{range(spec, line, from, to)}</td>
              ))}
              {heat && <td>{heaviest(heat, spec.experts, from, to)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function stretches(buckets: Buckets): [number, number][] {
  const count = buckets.ends.length;
  const size = Math.ceil(count / MOST_ROWS);
  return Array.from({ length: Math.ceil(count / size) }, (_, row) => [
    firstDay(buckets, row * size),
    buckets.ends[Math.min(count, (row + 1) * size) - 1],
  ]);
}

/** The values of the buckets that touch those days. */
function within(buckets: Buckets, values: readonly (number | null)[], from: number, to: number): number[] {
  return values.filter(
    (value, bucket): value is number =>
      value !== null && buckets.ends[bucket] >= from && firstDay(buckets, bucket) <= to,
  );
}

function range(spec: ChartSpec, { buckets, series, rounding }: Line, from: number, to: number): string {
  const lows = within(buckets, series.low, from, to);
  if (lows.length === 0) return "none";
  if (spec.axis === "experts") return commonest(spec, lows);
  const most = Math.max(...within(buckets, series.high, from, to));
  return span(formatValue(spec, Math.min(...lows), rounding), formatValue(spec, most, rounding));
}

function commonest(spec: ChartSpec, experts: readonly number[]): string {
  const counts = new Map<number, number>();
  for (const expert of experts) counts.set(expert, (counts.get(expert) ?? 0) + 1);
  const names = [...counts].sort((a, b) => b[1] - a[1]).map(([expert]) => formatValue(spec, expert));
  return names.length > 2 ? `${names[0]} most often` : names.join(" and ");
}

function heaviest({ bands, peaks, buckets }: Heat, experts: readonly string[], from: number, to: number): string {
  const tops = peaks.map((shares) => Math.max(...within(buckets, shares, from, to)));
  const band = tops.indexOf(Math.max(...tops));
  const last = (bands[band + 1] ?? experts.length) - 1;
  return `${span(experts[bands[band]], experts[last])}: up to ${formatShare(tops[band])}`;
}

function span(first: string, last: string): string {
  return first === last ? first : `${first} to ${last}`;
}
