import type { Plugin } from "chart.js";
import { markerAt, markerPath } from "../pictures/markers";
import { type ChartSpec, laneOf } from "./chart-spec";
import { linePoints } from "./points";
import { colourOf } from "./theme";

/** Draws each learner's choices as one path: Chart.js is slow with thousands of points. */
export function marksPlugin(spec: ChartSpec): Plugin<"line"> {
  return {
    id: "marks",
    afterDatasetsDraw: ({ ctx, chartArea, scales }) => {
      for (const [index, line] of [...spec.lines.entries()].reverse()) {
        if (line.stroke !== "marks") continue;
        const points = linePoints(line);
        const size = points.length > chartArea.width / 4 ? 1.3 : 2.6;
        const lane = laneOf(spec, line);
        const paths = points.map(({ x, y }) =>
          markerPath(markerAt(index), scales.x.getPixelForValue(x), scales.y.getPixelForValue(y + lane), size),
        );
        ctx.fillStyle = colourOf(line.tone);
        ctx.fill(new Path2D(paths.join("")));
      }
    },
  };
}
