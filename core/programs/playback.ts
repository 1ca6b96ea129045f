// Puts a program's recorded answers in place of a built-in learner's.
import type { Learner } from "../learners/learner";
import { Weights } from "../learners/weights";
import type { Round, Setting } from "../worlds/world";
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
    if (this.samples) round.chosen = recording.chosen[round.day - 1];
    if (this.setting.kind !== "costs") round.forecast = recording.played[round.day - 1];
  }

  /** Against cost vectors. It is stored, because the shares behind it may not be kept. */
  pay({ day, costs, chosen }: Round): number {
    const { played, shares, through } = this.recording;
    if (day > through) {
      played[day - 1] = this.samples
        ? costs[chosen]
        : (shares.get(day)?.reduce((sum, share, i) => sum + share * costs[i], 0) ?? 0);
    }
    return played[day - 1];
  }
}

/** The chance of rain that the world saw on a recorded day: for a learner that draws an expert, before the draw. */
export function chanceSeen({ answers, chances, played }: Recording, day: number): number {
  return (answers === "expert" ? chances : played)[day - 1];
}

const DRAWN = "This bound is on the expected cost, and a learner that draws one expert can pass it by bad luck.";

/** The built-in learner as a measure of a program: its bounds stay, but their proofs are about its own weights. */
export function asYardstick(learner: Learner, playback: Playback): Learner {
  const bounds = learner.bounds.map((bound) => ({
    ...bound,
    lapse: (expert: number) => (playback.samples && !learner.commits ? DRAWN : bound.lapse?.(expert)),
    ceiling: undefined,
    proof: () => [],
  }));
  return { ...learner, bounds, potential: undefined, aside: undefined };
}

/** Stands in for the built-in learner where a program is `like` none. */
export function unlike({ experts }: Setting): Learner {
  const weights = new Weights(experts);
  weights.exponentiate();
  return { algorithm: "", parameters: {}, state: [], weights, bounds: [], update() {}, logWeight: () => 0 };
}
