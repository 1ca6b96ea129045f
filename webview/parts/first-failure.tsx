import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import type { View } from "../state/view";

/** A link to the first day on which a bound or a claim fails, if there is one. */
export function FirstFailure({ view, day }: { view: View; day: number | null }): VNode | null {
  if (day === null) return null;
  return (
    <p class="detail">
      <span class="bad">✕</span>{" "}
      <button type="button" class="link" onClick={() => view.goTo(day)}>
        First fails on day {formatCount(day)}
      </button>
    </p>
  );
}
