import type { Overview, Status } from "../../core/trace/source";
import { clamp } from "../clamp";
import { type Choices, DEFAULT_CHOICES } from "../experiment/choices";
import { namedFor } from "../words";

/** A stretch of days, with both ends. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What the reader asked for. It goes by names and is never trimmed to fit, so that it outlasts edits. */
export interface Position {
  readonly day: number;
  /** The index serves when an edit has changed the name, as a new parameter does. */
  readonly learner: { readonly name: string; readonly index: number };
  /** Learners that are not overlaid on the charts. */
  readonly hidden: readonly string[];
  readonly bound: string | null;
  /** The expert whom the bounds are held against. */
  readonly against: string | null;
  /** Sections that are folded away. */
  readonly folded: readonly string[];
  /** The faults that the page has gone to, and the last cue that it followed: each moves it only once. */
  readonly visited: readonly string[];
  readonly cue: string | null;
  readonly experiment: Choices;
  /** The days that the charts show, if not all. */
  readonly zoom: Span | null;
}

export const START: Position = {
  day: 1,
  learner: { name: "", index: 0 },
  hidden: [],
  bound: null,
  against: null,
  folded: [],
  visited: [],
  cue: null,
  experiment: DEFAULT_CHOICES,
  zoom: null,
};

/** A position as it applies to one revision of the trace. */
export interface Selection {
  readonly revision: number;
  /** The same for all the revisions of one run. */
  readonly firstRevision: number;
  /** With the experts named as for this learner. */
  readonly overview: Overview;
  readonly day: number;
  readonly learner: number;
  /** Of a user's learner: it is shown alongside. */
  readonly reference: number | null;
  readonly overlaid: readonly number[];
  readonly bound: number | undefined;
  readonly against: number | undefined;
}

/** Until the reader picks one, a learner that is held back gives way to one that has played. */
export function chosenLearner(
  { learners }: Overview,
  hold: Status["hold"],
  { learner }: Pick<Position, "learner">,
): number {
  const unpicked = learner.name === START.learner.name && learner.index === START.learner.index;
  return (
    found(learners.findIndex(({ name, through }) => (unpicked && hold ? through > 0 : name === learner.name))) ??
    clamp(learner.index, 0, learners.length - 1)
  );
}

/** Null until the learner has played a day. */
export function select(
  { revision, earlier = 0, overview, hold }: Status,
  position: Omit<Position, "zoom">,
): Selection | null {
  if (!overview) return null;
  const { learners } = overview;
  const learner = chosenLearner(overview, hold, position);
  const named = namedFor(overview, learner);
  const { through, bounds, program } = learners[learner];
  if (through === 0) return null;
  return {
    revision,
    firstRevision: revision - earlier,
    overview: named,
    day: clamp(position.day, 1, through),
    learner,
    reference: program?.reference ?? null,
    overlaid: learners.flatMap((other, index) =>
      index !== learner && other.through > 0 && !position.hidden.includes(other.name) ? [index] : [],
    ),
    bound: found(bounds.findIndex(({ name }) => name === position.bound)),
    against: position.against === null ? undefined : found(named.experts.indexOf(position.against)),
  };
}

function found(index: number): number | undefined {
  return index < 0 ? undefined : index;
}
