// What users' programs answered during one learner's run. The trace replays the world against it, so that
// scrubbing never runs them again.

import type { World } from "../worlds/world";
import type { Diagnosis, Difference, Failure } from "./outcome";
import type { AnswerKind, Feedback, Place } from "./protocol";

/** Of a learner's weights, and of characters printed. Past these, only days near a difference or the end are kept. */
export const MOST_WEIGHTS_KEPT = 8_000_000;
export const MOST_PRINTED_KEPT = 8_000_000;

export interface Recording {
  /** Days played to their end, updates included. */
  through: number;
  /** Nothing more will be added. */
  finished: boolean;
  /** How the learner answers; null for a built-in one. */
  answers: AnswerKind | null;
  /** Where the learner's answering method is defined, if it says. */
  place: Place | null;
  /** What the learner is told of the costs; null for nothing, and for a built-in one. */
  feedback: Feedback | null;
  /** Whether an EXP3 shows its weights before exploration is mixed in, or its chances; null until a day tells. */
  unmixed: boolean | null;
  /** By day, from index 0: the learner's forecast or, against cost vectors, what it paid. */
  readonly played: Float64Array;
  /** For a learner that answers with an expert: who, and the chance of rain under its weights (NaN without them). */
  readonly chosen: Float64Array;
  readonly chances: Float64Array;
  /** The share that it showed for that expert. It is stored, because the shares may not be kept. */
  readonly drawnAt: Float64Array;
  /** The means, under its shares, of the day's costs and of their own means. */
  readonly expected: Float64Array;
  readonly pseudo: Float64Array;
  /** It has drawn an expert without showing its weights. */
  blind: boolean;
  /** Every forecast so far was rain or dry. */
  decisive: boolean;
  /** One for each of the world's programs: its answers, a day after another. */
  readonly tapes: readonly Float64Array[];
  /** By day. Shares sum to 1 over those awake. */
  readonly shares: Map<number, Float64Array>;
  readonly printed: Map<number, string>;
  difference: Difference | null;
  diagnosis: Diagnosis | null;
  failure: Failure | null;
}

/** Pages of zeros cost no memory until they are written, so a long run's arrays are made whole. */
export function blankRecording({ setting: { days }, programs = [] }: World): Recording {
  return {
    through: 0,
    finished: false,
    answers: null,
    place: null,
    feedback: null,
    unmixed: null,
    played: new Float64Array(days),
    chosen: new Float64Array(days),
    chances: new Float64Array(days),
    drawnAt: new Float64Array(days),
    expected: new Float64Array(days),
    pseudo: new Float64Array(days),
    blind: false,
    decisive: true,
    tapes: programs.map(({ width }) => new Float64Array(days * width)),
    shares: new Map(),
    printed: new Map(),
    difference: null,
    diagnosis: null,
    failure: null,
  };
}
