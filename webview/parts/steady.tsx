import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../state/frames";

/** Grows with its content but does not shrink from day to day, so that stepping does not shake what is below. */
export function Steady({ frame, children }: { frame: Frame; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      box.style.minHeight = `${contentRect.height}px`;
    });
    const release = (): void => {
      box.style.minHeight = "";
    };
    observer.observe(box);
    window.addEventListener("resize", release);
    return () => {
      observer.disconnect();
      window.removeEventListener("resize", release);
      release();
    };
  }, [frame.runs]);
  return (
    <div class="steady" ref={element}>
      {children}
    </div>
  );
}
