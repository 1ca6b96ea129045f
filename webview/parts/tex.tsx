import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";

/** Temml builds elements here: its HTML strings hold style attributes, which the content security policy forbids. */
export function Tex({ source }: { source: string }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => temml.render(source, element.current as HTMLElement, { wrap: "=" }), [source]);
  return <span class="tex" ref={element} />;
}
