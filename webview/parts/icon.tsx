import type { VNode } from "preact";

/** Outlines on a 16 × 16 grid. Glyphs would vary with the font, and some turn into emoji. */
const PATHS = {
  first: "M4 3v10M12 3 7 8l5 5",
  previous: "M10.5 3l-5 5 5 5",
  next: "M5.5 3l5 5-5 5",
  down: "M3 5.5l5 5 5-5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  differs: "M3 6h10M3 10h10M10.5 2.5l-5 11",
  stop: "M2.5 4h7L13.5 8l-4 4h-7z",
  search: "M10.2 10.2 14 14M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0",
  flip: "M3 5.5h10l-3-3M13 10.5H3l3 3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
