// One learner's match: both players commit, and each then meets the other's play.
import type { Gauge } from "../../learners/learner";
import { leastOf } from "../../learners/least";
import { formatExact, formatNumber, formatShare } from "../../text/numbers";
import type { Phrase } from "../../trace/source";
import type { Encounter, Meeting } from "../world";
import { Bracket, gapBound, type Tally } from "./bracket";
import type { Matrix } from "./matrix";
import type { Opponent } from "./opponent";
import { allowanceOf, playOf } from "./player";
import type { Solution } from "./solve";

export interface Board {
  readonly matrix: Matrix;
  readonly rowNames: readonly string[];
  readonly columnNames: readonly string[];
  readonly solution: Solution | undefined;
}

export function playMatch(board: Board, opponent: Opponent, { learner, ledger, isReference }: Meeting): Encounter {
  const { matrix } = board;
  const { rows, columns, low, high } = matrix;
  const [strategy, play, earned] = [0, 1, 2].map(() => new Float64Array(rows));
  const conceded = new Float64Array(columns);
  const bracket = new Bracket(matrix);
  const { row, column } = bracket;
  /** A user's learner shows that it draws only by doing so. */
  const state = { drew: 0 };

  const [ours, theirs] = [allowanceOf(learner, ledger), opponent.allowance];
  const lacking = ours ? (theirs ? undefined : "the opponent") : "this learner";
  const bound = {
    ...gapBound(bracket, ours ?? (() => Number.NaN), theirs ?? (() => Number.NaN)),
    objection: isReference
      ? "The opponent reacts to your learner, and not to its reference."
      : lacking &&
        `This needs a limit on each player's regret that holds on every run, and ${lacking} has none. ` +
          "The bracket still holds the game's value.",
    lapse: () => (state.drew ? "A learner that draws one action can exceed its bound by bad luck." : undefined),
  };

  return {
    state: [state, bracket, row, column, ...opponent.state],
    gauges: [
      ...bracket.gauges(board.solution),
      ...trail("row", bracket, row, strategy),
      ...trail("column", bracket, column, opponent.strategy),
    ],
    bounds: [bound],
    advise() {},
    reveal({ day, shown, shownChoice, costs }) {
      playOf(shown, shownChoice, strategy, play);
      opponent.commit(strategy, day);
      row.add(play, matrix.toRows(opponent.play, earned));
      column.add(opponent.play, matrix.toColumns(play, conceded));
      opponent.learn?.(conceded);
      let payoff = 0;
      for (let i = 0; i < rows; i++) {
        costs[i] = matrix.within(low + high - earned[i]);
        payoff += play[i] * earned[i];
      }
      bracket.close(payoff);
      if (shownChoice >= 0) state.drew = 1;
    },
    tell: () => tellMatch(board, bracket, play, opponent.play),
    scene: () => ({
      kind: "game",
      row: { strategy: [...strategy], play: [...play], average: bracket.averageOf(row) },
      column: { strategy: [...opponent.strategy], play: [...opponent.play], average: bracket.averageOf(column) },
    }),
  };
}

/** The strategies of a player with three actions, which are drawn on a triangle. */
function trail(side: "row" | "column", bracket: Bracket, { plays }: Tally, strategy: Float64Array): Gauge[] {
  if (plays.length !== 3) return [];
  return ([0, 1, 2] as const).flatMap((i): Gauge[] => [
    { name: `${side}Average${i}`, read: () => plays[i] / bracket.days },
    { name: `${side}Share${i}`, read: () => strategy[i] },
  ]);
}

function tellMatch(board: Board, bracket: Bracket, rowPlay: Float64Array, columnPlay: Float64Array): Phrase[] {
  const { rowNames, columnNames } = board;
  const [lower, upper] = [formatNumber(bracket.lower, "down"), formatNumber(bracket.upper, "up")];
  const moves = `The row player ${move(rowPlay, rowNames)}, and the column player ${move(columnPlay, columnNames)}.`;
  const place = lower === upper ? `at ${lower}` : `between ${lower} and ${upper}`;
  return [
    { text: `${moves} The payoff was ` },
    { text: formatExact(bracket.today), strong: true },
    { text: `. The averaged strategies put the game's value ${place}.` },
  ];
}

function move(play: Float64Array, names: readonly string[]): string {
  const most = leastOf((action) => -play[action], play.length);
  if (play[most] === 1) return `played ${names[most]}`;
  return play.every((share) => Math.abs(share - play[most]) < 1e-12)
    ? "mixed evenly"
    : `leant to ${names[most]} (${formatShare(play[most])})`;
}
