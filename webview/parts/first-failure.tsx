import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import { nounsOf } from "../words";
import type { PartProps } from "./section";

/** A link to the first day on which a bound or a claim fails, if there is one. */
export function FirstFailure({ view, frame, day }: PartProps & { day: number | null }): VNode | null {
  if (day === null) return null;
  return (
    <p class="detail">
      <span class="bad">✕</span>{" "}
      <button type="button" class="link" onClick={() => view.goTo(day)}>
        First fails on {nounsOf(frame.overview, frame.learner).day} {formatCount(day)}
      </button>
    </p>
  );
}
