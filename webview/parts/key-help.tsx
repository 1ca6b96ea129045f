import type { VNode } from "preact";
import { EVENTS, JUMPS } from "../state/jumps";
import { STRIDE } from "../state/keys";

const KEYS = [
  ["← →", `Previous or next day; with Shift, ${STRIDE} days`],
  ["Home End", "First or last day"],
  ["Space", "Play or pause"],
  ...EVENTS.map((event) => {
    const { key, noun, label } = JUMPS[event];
    return [key, event === "tightest" ? label : `Next ${noun}; with Shift, the previous one`];
  }),
  ["D", "The first day on which your learner differs from its reference"],
];
const EDITING_KEYS = [["↑ ↓ Enter", "After tabbing into the strip: choose one of today's cells, and flip it"]];

export function KeyHelp({ editable }: { editable: boolean }): VNode {
  return (
    <details class="key-help">
      <summary>Keyboard</summary>
      <dl>
        {(editable ? [...KEYS, ...EDITING_KEYS] : KEYS).map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
