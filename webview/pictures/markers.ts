// Shapes that tell things apart where colour cannot.
import type { Tone } from "../tones";
import { filled, type Key, outline, px, type Shape, stroked } from "./picture";

const polygon = (corners: number, reach: (corner: number) => number, turn = 0): number[][] =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    return [reach(corner) * Math.sin(angle), -reach(corner) * Math.cos(angle)];
  });

/** The corners of each, which has about the area of a circle of radius 1. */
const CORNERS = {
  circle: [],
  triangle: polygon(3, () => 1.45),
  square: polygon(4, () => 1.25, 1 / 8),
  diamond: polygon(4, () => 1.3),
  wedge: polygon(3, () => 1.45, 1 / 2),
  star: polygon(10, (corner) => (corner % 2 ? 0.7 : 1.6)),
  cross: polygon(8, (corner) => (corner % 2 ? 0.45 : 1.7), 1 / 8),
};

export type Marker = keyof typeof CORNERS;
const MARKERS = Object.keys(CORNERS) as Marker[];

export function markerAt(index: number): Marker {
  return MARKERS[index % MARKERS.length];
}

export function markerPath(marker: Marker, x: number, y: number, radius: number): string {
  if (marker !== "circle")
    return `M${CORNERS[marker].map(([dx, dy]) => `${px(x + dx * radius)} ${px(y + dy * radius)}`).join("L")}z`;
  const r = px(radius);
  return `M${px(x - r)} ${px(y)}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
}

/** A hollow one hides what is under it. */
export function marked(d: string, tone: Tone, hollow = false): Shape {
  return {
    tag: "path",
    attributes: { d, fill: hollow ? "--page" : tone, stroke: tone, "stroke-width": hollow ? 1.5 : 0 },
  };
}

export const SAMPLE_WIDTH = 30;

/** A key's sample, which starts at `x`. */
export function sampleOf({ tone, stroke, marker, hollow, wash }: Key, x: number, y: number): Shape[] {
  const right = x + SAMPLE_WIDTH;
  return [
    wash !== undefined && filled(outline({ left: x + 4, right: right - 4, top: y - 6, bottom: y + 6 }), tone, wash),
    stroke && stroked(`M${x} ${y}H${right}`, tone, stroke),
    marker && marked(markerPath(marker, x + SAMPLE_WIDTH / 2, y, 4), tone, hollow),
  ].filter((shape) => typeof shape === "object");
}
