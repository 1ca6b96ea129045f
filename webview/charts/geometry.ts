// Where a chart's parts go, in CSS pixels.
import { clamp } from "../clamp";
import type { ChartSpec } from "./chart-spec";
import { chooseLabels, type Label } from "./labels";
import { textWidth } from "./text-width";
import { dayRuling, extentOf, type Ruling, valueRuling } from "./ticks";

/** Most charts' ticks fit in this, so that their days line up. */
const AXIS_WIDTH = 40;
/** Room for the last day's tick, where there are no labels. */
const LEAST_MARGIN = 16;
const TOP_MARGIN = 10;
const BOTTOM_MARGIN = 24;
/** Between the plot and its ticks. */
export const TICK_GAP = 6;
export const FONT_SIZE = 11;

export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly fontFamily: string;
}

/** `from` is the value at its left or foot. */
export interface Axis {
  readonly from: number;
  readonly to: number;
  readonly ticks: readonly { readonly value: number; readonly text: string }[];
}

export interface Geometry extends Canvas {
  readonly spec: ChartSpec;
  readonly area: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
  readonly labels: readonly Label[];
  readonly dayAxis: Axis;
  readonly valueAxis: Axis;
  x(day: number): number;
  y(value: number): number;
  /** Always a day in sight, though not a whole one. */
  dayAt(x: number): number;
}

export function layOut(spec: ChartSpec, canvas: Canvas): Geometry {
  const { width, height } = canvas;
  const font = `${FONT_SIZE}px ${canvas.fontFamily}`;
  const [top, bottom] = [TOP_MARGIN, height - BOTTOM_MARGIN];
  const values = valueRuling(spec);
  const [foot, head] = values.ends ?? rangeOf(spec, values);
  const y = (value: number): number => bottom + ((value - foot) / (head - foot)) * (top - bottom);
  const valueAxis = axisOf(values, foot, head);

  const labels = chooseLabels(spec, width, font);
  const left = Math.max(AXIS_WIDTH, ...valueAxis.ticks.map(({ text }) => textWidth(text, font) + TICK_GAP + 2));
  const right = width - Math.max(LEAST_MARGIN, ...labels.map((label) => label.width));
  const days = dayRuling(spec.days, right - left + AXIS_WIDTH, spec.zoom);
  const [first, last] = days.ends;
  const x = (day: number): number => left + ((day - first) / (last - first)) * (right - left);
  return {
    ...canvas,
    spec,
    area: { left, right, top, bottom },
    labels,
    dayAxis: axisOf(days, first, last),
    valueAxis,
    x,
    y,
    dayAt: (pixel) => first + clamp((pixel - left) / (right - left), 0, 1) * (last - first),
  };
}

/** An axis spans just its data, unless they are flat. */
function rangeOf(spec: ChartSpec, { fromZero }: Ruling): [number, number] {
  const [low, high] = extentOf(spec);
  const [least, most] = fromZero ? [Math.min(0, low), Math.max(0, high)] : [low, high];
  if (most - least > 1e-12 * Math.abs(most)) return [least, most];
  const room = Math.abs(most) / 20 || 1;
  return [fromZero ? least : least - room, most + room];
}

function axisOf({ ticks, label }: Ruling, from: number, to: number): Axis {
  return {
    from,
    to,
    ticks: ticks(Math.min(from, to), Math.max(from, to)).map((value) => ({ value, text: label(value) })),
  };
}
