// One learner's match: both players commit, each then meets the other's play, and their averages bracket the value.
import type { Bound, Gauge } from "../../learners/learner";
import { leastOf } from "../../learners/prior";
import { formatExact, formatNumber, formatShare } from "../../text/numbers";
import { texNumber } from "../../text/tex";
import type { Encounter, Meeting } from "../world";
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
  const { matrix, solution } = board;
  const { rows, columns, low, high } = matrix;
  const [strategy, play, earned] = [0, 1, 2].map(() => new Float64Array(rows));
  const conceded = new Float64Array(columns);
  /** Over the days: each side's plays, each row's and column's payoffs against them, and the payoff won. */
  const sums = {
    rowPlays: new Float64Array(rows),
    columnPlays: new Float64Array(columns),
    earned: new Float64Array(rows),
    conceded: new Float64Array(columns),
    won: 0,
    today: 0,
    lower: 0,
    upper: 0,
    drew: 0,
  };

  const average = (total: number): number => total / ledger.day;
  const gauges: Gauge[] = [
    { name: "lower", read: () => sums.lower },
    { name: "upper", read: () => sums.upper },
    { name: "gap", read: () => Math.max(0, sums.upper - sums.lower) },
    { name: "payoff", read: () => average(sums.won) },
  ];
  if (solution) gauges.push({ name: "exploitability", read: () => Math.max(0, solution.value - sums.lower) });
  const optimal = solution?.strategy;
  if (optimal) {
    const read = (): number =>
      Math.sqrt(optimal.reduce((sum, share, i) => sum + (average(sums.rowPlays[i]) - share) ** 2, 0));
    gauges.push({ name: "distance", read });
  }
  const trail = (side: "row" | "column", plays: Float64Array, now: Float64Array): Gauge[] =>
    plays.length !== 3
      ? []
      : ([0, 1, 2] as const).flatMap((i): Gauge[] => [
          { name: `${side}Average${i}`, read: () => average(plays[i]) },
          { name: `${side}Share${i}`, read: () => now[i] },
        ]);
  gauges.push(...trail("row", sums.rowPlays, strategy), ...trail("column", sums.columnPlays, opponent.strategy));

  const [ours, theirs] = [allowanceOf(learner, ledger), opponent.allowance];
  const allowed = (): [number, number] => [ours?.() ?? Number.NaN, theirs?.() ?? Number.NaN];
  const gap: Bound = {
    name: "The bracket closes",
    on: "gap",
    against: "",
    formula: "\\mathrm{upper} - \\mathrm{lower} \\le (A_{\\mathrm{row}} + A_{\\mathrm{col}}) / t",
    assumptions:
      "A is the regret that a player's own theorem allows. It is about the averaged strategies: today's need not settle.",
    objection: isReference
      ? "The opponent reacts to your learner, and not to its reference."
      : ours && theirs
        ? undefined
        : `${ours ? "The opponent" : "This learner"} has no bound on its regret that holds on every run, so the bracket need not close.`,
    lapse: () => (sums.drew ? "A learner that draws one action can pass its bound by bad luck." : undefined),
    tightest: () => 0,
    limit: () => average((ours?.() ?? 0) + (theirs?.() ?? 0)),
    worked: () =>
      `(${allowed()
        .map((each) => texNumber(each))
        .join(" + ")}) / ${ledger.day}`,
    proof: () => [
      {
        says: "The row player's regret is within its allowance",
        formula: "t \\cdot (\\mathrm{upper} - \\mathrm{payoff}) \\le A_{\\mathrm{row}}",
        sides: [sums.upper * ledger.day - sums.won, allowed()[0]],
        origin: sums.won,
      },
      {
        says: "So is the column player's, and the mean payoff cancels between them",
        formula: "t \\cdot (\\mathrm{payoff} - \\mathrm{lower}) \\le A_{\\mathrm{col}}",
        sides: [sums.won - sums.lower * ledger.day, allowed()[1]],
        origin: sums.won,
      },
    ],
  };

  return {
    state: [sums, ...opponent.state],
    gauges,
    bounds: [gap],
    advise() {},
    reveal({ day, shown, shownChoice, costs }) {
      playOf(shown, shownChoice, strategy, play);
      opponent.commit(strategy, day);
      matrix.toRows(opponent.play, earned);
      matrix.toColumns(play, conceded);
      opponent.learn?.(conceded);
      let [lower, upper, today] = [Infinity, -Infinity, 0];
      for (let i = 0; i < rows; i++) {
        costs[i] = low + high - earned[i];
        today += play[i] * earned[i];
        sums.rowPlays[i] += play[i];
        sums.earned[i] += earned[i];
        upper = Math.max(upper, sums.earned[i]);
      }
      for (let j = 0; j < columns; j++) {
        sums.columnPlays[j] += opponent.play[j];
        sums.conceded[j] += conceded[j];
        lower = Math.min(lower, sums.conceded[j]);
      }
      sums.today = today;
      sums.won += today;
      sums.lower = lower / day;
      sums.upper = upper / day;
      if (shownChoice >= 0) sums.drew = 1;
    },
    tell: () => [
      {
        text: `The row player ${move(play, board.rowNames)}, and the column player ${move(opponent.play, board.columnNames)}. The payoff was `,
      },
      { text: formatExact(Math.abs(sums.today) < 1e-13 * (high - low) ? 0 : sums.today), strong: true },
      {
        text: `. The averaged strategies put the game's value between ${formatNumber(sums.lower, "down")} and ${formatNumber(sums.upper, "up")}.`,
      },
    ],
    scene: () => ({
      kind: "game",
      row: { strategy: [...strategy], play: [...play], average: [...sums.rowPlays.map(average)] },
      column: {
        strategy: [...opponent.strategy],
        play: [...opponent.play],
        average: [...sums.columnPlays.map(average)],
      },
    }),
  };
}

function move(play: Float64Array, names: readonly string[]): string {
  const most = leastOf((action) => -play[action], play.length);
  if (play[most] === 1) return `played ${names[most]}`;
  return play.every((share) => Math.abs(share - play[most]) < 1e-12)
    ? "mixed evenly"
    : `leant to ${names[most]} (${formatShare(play[most])})`;
}
