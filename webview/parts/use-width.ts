import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The room that the element has: the width of its parent. */
export function useWidth(element: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const parent = element.current?.parentElement as HTMLElement;
    const measure = (): void => setWidth(parent.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(parent);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}
