// What the pointer and the wheel do on a plot.
import type { TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../clamp";
import type { View } from "../state/view";
import { isZoomable } from "../state/zoom";
import type { Geometry } from "./geometry";

/** Pixels beyond the plot's edge in which a press still counts, so that the first and last day are easy to hit. */
const GRACE = 8;
/** A pinch comes as many small turns. A notch of a wheel is 100 or more, and counts as this. */
const LONGEST_TURN = 40;
const TURN_TO_DOUBLE = 60;

interface Gestures {
  onPointerDown(event: TargetedPointerEvent<HTMLElement>): void;
  onPointerMove(event: TargetedPointerEvent<HTMLElement>): void;
  onWheel(event: TargetedWheelEvent<HTMLElement>): void;
}

export function useGestures(view: View, geometry: Geometry | null): Gestures | undefined {
  /** Where a drag that pans last was. */
  const grip = useRef<number | null>(null);
  if (!geometry) return undefined;
  const { area, dayAt, spec } = geometry;
  const across = (event: MouseEvent & { currentTarget: HTMLElement }): number =>
    event.clientX - event.currentTarget.getBoundingClientRect().left;
  const pan = (pixels: number): void => view.zoom.pan(pixels / (area.right - area.left));
  const onPointerMove: Gestures["onPointerMove"] = (event) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    if (grip.current === null) return view.goTo(dayAt(across(event)));
    pan(grip.current - event.clientX);
    grip.current = event.clientX;
  };
  return {
    onPointerMove,
    onPointerDown(event) {
      const x = across(event);
      if (event.button !== 0 || x < area.left - GRACE || x > area.right + GRACE) return;
      grip.current = event.shiftKey ? event.clientX : null;
      event.currentTarget.setPointerCapture(event.pointerId);
      onPointerMove(event);
    },
    onWheel(event) {
      const { deltaX, deltaY } = event;
      const zooms = (event.ctrlKey || event.metaKey) && isZoomable(spec.days);
      // A bare wheel scrolls the page.
      if (!zooms && !(spec.zoom && (event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY)))) return;
      event.preventDefault();
      // The editor would scroll or zoom its own window too.
      event.stopPropagation();
      if (!zooms) return pan(deltaX || deltaY);
      view.zoom.scale(2 ** (clamp(deltaY, -LONGEST_TURN, LONGEST_TURN) / TURN_TO_DOUBLE), dayAt(across(event)));
    },
  };
}
