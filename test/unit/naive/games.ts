// A game's optimal strategies by trying every corner, for small matrices.
import { dot, sum, upTo } from "./twin";

export function transpose(matrix: readonly number[][]): number[][] {
  return matrix[0].map((_, j) => matrix.map((row) => row[j]));
}

function subsets(count: number): number[][] {
  return upTo(2 ** count).map((bits) => upTo(count).filter((i) => bits & (1 << i)));
}

function determinant([first, ...rest]: readonly number[][]): number {
  if (!first) return 1;
  return sum(first.map((entry, j) => (-1) ** j * entry * determinant(rest.map((row) => row.toSpliced(j, 1)))));
}

/** The mix of these rows that pays the same in each of these columns, by Cramer's rule; undefined unless there is one. */
function equaliser(payoffs: readonly number[][], rows: number[], [first, ...others]: number[]): number[] | undefined {
  const system = [rows.map(() => 1), ...others.map((j) => rows.map((i) => payoffs[i][j] - payoffs[i][first]))];
  const whole = determinant(system);
  const shares = rows.map((_, k) => determinant(system.map((line, at) => line.with(k, Number(at === 0)))) / whole);
  if (Math.abs(whole) < 1e-9 || shares.some((share) => share < -1e-9)) return undefined;
  return payoffs.map((_, i) => shares[rows.indexOf(i)] ?? 0);
}

/** `optimal` holds every corner of the row player's optimal strategies, perhaps more than once. */
export function solved(payoffs: readonly number[][]): { value: number; optimal: number[][] } {
  const corners = subsets(payoffs.length)
    .slice(1)
    .flatMap((rows) =>
      subsets(payoffs[0].length)
        .filter((columns) => columns.length === rows.length)
        .map((columns) => equaliser(payoffs, rows, columns)),
    )
    .filter((corner) => corner !== undefined);
  const secured = (strategy: number[]): number =>
    Math.min(...transpose(payoffs).map((column) => dot(strategy, column)));
  const value = Math.max(...corners.map(secured));
  return { value, optimal: corners.filter((corner) => secured(corner) > value - 1e-9) };
}
