// The recorded days, as the learner met and answered them.
import type { Recording } from "../../programs/recording";
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import { Run } from "../../trace/run";

export interface Seen {
  readonly day: number;
  readonly advice: Float64Array;
  readonly outcome: number;
  readonly costs: Float64Array;
  /** Its forecast or, against cost vectors, what it paid. */
  readonly played: number;
  readonly chosen: number;
  readonly shares: Float64Array | undefined;
}

/** A day's fixed cost, in experts. */
const DAY_OVERHEAD = 20;
/** In expert-days over all suspects: about a second. */
const MOST_WORK = 6e7;

export class OutOfWork extends Error {}

export class Evidence {
  private work = 0;

  constructor(
    readonly scenario: Scenario,
    readonly entrant: Entrant,
    readonly recording: Recording,
  ) {}

  /** The next day overwrites `advice` and `costs`. */
  *days(last = this.recording.through): Generator<Seen> {
    const { recording } = this;
    const run = new Run({ ...this.scenario, claims: [] }, { ...this.entrant, builtIn: undefined }, recording);
    for (let day = 1; day <= last; day++) {
      this.spend(1);
      run.playThrough(day);
      const { advice, outcome, costs, chosen } = run.round;
      yield {
        day,
        advice,
        outcome,
        costs,
        chosen,
        played: recording.played[day - 1],
        shares: recording.shares.get(day),
      };
    }
  }

  /** Counts days played by anyone, and throws `OutOfWork` past the limit. */
  spend(days: number): void {
    this.work += days * (this.scenario.world.setting.experts + DAY_OVERHEAD);
    if (this.work > MOST_WORK) throw new OutOfWork();
  }
}
