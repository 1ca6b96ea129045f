import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { SaveButtons } from "../parts/save-buttons";
import type { PartProps } from "../parts/section";
import { Steady } from "../parts/steady";
import { useHeld, useInSight, usePainted } from "../parts/use-in-sight";
import { subtitleOf } from "../pictures/catalogue";
import { chartPicture } from "../pictures/chart-picture";
import { Legend } from "../pictures/legend";
import { markerAt } from "../pictures/markers";
import type { Key } from "../pictures/picture";
import { toned } from "../tones";
import type { ChartSpec } from "./chart-spec";
import { ChartTable } from "./chart-table";
import type { Geometry } from "./geometry";
import { useGestures } from "./gestures";
import { Cursor, Labels } from "./overlays";
import { formatValue } from "./ticks";
import { usePlot, useSettled } from "./use-plot";

export function Figure({ view, frame, spec }: PartProps & { spec: ChartSpec }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const settled = useSettled(spec);
  const figure = useRef<HTMLElement>(null);
  const inSight = useInSight(figure);
  const painted = usePainted();
  const geometry = usePlot(canvas, spec, settled, { inSight, painted });
  const gestures = useGestures(view, geometry);
  // Preact skips an element that it has seen before.
  const table = useMemo(() => <ChartTable spec={settled} />, [settled]);
  const labels = useMemo(() => geometry && <Labels view={view} geometry={geometry} />, [geometry]);
  const keys = useMemo(() => <Legend keys={keysOf(spec, geometry)} />, [spec, geometry]);
  return useHeld(
    view,
    inSight,
    <figure ref={figure} aria-label={spec.title}>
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
      {painted && table}
    </figure>,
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
