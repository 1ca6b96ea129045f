// Each line is named at its right end. A name too long for that gives way to a letter, which a key spells out.
import { type ChartSpec, endsEarly, type Line, lastBucket } from "./chart-spec";
import { textWidth } from "./text-width";
import { formatValue } from "./ticks";

const LINE_HEIGHT = 13;
/** The gaps before a label and within it, and the width of a letter in its box. */
const PADDING = 14;
const LETTER_WIDTH = 15;
/** The most of a chart's width that its labels may take. */
const LABELS_SHARE = 0.32;
/** Light experts end in one heap, where labels would point at nothing. */
const MOST_EXPERTS = 6;
const MOST_LABELS = 11;

export interface Label {
  readonly line: Line;
  readonly letter: string | null;
  readonly value: string;
  readonly width: number;
}

/** A line that ended has its cross, and a label only if the chart is not crowded with such lines. */
function labelled({ lines: all, axis }: ChartSpec): readonly Line[] {
  if (axis === "experts") return [];
  const lines = all.filter((line) => !line.echo);
  const lasting = lines.filter((line) => !endsEarly(line));
  return (lines.length - lasting.length > 2 ? lasting : lines).slice(0, axis === "share" ? MOST_EXPERTS : MOST_LABELS);
}

function closingValue(spec: ChartSpec, line: Line): string {
  if (endsEarly(line)) return "✕";
  return typeof line.final === "number" ? formatValue(spec, line.final, line.rounding) : "";
}

export function chooseLabels(spec: ChartSpec, chartWidth: number, font: string): Label[] {
  let letters = 0;
  return labelled(spec).map((line) => {
    const value = closingValue(spec, line);
    const direct = PADDING + textWidth(value ? `${line.name}:${value}` : line.name, font);
    const lettered = PADDING + LETTER_WIDTH + textWidth(value, font);
    return direct <= Math.max(lettered, chartWidth * LABELS_SHARE)
      ? { line, letter: null, value, width: direct }
      : { line, letter: String.fromCharCode(65 + letters++), value, width: lettered };
  });
}

/** Between `top` and `bottom`, each as near its line's end as the others allow. */
export function placeLabels(
  chosen: readonly Label[],
  y: (value: number) => number,
  top: number,
  bottom: number,
): (Label & { y: number })[] {
  const labels = chosen
    .map((label) => {
      const { final, series } = label.line;
      const bucket = lastBucket(label.line);
      return { ...label, y: y(final ?? ((series.low[bucket] as number) + (series.high[bucket] as number)) / 2) };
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
