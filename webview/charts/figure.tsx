import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { formatCount } from "../../core/text/numbers";
import type { DayRecord } from "../../core/trace/source";
import { clamp } from "../clamp";
import { SaveButtons } from "../parts/save-buttons";
import type { PartProps } from "../parts/section";
import { Steady } from "../parts/steady";
import { subtitleOf } from "../pictures/catalogue";
import { chartPicture } from "../pictures/chart-picture";
import { Legend } from "../pictures/legend";
import { markerAt } from "../pictures/markers";
import type { Key } from "../pictures/picture";
import type { View } from "../state/view";
import { toned } from "../tones";
import { type ChartSpec, type Line, laneOf } from "./chart-spec";
import { ChartTable } from "./chart-table";
import type { Geometry } from "./geometry";
import { useGestures } from "./gestures";
import { placeLabels } from "./labels";
import { formatValue } from "./ticks";
import { usePlot, useSettled } from "./use-plot";

export function Figure({ view, frame, spec }: PartProps & { spec: ChartSpec }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const settled = useSettled(spec);
  const geometry = usePlot(canvas, spec, settled);
  const gestures = useGestures(view, geometry);
  // Preact skips an element that it has seen before.
  const table = useMemo(() => <ChartTable spec={settled} />, [settled]);
  const labels = useMemo(() => geometry && <Labels view={view} geometry={geometry} />, [geometry]);
  const keys = useMemo(() => <Legend keys={keysOf(spec, geometry)} />, [spec, geometry]);
  return (
    <figure aria-label={spec.title}>
      <figcaption>
        <h2>{spec.title}</h2>
        <SaveButtons view={view} title={spec.title} picture={() => chartPicture(spec)} subtitle={subtitleOf(frame)} />
        <Steady frame={frame}>
          <p class="readout">{spec.caption ?? <Readout view={view} frame={frame} spec={spec} />}</p>
        </Steady>
      </figcaption>
      <div class="plot" aria-hidden="true" {...gestures}>
        <canvas ref={canvas} />
        {geometry?.spec === spec && <Cursor geometry={geometry} today={frame.today} />}
        {labels}
      </div>
      {keys}
      {table}
    </figure>
  );
}

/** For the lines that no label names. */
function keysOf({ axis, lines }: ChartSpec, geometry: Geometry | null): Key[] {
  if (axis !== "experts")
    return (geometry?.labels ?? []).flatMap(({ line: { name, tone }, letter }) =>
      letter ? { name, tone, letter } : [],
    );
  return lines.map(({ name, tone, stroke }, index) =>
    stroke === "marks" ? { name, tone, marker: markerAt(index) } : { name, tone, stroke: { width: 2 } },
  );
}

function Readout({ frame: { today, overview, against }, spec }: PartProps & { spec: ChartSpec }): VNode {
  return (
    <>
      {spec.dayNoun === "day" ? "Today" : "This round"}:
      {spec.lines.map((line, index) => {
        const value = line.on?.(today) ?? null;
        if (value === null) return null;
        const whose = against !== undefined && line.followsPick ? ` (${overview.experts[against]})` : "";
        const name = (line.quantity ?? line.name) + whose;
        return (
          <span key={index} class="toned" style={toned(line.tone)}>
            {" "}
            <span class={/\d$/.test(name) ? "valued" : undefined}>{name}</span>{" "}
            <strong>{formatValue(spec, value, line.rounding)}</strong>
          </span>
        );
      })}
    </>
  );
}

/** Marks today, and veils the days to come. */
function Cursor({ geometry: { spec, area, x, y }, today }: { geometry: Geometry; today: DayRecord }): VNode | null {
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

function Labels({ view, geometry: { spec, area, labels, x, y } }: { view: View; geometry: Geometry }): VNode {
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
