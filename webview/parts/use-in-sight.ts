import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../state/view";

const A_FRAME_MS = 16;

/** False until the browser has painted the component once. What starts below the fold waits for it. */
export function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  // Preact would run an effect sooner, at the component's next render.
  useLayoutEffect(() => void requestAnimationFrame(() => setTimeout(() => setPainted(true), A_FRAME_MS)), []);
  return painted;
}

export function useInSight(element: RefObject<Element | null>): boolean {
  const [inSight, setInSight] = useState(true);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries[entries.length - 1].isIntersecting));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, [element]);
  return inSight;
}

/**
 * While the days are on the move, what is out of sight stays as it was, which leaves a frame's time to what is in
 * sight. Preact skips an element that it has seen before.
 */
export function useHeld<Content>(view: View, inSight: boolean, content: Content): Content {
  const held = useRef(content);
  if (inSight || !view.moving.value) held.current = content;
  return held.current;
}
