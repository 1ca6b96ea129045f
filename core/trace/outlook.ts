// Forecasts for a table's rows that have no outcome yet.
import type { Learner } from "../learners/learner";
import { Weights } from "../learners/weights";
import type { PendingRow } from "../scenario/table/table";
import { countSleepers, Round } from "../worlds/world";
import { Checkpointer } from "./checkpoint";
import { forecastFrom, weighAwake } from "./forecast";

export class Lookout {
  /** One for each pending row that the run has reached; NaN where the learner cannot play the row. */
  readonly forecasts: number[] = [];
  private readonly round: Round;
  private readonly awake: Weights;
  private readonly checkpointer: Checkpointer;

  constructor(
    private readonly rows: readonly PendingRow[],
    private readonly learner: Learner,
    experts: number,
  ) {
    this.round = new Round(experts);
    this.awake = new Weights(experts);
    this.checkpointer = new Checkpointer(learner.state);
    this.look(0);
  }

  /** Answers the rows that follow this day as if each were the next, and leaves the learner as it was. */
  look(day: number): void {
    const { rows, forecasts, round, checkpointer } = this;
    while (forecasts.length < rows.length && rows[forecasts.length].after === day) {
      const saved = checkpointer.save();
      round.day = day + 1;
      round.advice.set(rows[forecasts.length].forecasts.map((forecast) => forecast ?? Number.NaN));
      round.sleepers = countSleepers(round.advice);
      forecasts.push(this.forecast());
      checkpointer.restore(saved);
    }
  }

  private forecast(): number {
    const { learner, round } = this;
    const playable = learner.vote
      ? round.advice.every((forecast) => forecast === 0 || forecast === 1)
      : !(learner.bandit && round.sleepers > 0);
    if (!playable) return Number.NaN;
    learner.prepare?.(round);
    const weights = round.sleepers > 0 ? weighAwake(learner, round, this.awake) : learner.weights;
    return forecastFrom(learner, round, weights, learner.vote?.(round) ?? 0);
  }
}
