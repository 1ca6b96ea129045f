// What lies over a chart's canvas, so that a step need not redraw it.
import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import type { DayRecord } from "../../core/trace/source";
import { clamp } from "../clamp";
import type { View } from "../state/view";
import { toned } from "../tones";
import { type Line, laneOf } from "./chart-spec";
import type { Geometry } from "./geometry";
import { placeLabels } from "./labels";

/** Marks today, and veils the days to come. */
export function Cursor({
  geometry: { spec, area, x, y },
  today,
}: {
  geometry: Geometry;
  today: DayRecord;
}): VNode | null {
  const { from, to } = spec.zoom ?? { from: 1, to: spec.days };
  if (today.day > to) return null;
  const inSight = today.day >= from;
  const left = inSight ? x(today.day) : area.left;
  return (
    <>
      <div
        class={inSight ? "veil" : "veil ahead"}
        style={{ left: `${left}px`, width: `${area.right - left + 2}px`, height: `${area.bottom + 3}px` }}
      />
      {spec.lines
        .map((line, index) => {
          const value = inSight ? valueOn(line, today) : null;
          return value === null ? null : (
            <div
              key={index}
              class="dot"
              style={{ ...toned(line.tone), left: `${left}px`, top: `${y(value + laneOf(spec, line))}px` }}
            />
          );
        })
        .reverse()}
    </>
  );
}

/** Always on the line as drawn; exact wherever the day's record has the figure. */
function valueOn({ buckets, series, on }: Line, today: DayRecord): number | null {
  if (buckets.sampled) return on?.(today) ?? null;
  if (today.day < buckets.from) return null;
  const bucket = buckets.ends.findIndex((end) => end >= today.day);
  const low = series.low[bucket] ?? null;
  const high = series.high[bucket] ?? null;
  return low === null || high === null ? null : clamp(on?.(today) ?? (low + high) / 2, low, high);
}

export function Labels({ view, geometry: { spec, area, labels, x, y } }: { view: View; geometry: Geometry }): VNode {
  const edge = (day: number): number => clamp(x(day), area.left, area.right);
  return (
    <>
      {spec.failures?.map((day, index) => (
        <div
          key={index}
          class="failure"
          title={`First fails on ${spec.dayNoun} ${formatCount(day)}`}
          style={{ left: `${x(day)}px`, height: `${area.bottom}px` }}
        >
          <span>✕</span>
        </div>
      ))}
      {spec.violations?.map(({ from, to }, index) => (
        <div
          key={index}
          class="violation"
          title={`A bound or claim fails here. Click to go to that ${spec.dayNoun}`}
          style={{ left: `${edge(from)}px`, width: `${edge(to) - edge(from) + 4}px` }}
          onPointerDown={(event) => {
            event.stopPropagation();
            view.jump("violation", 1, Math.max(from, spec.zoom?.from ?? 1) - 1);
          }}
        />
      ))}
      {placeLabels(labels, y, area.top - 4, area.bottom - 3).map(({ line, letter, value, y }, index) => (
        <div
          key={index}
          class="label toned"
          title={line.name}
          style={{ ...toned(line.tone), left: `${area.right}px`, top: `${y}px` }}
        >
          <span class={letter ? "letter" : value && "valued"}>{letter ?? line.name}</span>
          {value}
        </div>
      ))}
    </>
  );
}
