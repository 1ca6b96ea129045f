// A zero-sum game. Each of the scenario's learners plays the rows, and maximises, against its own copy of the opponent.
import { builtInLearner } from "../../learners/registry";
import { MAX_EXPERT_DAYS, MAX_PROGRAM_ANSWERS } from "../../scenario/limits";
import { reject } from "../../scenario/problem";
import type { GameSpec, ScenarioSpec } from "../../scenario/schema";
import { counted, formatCount } from "../../text/numbers";
import { claimName } from "../panel";
import { costSetting, noiseOf } from "../setting";
import { settleDays } from "../size";
import { Support } from "../support";
import type { World } from "../world";
import { playMatch } from "./match";
import { Matrix } from "./matrix";
import { challengerOf } from "./opponent";
import { solveGame } from "./solve";

const PAYOFFS = ["game", "payoffs"];
/** A larger matrix is not drawn. */
const MOST_CELLS_SHOWN = 2500;

export function gameWorld(spec: ScenarioSpec, game: GameSpec): World {
  const { payoffs } = game;
  const [rows, columns] = [payoffs.length, payoffs[0].length];
  const odd = payoffs.findIndex((row) => row.length !== columns);
  if (odd >= 0)
    reject(
      [...PAYOFFS, odd],
      `This row has ${counted(payoffs[odd].length, "payoff")}, but the first has ${columns}. Give each row one for every column.`,
    );
  const days = settleDays(
    spec,
    [{ what: "the game", path: ["game"], days: undefined }],
    Math.max(rows, columns),
    PAYOFFS,
  );
  checkWork(spec, days, rows, columns);

  const cells = Float64Array.from(payoffs.flat());
  const range = { range: game.range, path: ["game", "range"] };
  const payoffSetting = costSetting({ days, experts: rows }, Support.of(cells), range);
  const { low, high } = payoffSetting;
  // Mixing makes costs that are neither 0 nor 1, and sums a whole row's rounding.
  const setting = {
    ...payoffSetting,
    zeroOne: false,
    noise: noiseOf(payoffSetting) * (rows + columns),
  };
  const matrix = new Matrix(cells, rows, columns, low, high);
  const [rowNames, columnNames] = [namesOf(game, "rows", rows), namesOf(game, "columns", columns)];
  const side = { setting: { ...setting, experts: columns }, names: columnNames, description: "", adaptive: true };
  const challenger = challengerOf(game.opponent ?? builtInLearner.parse({ type: "hedge" }), matrix, side, spec.seed);
  const board = { matrix, rowNames, columnNames, solution: solveGame(matrix) };
  return {
    setting,
    names: rowNames,
    description: `a ${rows} × ${columns} game against ${challenger.name}`,
    adaptive: challenger.adaptive,
    watchesShares: true,
    watchesForecast: game.opponent?.type === "best-response",
    programs: challenger.programs,
    game: {
      payoffs: rows * columns <= MOST_CELLS_SHOWN ? payoffs : null,
      columns: columnNames,
      offset: low + high,
      opponent: challenger.name,
      value: board.solution?.value ?? null,
      optimal: board.solution?.strategy ? [...board.solution.strategy] : null,
    },
    meet: (meeting) => playMatch(board, challenger.meet(meeting.tapes), meeting),
  };
}

function checkWork(spec: ScenarioSpec, days: number, rows: number, columns: number): void {
  if (days * rows * columns * spec.learners.length > MAX_EXPERT_DAYS) {
    reject(["days"], `Days × payoffs × learners is past the limit of ${formatCount(MAX_EXPERT_DAYS)}. Lower one.`);
  }
  // The opponent is replayed against a program's every strategy, so all are kept.
  if (spec.learners.some(({ type }) => type === "program") && days * (rows + 24) > MAX_PROGRAM_ANSWERS) {
    const most = formatCount(Math.floor(MAX_PROGRAM_ANSWERS / (rows + 24)));
    reject(["days"], `For a program with ${counted(rows, "action")}, the limit is ${most} days. Lower "days".`);
  }
}

function namesOf(game: GameSpec, side: "rows" | "columns", count: number): readonly string[] {
  const given = game[side];
  if (!given)
    return Array.from({ length: count }, (_, action) => `${side === "rows" ? "Row" : "Column"} ${action + 1}`);
  if (given.length !== count)
    reject(
      ["game", side],
      `This gives ${counted(given.length, "name")}, but the matrix has ${count} ${side}. Give one for each.`,
    );
  const taken = new Set<string>();
  for (const [index, name] of given.entries()) claimName(taken, name, ["game", side, index]);
  return given;
}
