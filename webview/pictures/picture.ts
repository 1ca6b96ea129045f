// A picture as data, with no DOM: the page shows it in the theme's colours, and a report gets it in ink.
import type { Tone } from "../tones";
import type { Marker } from "./markers";

export interface Picture {
  /** What the command line and a saved file call it. */
  readonly name: string;
  readonly title: string;
  readonly caption?: string;
  readonly keys: readonly Key[];
  /** In pixels, from the top left. */
  draw(width: number): Drawing;
}

export interface Drawing {
  readonly height: number;
  readonly shapes: readonly Shape[];
}

/** An SVG element. Its `fill` and `stroke` are tones, or "none". */
export interface Shape {
  readonly tag: "path" | "text";
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly text?: string;
}

export interface Stroke {
  readonly width: number;
  readonly dash?: string;
  readonly opacity?: number;
}

/** One entry of a legend. */
export interface Key {
  readonly name: string;
  readonly tone: Tone;
  readonly stroke?: Stroke;
  readonly marker?: Marker;
  readonly hollow?: boolean;
  /** The opacity of a filled area. */
  readonly wash?: number;
  /** What stands for it on the page's chart. */
  readonly letter?: string;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const FONT_SIZE = 12;

/** To a tenth of a pixel, which keeps long paths short. */
export function px(value: number): number {
  return Math.round(value * 10) / 10;
}

export function stroked(d: string, tone: Tone, { width, dash, opacity }: Stroke): Shape {
  const attributes = { "stroke-width": width, "stroke-dasharray": dash, "stroke-linejoin": "round", opacity };
  return { tag: "path", attributes: { d, fill: "none", stroke: tone, ...attributes } };
}

export function filled(d: string, tone: Tone, opacity?: number): Shape {
  return { tag: "path", attributes: { d, fill: tone, opacity } };
}

interface Lettering {
  readonly anchor?: "start" | "middle" | "end";
  readonly tone?: Tone;
  readonly size?: number;
  readonly upright?: boolean;
}

/** `y` is the middle of its height. */
export function lettered(text: string, x: number, y: number, look: Lettering = {}): Shape {
  const { anchor = "middle", tone = "--text", size = FONT_SIZE, upright } = look;
  const transform = upright ? `rotate(-90 ${px(x)} ${px(y)})` : undefined;
  const attributes = {
    x: px(x),
    y: px(y + 0.35 * size),
    fill: tone,
    "font-size": size,
    "text-anchor": anchor,
    transform,
  };
  return { tag: "text", attributes, text };
}

/** A point that is not finite breaks the line. */
export function through(points: readonly (readonly [number, number])[]): string {
  const drawn = points.map(([x, y]) => Number.isFinite(x + y));
  return points.map(([x, y], i) => (drawn[i] ? `${drawn[i - 1] ? "L" : "M"}${px(x)} ${px(y)}` : "")).join("");
}

export function outline({ left, top, right, bottom }: Box): string {
  return `M${px(left)} ${px(top)}H${px(right)}V${px(bottom)}H${px(left)}z`;
}

/** An estimate that errs on the wide side, since the reader's font is not known. */
export function widthOf(text: string, size = FONT_SIZE): number {
  const ems = (letter: string): number =>
    /[ijlft.,:;'|()\s]/.test(letter)
      ? 0.36
      : /[mwMW%@]|[^\0-\u2DFF]/u.test(letter)
        ? 1
        : /[A-Z=≤≥<>+−]/.test(letter)
          ? 0.76
          : 0.63;
  return [...text].reduce((sum, letter) => sum + ems(letter) * size, 0);
}

/** Cut short, if it must be, to fit that width. */
export function fitted(text: string, width: number, size = FONT_SIZE): string {
  if (widthOf(text, size) <= width) return text;
  const letters = [...text].slice(0, Math.ceil(width));
  while (letters.length > 1 && widthOf(`${letters.join("")}…`, size) > width) letters.pop();
  return `${letters.join("")}…`;
}

/** Boxes with strengths from 0 to 1, as one path for each of a few strengths. */
export function washed(boxes: readonly (readonly [Box, number])[], tone: Tone, strongest: number): Shape[] {
  const levels = 24;
  const paths = Array.from({ length: levels + 1 }, () => "");
  for (const [box, strength] of boxes) paths[Math.round(strength * levels)] += outline(box);
  return paths.flatMap((d, level) =>
    d && level > 0 ? filled(d, tone, px((100 * strongest * level) / levels) / 100) : [],
  );
}
