import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Overview } from "../../core/trace/source";
import type { Frame } from "../state/frames";
import type { View } from "../state/view";
import { Icon } from "./icon";
import { useHeld, useInSight } from "./use-in-sight";

/** What every part of the page is given. */
export interface PartProps {
  readonly view: View;
  readonly frame: Frame;
}

/** For the parts that are shown even when the chosen learner has played no day. */
export interface OutlineProps {
  readonly view: View;
  readonly overview: Overview;
  readonly learner: number;
}

interface SectionProps {
  readonly view: View;
  /** Its accessible name, which stays the same whatever the heading says. In lower case, its id. */
  readonly name: string;
  readonly heading?: string;
  /** Shown beside the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** It folds away, so that a large panel need not keep the charts and the proof out of sight. */
export function Section({ view, name, heading = name, aside, children: content }: SectionProps): VNode {
  const element = useRef<HTMLElement>(null);
  const children = useHeld(view, useInSight(element), content);
  const open = !view.position.value.folded.includes(name);
  return (
    <section ref={element} id={name.toLowerCase()} aria-label={name}>
      <div class="section-head">
        <h2>
          <button type="button" aria-expanded={open} onClick={() => view.fold(name, open)}>
            <Icon name={open ? "down" : "next"} />
            {heading}
          </button>
        </h2>
        {open && aside}
      </div>
      {open && children}
    </section>
  );
}
