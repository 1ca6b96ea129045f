import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../state/frames";

/** Grows with its content but does not shrink from day to day, so that stepping does not shake what is below. */
export function Steady({ frame, children }: { frame: Frame; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    let width = box.clientWidth;
    const observer = new ResizeObserver(() => {
      // A height that another width called for would be a blank gap at this one.
      if (box.clientWidth !== width) box.style.minHeight = "";
      width = box.clientWidth;
      box.style.minHeight = `${box.getBoundingClientRect().height}px`;
    });
    // The content is watched and not the box, whose size this changes.
    observer.observe(box.firstElementChild as Element);
    return () => {
      observer.disconnect();
      box.style.minHeight = "";
    };
  }, [frame.runs]);
  return (
    <div class="steady" ref={element}>
      <div>{children}</div>
    </div>
  );
}
