// One of the page's charts, for print.
import { capital } from "../../core/text/capital";
import { formatShare } from "../../core/text/numbers";
import { type ChartSpec, endsEarly, firstDay, type Heat, heatOf, LINEAR_HEAT, laneOf } from "../charts/chart-spec";
import { linePoints } from "../charts/points";
import { dayRuling, valueRuling } from "../charts/ticks";
import { clamp } from "../clamp";
import { type Box, type Picture, px, stroked, washed } from "./picture";
import { type Plot, plotPicture } from "./plot-picture";

/** Light enough for a black line to show on it. */
const HEAT_WASH = 0.6;
const MOST_RULED = 16;
/** The room that the days' ticks are spaced for, which is less than a print has. */
const TICKS_WIDTH = 380;

export function chartPicture(spec: ChartSpec): Picture {
  const { name, title, caption, lines, heat, days, failures } = spec;
  return plotPicture({
    name,
    title,
    caption,
    across: { ...dayRuling(days, TICKS_WIDTH, spec.zoom), name: capital(spec.dayNoun) },
    up: { ...valueRuling(spec), name: spec.measure },
    curves: lines.map((line) => {
      const lane = laneOf(spec, line);
      return {
        name: line.fullName ?? line.name,
        tone: line.tone,
        stroke: line.stroke,
        points: linePoints(line).map(({ x, y }) => ({ x, y: y + lane })),
        stops: endsEarly(line),
      };
    }),
    backdrop: heat ? heatBackdrop(heat, spec.experts.length) : rowsBackdrop(spec),
    failures: failures?.filter((day) => day <= days),
  });
}

/** Rules between the experts' rows, where a grid would run through the marks. */
function rowsBackdrop({ axis, experts }: ChartSpec): Plot["backdrop"] {
  if (axis !== "experts" || experts.length > MOST_RULED) return undefined;
  return {
    keys: [],
    draw({ box, y }) {
      const rules = experts.map((_, row) => `M${px(box.left)} ${px(y(row + 0.5))}H${box.right}`);
      return [stroked(rules.join(""), "--grid", { width: 1 })];
    },
  };
}

function heatBackdrop({ bands, peaks, buckets }: Heat, experts: number): Plot["backdrop"] {
  const shares = experts <= LINEAR_HEAT ? [0.1, 0.5, 1] : [0.01, 0.1, 1];
  return {
    keys: shares.map((share) => ({
      name: `Share of ${formatShare(share)}`,
      tone: "--blue",
      wash: HEAT_WASH * heatOf(share, experts),
    })),
    draw({ box, x, y }) {
      // Whole pixels leave no seams between neighbours.
      const edge = (day: number): number => clamp(Math.round(x(day)), box.left, box.right);
      const cells = peaks.flatMap((shares, band) =>
        shares.map((share, bucket): [Box, number] => [
          {
            left: edge(firstDay(buckets, bucket) - 0.5),
            right: edge(buckets.ends[bucket] + 0.5),
            top: Math.round(y(bands[band] + 0.5)),
            bottom: Math.round(y((bands[band + 1] ?? experts) + 0.5)),
          },
          heatOf(share, experts),
        ]),
      );
      return washed(cells, "--blue", HEAT_WASH);
    },
  };
}
