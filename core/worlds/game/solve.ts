// The game's exact value, by linear programming, to show what the learners are closing in on.
import { solve } from "yalps";
import type { Matrix } from "./matrix";

/** A larger game takes too long to solve on each keystroke. */
const MOST_CELLS = 10_000;
const CLOSE = 1e-9;

export interface Solution {
  readonly value: number;
  /** The row player's optimal strategy, where it is certain that there is just one. */
  readonly strategy: Float64Array | undefined;
}

export function solveGame(matrix: Matrix): Solution | undefined {
  const { rows, columns, low, high } = matrix;
  if (rows * columns > MOST_CELLS) return undefined;
  // With payoffs in [1, 2], each side's strategy is the solution of a packing problem, scaled to sum to 1.
  const scaled = (row: number, column: number): number => (matrix.at(row, column) - low) / (high - low);
  const forColumns = pack(columns, rows, (column, row) => 1 + scaled(row, column));
  const forRows = pack(rows, columns, (row, column) => 2 - scaled(row, column));
  if (!forRows || !forColumns) return undefined;

  const secured = matrix.toColumns(forRows, new Float64Array(columns));
  const conceded = matrix.toRows(forColumns, new Float64Array(rows));
  const [lower, upper] = [Math.min(...secured), Math.max(...conceded)];
  const noise = CLOSE * (high - low);
  // The solver works in floating point, so its answer is used only if the two strategies prove it.
  if (!(upper - lower <= noise)) return undefined;
  const counts = [
    forRows.filter((share) => share > CLOSE).length,
    forColumns.filter((share) => share > CLOSE).length,
    secured.filter((payoff) => payoff <= lower + noise).length,
    conceded.filter((payoff) => payoff >= upper - noise).length,
  ];
  return {
    value: matrix.cleaned((lower + upper) / 2),
    // A vertex at which both sides use all of their best responses, and equally many, has no rival.
    strategy: counts.every((count) => count === counts[0]) ? forRows : undefined,
  };
}

/** Maximises Σx subject to Σ size(item, limit)·x ≤ 1 for each limit, and gives x scaled to sum to 1. */
function pack(items: number, limits: number, size: (item: number, limit: number) => number): Float64Array | undefined {
  const each = [...Array(limits).keys()];
  const { status, result, variables } = solve<number, number>(
    {
      direction: "maximize",
      objective: -1,
      constraints: each.map((limit) => [limit, { max: 1 }] as const),
      variables: [...Array(items).keys()].map(
        (item) => [item, [[-1, 1], ...each.map((limit) => [limit, size(item, limit)] as const)]] as const,
      ),
    },
    { precision: 1e-13, includeZeroVariables: true },
  );
  return status === "optimal" ? Float64Array.from(variables, ([, amount]) => Math.max(0, amount) / result) : undefined;
}
