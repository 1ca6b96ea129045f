import type { VNode } from "preact";
import type { Frame } from "../state/frames";
import { Findings } from "./findings";
import { Held } from "./held";
import { Caveats, Learners } from "./learners";
import { Notes } from "./problems";
import type { OutlineProps } from "./section";

export function Header({ frame, ...props }: OutlineProps & { frame?: Frame }): VNode {
  const { view, overview } = props;
  const { title, description, setting } = overview;
  const status = view.status.value;
  return (
    <header>
      <h1 class={title ? undefined : "unseen"}>{title || "Untitled scenario"}</h1>
      {description && <p class="description">{description}</p>}
      <p class="muted">{setting}</p>
      <Notes view={view} />
      <Learners {...props} />
      {frame && <Caveats view={view} frame={frame} />}
      {status?.hold && !status.stale && <Held view={view} hold={status.hold} />}
      <Findings {...props} />
    </header>
  );
}
