// Puts a program's recorded answers in place of a built-in learner's.
import type { Learner } from "../learners/learner";
import { Weights, weightedMean } from "../learners/weights";
import type { Round, Setting } from "../worlds/world";
import { isBandit } from "./feedback";
import type { Recording } from "./recording";

export class Playback {
  /** Today's shares; NaN if the program showed none, or they were not kept. */
  readonly weights: Weights;
  /** What the built-in learner that it is `like` did today. */
  expectedForecast = Number.NaN;
  expectedWeights: Weights;

  constructor(
    readonly recording: Recording,
    private readonly setting: Setting,
  ) {
    this.weights = new Weights(setting.experts);
    this.weights.sum = 1;
    this.expectedWeights = this.weights;
  }

  /** It answers with one expert, who may have been drawn at random. */
  get samples(): boolean {
    return this.recording.answers === "expert";
  }

  /** `round.forecast` and `expected` are the built-in learner's. */
  commit(round: Round, expected: Weights): void {
    const { recording, weights } = this;
    this.expectedForecast = round.forecast;
    this.expectedWeights = expected;
    const shares = recording.shares.get(round.day);
    if (shares) weights.relative.set(shares);
    else weights.relative.fill(Number.NaN);
    round.chosen = this.samples ? recording.chosen[round.day - 1] : -1;
    if (this.setting.kind !== "costs") round.forecast = recording.played[round.day - 1];
  }

  /** The mean of `values` under today's shares, or NaN. It is stored, because the shares may not be kept. */
  meanOf(tape: "expected" | "pseudo", values: Float64Array, day: number): number {
    const { recording } = this;
    if (day > recording.through) recording[tape][day - 1] = weightedMean(values, this.weights);
    return recording[tape][day - 1];
  }
}

/** Lets the world see the program's recorded day. Its chance of rain is the one before any draw. */
export function showRecorded(recording: Recording, round: Round): void {
  const { answers, chances, played, chosen, drawnAt, shares } = recording;
  const { day } = round;
  round.chance = (answers === "expert" ? chances : played)[day - 1];
  round.shownChoice = answers === "expert" ? chosen[day - 1] : -1;
  round.shownChance = drawnAt[day - 1];
  const relative = shares.get(day);
  round.shown = relative ? { relative, sum: 1 } : { relative: round.costs, sum: Number.NaN };
}

const DRAWN =
  "This bound is on the expected cost, which is not known for a learner that draws one expert and shows no weights.";

/** The built-in learner as a measure of a program: its bounds stay, but their proofs are about its own weights. */
export function asYardstick(learner: Learner, playback: Playback): Learner {
  const bounds = learner.bounds.map((bound) => ({
    ...bound,
    lapse: (expert: number) =>
      playback.recording.blind && !learner.commits && bound.on === undefined ? DRAWN : bound.lapse?.(expert),
    ceiling: undefined,
    proof: () => [],
  }));
  return {
    ...learner,
    bounds,
    potential: undefined,
    aside: undefined,
    columns: undefined,
    // A trace is set up before its program has started.
    get bandit() {
      return isBandit(playback.recording.feedback);
    },
  };
}

/** Stands in for the built-in learner where a program is `like` none. */
export function unlike({ experts }: Setting): Learner {
  const weights = new Weights(experts);
  weights.exponentiate();
  return { algorithm: "", parameters: {}, state: [], weights, bounds: [], update() {}, logWeight: () => 0 };
}
