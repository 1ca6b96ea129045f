import { h, type VNode } from "preact";
import { toned } from "../tones";
import { SAMPLE_WIDTH, sampleOf } from "./markers";
import type { Key, Shape } from "./picture";

/** A screen reader has the figure's table instead. */
export function Legend({ keys }: { keys: readonly Key[] }): VNode {
  return (
    <ul class="legend" aria-hidden="true">
      {keys.map((key, index) => (
        <li key={index} class={key.letter && "toned"} style={toned(key.tone)}>
          {key.letter ? (
            <span class="letter">{key.letter}</span>
          ) : (
            <svg width={SAMPLE_WIDTH} height={14} aria-hidden="true">
              {sampleOf(key, 0, 7).map(shapeElement)}
            </svg>
          )}
          {key.name}
        </li>
      ))}
    </ul>
  );
}

/** In the theme's colours. */
export function shapeElement({ tag, attributes: { fill, stroke, ...attributes }, text }: Shape): VNode {
  const paint = (tone: unknown): string => (typeof tone === "string" && tone !== "none" ? `var(${tone})` : "none");
  return h(tag, { ...attributes, style: { fill: paint(fill), stroke: paint(stroke) } }, text) as VNode;
}
