// What each player's averaged play guarantees, whatever the other does. The game's value lies between the two.
import type { Bound, Gauge } from "../../learners/learner";
import { texSum } from "../../text/tex";
import type { Matrix } from "./matrix";
import type { Solution } from "./solve";

/** One player's actions: how often each was played, and the payoff that each would have made, summed over the days. */
export class Tally {
  readonly plays: Float64Array;
  readonly payoffs: Float64Array;

  constructor(actions: number) {
    this.plays = new Float64Array(actions);
    this.payoffs = new Float64Array(actions);
  }

  add(play: Float64Array, payoffs: Float64Array): void {
    for (let i = 0; i < play.length; i++) {
      this.plays[i] += play[i];
      this.payoffs[i] += payoffs[i];
    }
  }
}

export class Bracket {
  readonly row: Tally;
  readonly column: Tally;
  days = 0;
  /** The payoff today, and over the days. */
  today = 0;
  won = 0;
  lower = 0;
  upper = 0;

  constructor(private readonly matrix: Matrix) {
    this.row = new Tally(matrix.rows);
    this.column = new Tally(matrix.columns);
  }

  /** Once both tallies have taken the day. */
  close(payoff: number): void {
    const { row, column, matrix } = this;
    let [least, most] = [Infinity, -Infinity];
    for (let i = 0; i < row.payoffs.length; i++) most = Math.max(most, row.payoffs[i]);
    for (let j = 0; j < column.payoffs.length; j++) least = Math.min(least, column.payoffs[j]);
    this.days++;
    this.today = matrix.cleaned(payoff);
    this.won += this.today;
    this.lower = matrix.cleaned(least / this.days);
    this.upper = matrix.cleaned(most / this.days);
  }

  averageOf({ plays }: Tally): number[] {
    return Array.from(plays, (count) => count / this.days);
  }

  gauges(solution: Solution | undefined): Gauge[] {
    const gauges: Gauge[] = [
      { name: "lower", read: () => this.lower },
      { name: "upper", read: () => this.upper },
      { name: "gap", read: () => Math.max(0, this.upper - this.lower) },
      { name: "payoff", read: () => this.won / this.days },
    ];
    if (solution) gauges.push({ name: "exploitability", read: () => Math.max(0, solution.value - this.lower) });
    const optimal = solution?.strategy;
    if (optimal) gauges.push({ name: "distance", read: () => this.distanceFrom(optimal) });
    return gauges;
  }

  private distanceFrom(strategy: Float64Array): number {
    let squares = 0;
    for (let i = 0; i < strategy.length; i++) squares += (this.row.plays[i] / this.days - strategy[i]) ** 2;
    const distance = Math.sqrt(squares);
    // The averages carry a rounding error from each day's sum.
    return distance <= this.days * Number.EPSILON ? 0 : distance;
  }
}

/**
 * The gap is the sum of the two players' average regrets. `ours` and `theirs` are the most that those regrets can be.
 */
export function gapBound(bracket: Bracket, ours: () => number, theirs: () => number): Bound {
  return {
    name: "The bracket closes",
    on: "gap",
    against: "",
    formula: "\\mathrm{upper} - \\mathrm{lower} \\le (A_{\\mathrm{row}} + A_{\\mathrm{col}}) / t",
    assumptions:
      "A is the most regret that a player's own theorem allows. The bracket comes from the averaged strategies: " +
      "the daily ones need not settle.",
    tightest: () => 0,
    limit: () => (ours() + theirs()) / bracket.days,
    worked: () => `(${texSum(ours(), theirs())}) / ${bracket.days}`,
    proof: () => [
      {
        says: "The row player's regret against its best row is within its allowance",
        formula: "t \\cdot (\\mathrm{upper} - \\mathrm{payoff}) \\le A_{\\mathrm{row}}",
        sides: [bracket.upper * bracket.days - bracket.won, ours()],
        origin: bracket.won,
      },
      {
        says: "So is the column player's against its best column; add the two, and the mean payoff cancels",
        formula: "t \\cdot (\\mathrm{payoff} - \\mathrm{lower}) \\le A_{\\mathrm{col}}",
        sides: [bracket.won - bracket.lower * bracket.days, theirs()],
        origin: bracket.won,
      },
    ],
  };
}
