// The whole conversation between the page and the editor.
import type { ExperimentSource } from "../core/analysis/experiment/contract";
import type { Place } from "../core/programs/protocol";
import type { Problem } from "../core/scenario/problem";
import type { CsvQuery } from "../core/trace/csv-source";
import type { Answer, Play, Status, TraceSource, Window, WindowQuery } from "../core/trace/source";
import type { Packed } from "./packing";
import type { Position } from "./state/position";

/** The editor's wish that the page show a learner's day. */
export interface Cue {
  /** The page moves once for each id, so that a reload does not take the reader back. */
  readonly id: string;
  readonly learner: number;
  readonly day: number;
  /** The debugger is stopped on that day. When it goes on, the cue comes again with the same id and this unset. */
  readonly stopped: boolean;
}

/** What the reader can have the editor do. The editor itself tells of any that cannot be done. */
export interface EditorActions {
  /** Changes the text as one undoable edit. Gives null, or why it was not done, as when the text has moved on. */
  play(revision: number, play: Play): Promise<string | null>;
  /** Shows the problem's place in a text editor. */
  reveal(problem: Problem): Promise<void>;
  /** Shows a line of a user's program, or just its file. The path may be as the scenario spells it. */
  revealPlace(place: Place | Pick<Place, "file">): Promise<void>;
  /** Approves the programs that are held back, and runs them all afresh. */
  runPrograms(): Promise<void>;
  /** Opens the editor's own question about trust. */
  trustWorkspace(): Promise<void>;
  /** `day` may be the one on which the learner failed, which is one past those that it played. */
  debugDay(revision: number, learner: number, day: number): Promise<void>;
  findCounterexample(revision: number, learner: number): Promise<void>;
}

export interface PictureFile {
  /** The end of the file's name, after the scenario's. */
  readonly name: string;
  readonly format: "png" | "svg" | "csv";
  /** A PNG's is base64. */
  readonly content: string;
}

/** Saves a file where the reader chooses. */
export interface Files {
  savePicture(file: PictureFile): Promise<void>;
  saveTrace(query: Omit<CsvQuery, "from">, name: string): Promise<void>;
}

/** What the page may ask of the editor. */
export interface EditorCalls extends Omit<TraceSource, "window">, ExperimentSource, EditorActions, Files {
  window(query: WindowQuery): Promise<Packed<Answer<Window>>>;
  /** The latest cue, if there has been one. */
  cue(): Promise<Cue | null>;
  /** An event. The scenario's next view starts here: it finds this as URI-encoded JSON in `#app`'s `data-position`. */
  moved(position: Position): void;
}

/** What the editor tells the page. It expects no answer: the page asks for `status` and `cue` on every load. */
export interface PageEvents {
  changed(status: Status): void;
  cued(cue: Cue): void;
}
