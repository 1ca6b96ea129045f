import type { ComponentChildren, VNode } from "preact";
import type { Frame } from "../state/frames";
import type { View } from "../state/view";

/** What every part of the page is given. */
export interface PartProps {
  readonly view: View;
  readonly frame: Frame;
}

interface SectionProps {
  /** Its accessible name, which stays the same whatever the heading says. */
  readonly name: string;
  readonly heading?: string;
  /** Shown beside the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Section({ name, heading = name, aside, children }: SectionProps): VNode {
  return (
    <section aria-label={name}>
      <div class="section-head">
        <h2>{heading}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
