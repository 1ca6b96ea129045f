import type { VNode } from "preact";
import { Caveats, Learners } from "./learners";
import { Notes } from "./problems";
import type { PartProps } from "./section";

export function Header({ view, frame }: PartProps): VNode {
  const { title, description, setting } = frame.overview;
  return (
    <header>
      <h1 class={title ? undefined : "unseen"}>{title || "Untitled scenario"}</h1>
      {description && <p class="description">{description}</p>}
      <p class="muted">{setting}</p>
      <Notes view={view} />
      <Learners view={view} frame={frame} />
      <Caveats view={view} frame={frame} />
    </header>
  );
}
