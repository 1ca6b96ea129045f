import { EVENTS, JUMPS } from "./jumps";
import type { View } from "./view";

/** Days that Shift and an arrow move by. */
export const STRIDE = 10;

/** Bare keys only: those with Ctrl, Alt or Cmd are the editor's or the browser's. */
export function handleKey(view: View, event: KeyboardEvent): void {
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
  const target = event.target as Element;
  if (target.matches("select, input[type=number]")) return;
  if (event.key === " " && target.matches("button, summary, input[type=checkbox]")) return;
  const action = actionFor(view, event);
  if (!action) return;
  event.preventDefault();
  // The editor would be sent the key, and search its own bindings for it.
  event.stopPropagation();
  action();
}

function actionFor(view: View, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const stride = shiftKey ? STRIDE : 1;
  switch (key) {
    case "ArrowLeft":
      return () => view.step(-stride);
    case "ArrowRight":
      return () => view.step(stride);
    case "Home":
      return () => view.goTo(1);
    case "End":
      return () => view.goTo(Infinity);
    case " ":
      return () => view.togglePlaying();
    case "+":
    case "=":
      return () => view.zoom.closer();
    case "-":
      return () => view.zoom.farther();
    case "0":
      return () => view.zoom.reset();
    case "[":
      return () => view.zoom.earlier();
    case "]":
      return () => view.zoom.later();
    case "d":
    case "D":
      return () => view.showDifference();
    default: {
      const event = EVENTS.find((name) => JUMPS[name].key === key.toUpperCase());
      return event && (() => view.jump(event, shiftKey ? -1 : 1));
    }
  }
}
