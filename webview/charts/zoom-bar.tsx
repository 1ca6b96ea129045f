import type { VNode } from "preact";
import { capital } from "../../core/text/capital";
import { formatCount } from "../../core/text/numbers";
import type { PartProps } from "../parts/section";
import { isZoomable } from "../state/zoom";
import { nounsOf } from "../words";

export function ZoomBar({ view: { zoom }, frame: { overview, learner } }: PartProps): VNode | null {
  if (!isZoomable(overview.days)) return null;
  const span = zoom.span.value;
  const { from, to } = span ?? { from: 1, to: overview.days };
  const days = `${nounsOf(overview, learner).day}s`;
  const buttons = [
    { face: "+", name: "Zoom in", how: "+, or Ctrl and the wheel", able: !zoom.closest, act: () => zoom.closer() },
    { face: "−", name: "Zoom out", how: "-", able: span !== null, act: () => zoom.farther() },
    { face: "←", name: `Earlier ${days}`, how: "[, or Shift and a drag", able: from > 1, act: () => zoom.earlier() },
    { face: "→", name: `Later ${days}`, how: "]", able: to < overview.days, act: () => zoom.later() },
    { face: "Whole run", name: "Whole run", how: "0", able: span !== null, act: () => zoom.reset() },
  ];
  return (
    <div class="zoom control-row" role="toolbar" aria-label="Zoom">
      <span class="buttons">
        {buttons.map(({ face, name, how, able, act }) => (
          // A button that is `disabled` would drop the keyboard's focus.
          <button
            key={face}
            type="button"
            class="button"
            aria-label={name}
            aria-disabled={!able}
            title={`${name} (${how})`}
            onClick={act}
          >
            {face}
          </button>
        ))}
      </span>
      <span class="muted">
        {capital(days)} {formatCount(from)} to {formatCount(to)}
      </span>
    </div>
  );
}
