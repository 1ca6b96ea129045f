import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PartProps } from "../parts/section";
import { cropped } from "./crop";
import { Figure } from "./figure";
import { traceCharts } from "./trace-charts";
import { ZoomBar } from "./zoom-bar";

export function Charts({ view, frame, extra = false }: PartProps & { extra?: boolean }): VNode {
  const zoom = view.zoom.span.value;
  const runs = view.zoom.runs.value ?? frame.runs;
  // New specs redraw the canvases, so a step must not make any. `runs` changes with each revision.
  const whole = useMemo(
    () => traceCharts({ ...frame, runs, graded: view.host.graded }).filter((spec) => Boolean(spec.extra) === extra),
    [runs, frame.bound],
  );
  const specs = useMemo(() => whole.map((spec) => (zoom ? cropped(spec, zoom) : spec)), [whole, zoom]);
  return (
    <section class="charts" aria-label={extra ? "More charts" : "Charts"}>
      {!extra && <ZoomBar view={view} frame={frame} />}
      {specs.map((spec) => (
        <Figure key={spec.name} view={view} frame={frame} spec={spec} />
      ))}
    </section>
  );
}
