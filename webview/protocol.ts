// The whole conversation between the page and the editor.
import type { Problem } from "../core/scenario/problem";
import type { Play, Status, TraceSource } from "../core/trace/source";
import type { Position } from "./state/position";

/** What the page may ask of the editor. */
export interface EditorCalls extends TraceSource {
  /** Changes the text as one undoable edit. Gives null, or why it was not done, as when the text has moved on. */
  play(revision: number, play: Play): Promise<string | null>;
  /** Shows the problem's place in a text editor. */
  reveal(problem: Problem): Promise<void>;
  /** An event. The scenario's next view starts here: it finds this as URI-encoded JSON in `#app`'s `data-position`. */
  moved(position: Position): void;
}

/** What the editor tells the page. It expects no answer: the page asks for `status` on every load. */
export interface PageEvents {
  changed(status: Status): void;
}
