import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PartProps } from "../parts/section";
import { Figure } from "./figure";
import { traceCharts } from "./trace-charts";

export function Charts({ view, frame, extra = false }: PartProps & { extra?: boolean }): VNode {
  const { runs, bound } = frame;
  // New specs redraw the canvases, so a step must not make any. `runs` changes with each revision.
  const specs = useMemo(() => traceCharts(frame).filter((spec) => Boolean(spec.extra) === extra), [runs, bound]);
  return (
    <section class="charts" aria-label={extra ? "More charts" : "Charts"}>
      {specs.map((spec) => (
        <Figure key={spec.name} view={view} frame={frame} spec={spec} />
      ))}
    </section>
  );
}
