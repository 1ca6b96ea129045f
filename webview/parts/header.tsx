import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import { Experiment } from "../experiment/experiment";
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
      <Experiment view={view} />
      <p class="muted">{setting}</p>
      <Notes view={view} />
      <Learners {...props} />
      <Ended {...props} />
      {frame && <Caveats view={view} frame={frame} />}
      {status?.hold && !status.stale && <Held view={view} hold={status.hold} />}
      <Findings {...props} />
    </header>
  );
}

function Ended({ overview, learner }: OutlineProps): VNode | null {
  const { stopped, through } = overview.learners[learner];
  if (stopped === null) return null;
  return (
    <p class="ended">
      <strong>{through === 0 ? "Before round 1" : `After round ${formatCount(through)}`}:</strong> {stopped}
    </p>
  );
}
