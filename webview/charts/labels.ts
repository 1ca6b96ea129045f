// Each line is named at its right end, in place of a legend.
import { formatValue } from "./axes";
import { type ChartSpec, endsEarly, type Line, lastBucket } from "./chart-spec";

const LINE_HEIGHT = 13;
/** The gaps before a label and within it. */
const PADDING = 16;
/** Light experts end in one heap, where labels would point at nothing. */
const MOST_EXPERTS = 6;

export interface Label {
  readonly line: Line;
  readonly value: string;
  readonly y: number;
}

/** A line that ended has its cross, and a label only if the chart is not crowded with such lines. */
function labelled({ lines: all, axis }: ChartSpec): readonly Line[] {
  const lines = all.filter((line) => !line.echo);
  const lasting = lines.filter((line) => !endsEarly(line));
  return (lines.length - lasting.length > 2 ? lasting : lines).slice(0, axis === "share" ? MOST_EXPERTS : undefined);
}

function closingValue({ axis }: ChartSpec, line: Line): string {
  if (endsEarly(line)) return "✕";
  return typeof line.final === "number" ? formatValue(axis, line.final, line.rounding) : "";
}

export function labelsWidth(spec: ChartSpec, font: string): number {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = font;
  return (
    PADDING +
    Math.max(0, ...labelled(spec).map((line) => ruler.measureText(line.name + closingValue(spec, line)).width))
  );
}

/** As many labels as fit between `top` and `bottom`, each as near its line's end as the others allow. */
export function placeLabels(spec: ChartSpec, y: (value: number) => number, top: number, bottom: number): Label[] {
  const labels = labelled(spec)
    .slice(0, Math.floor((bottom - top) / LINE_HEIGHT) + 1)
    .map((line) => {
      const bucket = lastBucket(line);
      const end = line.final ?? ((line.series.low[bucket] as number) + (line.series.high[bucket] as number)) / 2;
      return { line, value: closingValue(spec, line), y: y(end) };
    })
    .sort((a, b) => a.y - b.y);
  let above = top - LINE_HEIGHT;
  for (const label of labels) {
    label.y = Math.max(label.y, above + LINE_HEIGHT);
    above = label.y;
  }
  let below = bottom + LINE_HEIGHT;
  for (const label of labels.toReversed()) {
    label.y = Math.min(label.y, below - LINE_HEIGHT);
    below = label.y;
  }
  return labels;
}
