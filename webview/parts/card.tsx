import type { ComponentChildren, VNode } from "preact";
import type { Place } from "../../core/programs/protocol";
import type { View } from "../state/view";

interface CardProps {
  readonly view: View;
  /** Its accessible name, and what is remembered when it is folded. */
  readonly name: string;
  readonly heading: string;
  /** What stays in sight when the details are hidden. */
  readonly summary: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One thing that is wrong with a program. */
export function Card({ view, name, heading, summary, children }: CardProps): VNode {
  const open = !view.position.value.folded.includes(name);
  return (
    <section class="card" aria-label={name}>
      <div class="card-head">
        <h2>
          <span class="bad">✕</span> {heading}
        </h2>
        <button type="button" class="link" aria-expanded={open} onClick={() => view.fold(name, open)}>
          {open ? "Hide details" : "Show details"}
        </button>
      </div>
      {summary}
      {open && children}
    </section>
  );
}

export function PlaceLink({ view, place }: { view: View; place: Place | Pick<Place, "file"> }): VNode {
  const { editor } = view.host;
  const file = place.file.split(/[\\/]/).at(-1);
  const text = "line" in place ? `${file}, line ${place.line}` : file;
  if (!editor) return <span>{text}</span>;
  return (
    <button type="button" class="link" title={`Open ${place.file}`} onClick={() => editor.revealPlace(place)}>
      {text}
    </button>
  );
}
