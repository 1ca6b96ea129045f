// A plot's frame: two named axes with their ticks.
import type { Ruling } from "../charts/ticks";
import { type Box, fitted, lettered, outline, px, type Shape, stroked, widthOf } from "./picture";

export interface Axis extends Ruling {
  readonly name: string;
  /** What it must span, unless it has `ends`. */
  readonly values: readonly number[];
}

export interface Framed {
  readonly box: Box;
  readonly grid: Shape;
  readonly shapes: readonly Shape[];
  x(value: number): number;
  y(value: number): number;
}

const MARGIN = { top: 8, right: 20, bottom: 42 };

/** Without `up`, there is no vertical axis. */
export function framed(across: Axis, up: Axis | null, width: number, height: number): Framed {
  const [xs, ys] = [endsOf(across, 0), up ? endsOf(up, 0.03) : [0, 1]];
  const ticksOf = (axis: Axis | null, ends: readonly number[]): [number, string][] =>
    axis?.ticks(Math.min(...ends), Math.max(...ends)).map((value) => [value, axis.label(value)]) ?? [];
  const yTicks = ticksOf(up, ys);
  const left = up ? 30 + Math.max(0, ...yTicks.map(([, label]) => widthOf(label))) : MARGIN.right;
  const box = { left, top: MARGIN.top, right: width - MARGIN.right, bottom: height - MARGIN.bottom };
  const x = (value: number): number => box.left + ((value - xs[0]) / (xs[1] - xs[0])) * (box.right - box.left);
  const y = (value: number): number => box.bottom + ((value - ys[0]) / (ys[1] - ys[0])) * (box.top - box.bottom);
  const xTicks = ticksOf(across, xs);
  const notches = [
    ...xTicks.map(([value]) => `M${px(x(value))} ${box.bottom}v4`),
    ...yTicks.map(([value]) => `M${px(left)} ${px(y(value))}h-4`),
  ];
  const middle = { x: (left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  return {
    box,
    x,
    y,
    grid: stroked(yTicks.map(([value]) => `M${px(left)} ${px(y(value))}H${box.right}`).join(""), "--grid", {
      width: 1,
    }),
    shapes: [
      stroked(outline(box) + notches.join(""), "--muted", { width: 1 }),
      ...xTicks.map(([value, label]) => lettered(label, x(value), box.bottom + 14, { tone: "--muted" })),
      ...yTicks.map(([value, label]) => lettered(label, left - 7, y(value), { tone: "--muted", anchor: "end" })),
      lettered(fitted(across.name, box.right - left), middle.x, height - 9),
      ...(up ? [lettered(fitted(up.name, height - 20), 9, middle.y, { upright: true })] : []),
    ],
  };
}

/** The least and the greatest of those that are finite, with that share of their span to spare at each end. */
export function spanOf(values: readonly number[], spare: number): [number, number] {
  const finite = values.filter(Number.isFinite);
  const [least, most] = [Math.min, Math.max].map((pick) => finite.reduce((a, b) => pick(a, b), finite[0] ?? 0));
  const size = Math.max(Math.abs(least), Math.abs(most));
  const margin = most - least > 1e-12 * size ? (most - least) * spare : size / 10 || 1;
  return [least - margin, most + margin];
}

function endsOf({ ends, values, fromZero }: Axis, spare: number): readonly number[] {
  return ends ?? spanOf(fromZero ? [0, ...values] : values, spare);
}
