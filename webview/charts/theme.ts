// A canvas cannot follow CSS variables, so charts look their colours up, and again when the theme changes.
import { signal } from "@preact/signals";
import type { Tone } from "../tones";

/** Moves with every change of theme. */
export const themeVersion = signal(0);

function changed(): void {
  themeVersion.value++;
}

// The editor sets its colours on the root's style, and the kind of theme as a class of the body.
const observer = new MutationObserver(changed);
observer.observe(document.documentElement, { attributeFilter: ["style"] });
observer.observe(document.body, { attributeFilter: ["class"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed);

export function colourOf(tone: Tone): string {
  return getComputedStyle(document.body).getPropertyValue(tone);
}
