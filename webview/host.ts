import type { ExperimentSource } from "../core/analysis/experiment/contract";
import type { TraceSource } from "../core/trace/source";
import type { EditorActions, Files } from "./protocol";
import type { Position } from "./state/position";

/** What the page runs in: the editor, or an exported file. */
export interface Host {
  readonly source: TraceSource;
  readonly experiments: ExperimentSource;
  readonly files: Files;
  /** Absent where there is no text to change or to show. */
  readonly editor?: EditorActions;
  /** The run is an assignment's test: its days cannot be changed, and its claim is the requirement. */
  readonly graded?: boolean;
  /** Where the reader was before the page was last unloaded. */
  readonly restored: Partial<Position> | undefined;
  save(position: Position): void;
}

/** The reader can play the weather. */
export function isEditable({ editor, graded }: Host): boolean {
  return editor !== undefined && !graded;
}
