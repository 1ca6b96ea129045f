import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PartProps } from "../parts/section";
import { Figure } from "./figure";
import { traceCharts } from "./trace-charts";

export function Charts({ view, frame }: PartProps): VNode {
  const { runs, bound } = frame;
  // New specs redraw the canvases, so a step must not make any. `runs` changes with each revision.
  const specs = useMemo(() => traceCharts(frame), [runs, bound]);
  return (
    <section class="charts" aria-label="Charts">
      {specs.map((spec) => (
        <Figure key={spec.title} view={view} frame={frame} spec={spec} />
      ))}
    </section>
  );
}
