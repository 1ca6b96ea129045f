// Curves on two axes, for print. Each has dashes or a marker of its own, so that it survives greyscale.
import type { Point } from "../charts/points";
import type { Tone } from "../tones";
import { type Axis, type Framed, framed } from "./axes";
import { marked, markerAt, markerPath } from "./markers";
import { type Drawing, filled, type Key, type Picture, type Shape, type Stroke, stroked, through } from "./picture";

export interface Plot extends Pick<Picture, "name" | "title" | "caption"> {
  readonly across: Omit<Axis, "values">;
  readonly up: Omit<Axis, "values">;
  /** The most important first. */
  readonly curves: readonly Curve[];
  /** Drawn under the curves, in place of the grid. */
  readonly backdrop?: { readonly keys: readonly Key[]; draw(frame: Framed): Shape[] };
  /** Places along the horizontal axis where something fails. */
  readonly failures?: readonly number[];
}

export interface Curve {
  readonly name: string;
  readonly tone: Tone;
  readonly stroke: keyof typeof STROKES | "marks";
  readonly points: readonly Point[];
  /** It ends before the others, and gets a cross there. */
  readonly stops?: boolean;
  /** A spread around it. */
  readonly band?: { readonly low: readonly Point[]; readonly high: readonly Point[] };
}

const STROKES = {
  bold: { width: 2.4 },
  solid: { width: 1.4 },
  dashed: { width: 1.6, dash: "7 4" },
  dotted: { width: 2, dash: "2 3" },
} satisfies Record<string, Stroke>;
const FAILURE: Key = { name: "First failure", tone: "--red", stroke: { width: 1, dash: "9 3 2 3" } };
const HEIGHT = 340;
const MARKERS_A_CURVE = 7;
const BAND_WASH = 0.16;

export function plotPicture(plot: Plot): Picture {
  const { name, title, caption, curves, backdrop, failures = [] } = plot;
  const keys = curves.map((curve, index) => keyOf(curve, index, curves));
  const stopped: Key[] = curves.some(({ stops }) => stops)
    ? [{ name: "Ends here", tone: "--text", marker: "cross" }]
    : [];
  return {
    name,
    title,
    caption,
    keys: [...keys, ...stopped, ...(failures.length > 0 ? [FAILURE] : []), ...(backdrop?.keys ?? [])],
    draw: (width) => drawPlot(plot, keys, width),
  };
}

/** The first curve with each stroke needs no marker. */
function keyOf({ name, tone, stroke, band }: Curve, index: number, curves: readonly Curve[]): Key {
  if (stroke === "marks") return { name, tone, marker: markerAt(index) };
  const alike = curves.slice(0, index).filter((other) => other.stroke === stroke).length;
  // The cross is kept for a curve's end, so six shapes serve, filled and then hollow.
  const marker = alike === 0 ? undefined : markerAt((alike - 1) % 6);
  return { name, tone, stroke: STROKES[stroke], marker, hollow: alike > 6, wash: band && BAND_WASH };
}

function drawPlot({ across, up, curves, backdrop, failures = [] }: Plot, keys: readonly Key[], width: number): Drawing {
  const all = curves.flatMap(({ points, band }) => [...points, ...(band?.low ?? []), ...(band?.high ?? [])]);
  const height = Math.min(HEIGHT, Math.max(230, 0.56 * width));
  const frame = framed(
    { ...across, values: all.map(({ x }) => x) },
    { ...up, values: all.map(({ y }) => y) },
    width,
    height,
  );
  const place = (points: readonly Point[]): [number, number][] => points.map(({ x, y }) => [frame.x(x), frame.y(y)]);
  const bands = curves.flatMap(({ band, tone }) => {
    const edge = band && [...band.high, ...band.low.toReversed()].filter(({ y }) => Number.isFinite(y));
    return edge ? filled(through(place(edge)), tone, BAND_WASH) : [];
  });
  const lines = curves.map((curve, index) =>
    drawCurve(curve, keys[index], place(curve.points), (index + 0.5) / curves.length),
  );
  const uprights = failures.map((at) =>
    stroked(`M${frame.x(at)} ${frame.box.top}V${frame.box.bottom}`, FAILURE.tone, FAILURE.stroke as Stroke),
  );
  const under = backdrop?.draw(frame) ?? [frame.grid];
  return { height, shapes: [...under, ...bands, ...frame.shapes, ...uprights, ...lines.reverse().flat()] };
}

/** `phase` staggers the markers, so that curves which coincide still show theirs. */
function drawCurve({ stops }: Curve, key: Key, points: readonly [number, number][], phase: number): Shape[] {
  const { tone, stroke, marker, hollow } = key;
  const isDrawn = (index: number): boolean => Number.isFinite(points[index]?.[1]);
  const drawn = points.filter((_, index) => isDrawn(index));
  const marks = (shape: Key["marker"], at: readonly [number, number][], radius: number, open = false): Shape[] =>
    shape && at.length > 0 ? [marked(at.map(([x, y]) => markerPath(shape, x, y, radius)).join(""), tone, open)] : [];
  if (!stroke) return marks(marker, drawn, drawn.length > 150 ? 1.5 : 3);
  const spaced = Array.from(
    { length: Math.min(MARKERS_A_CURVE, drawn.length) },
    (_, step) => drawn[Math.floor(((step + phase) * drawn.length) / Math.min(MARKERS_A_CURVE, drawn.length))],
  );
  const lone = points.filter((_, index) => isDrawn(index) && !isDrawn(index - 1) && !isDrawn(index + 1));
  return [
    stroked(through(points), tone, stroke),
    ...marks("circle", lone, 2.5),
    ...marks(marker, spaced, 3.4, hollow),
    ...marks("cross", stops ? drawn.slice(-1) : [], 5),
  ];
}
