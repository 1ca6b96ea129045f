import type { VNode } from "preact";
import type { Overview } from "../../core/trace/source";
import { eventsIn, JUMPS } from "../state/jumps";
import { STRIDE } from "../state/keys";
import { isZoomable } from "../state/zoom";

const keysIn = (overview: Overview): string[][] => [
  ["← →", `Previous or next day; with Shift, ${STRIDE} days`],
  ["Home End", "First or last day"],
  ["Space", "Play or pause"],
  ...eventsIn(overview).map((event) => {
    const { key, noun, label } = JUMPS[event];
    return [key, event === "tightest" ? label : `Next ${noun}; with Shift, the previous one`];
  }),
  ...(isZoomable(overview.days)
    ? [
        ["+ - 0", "Zoom the charts in, out, or back to the whole run"],
        ["[ ]", "Pan the charts to earlier or later days"],
      ]
    : []),
  ["D", "The first day on which your learner differs from its reference"],
];
const EDITING_KEYS = [["↑ ↓ Enter", "After tabbing into the strip: choose one of today's cells, and flip it"]];

export function KeyHelp({ overview, editable }: { overview: Overview; editable: boolean }): VNode {
  const all = [...keysIn(overview), ...(editable && overview.world === "rain" ? EDITING_KEYS : [])];
  return (
    <details class="key-help">
      <summary>Keyboard</summary>
      <dl>
        {all.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{overview.boosting ? effect.replaceAll("day", "round") : effect}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
