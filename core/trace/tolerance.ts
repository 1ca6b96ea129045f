/** left ≤ right, to within rounding. NaN fails. */
export function atMost(left: number, right: number): boolean {
  if (left <= right) return true;
  const excess = left - right;
  return excess < Infinity && excess <= 1e-9 * Math.max(1, Math.abs(left), Math.abs(right));
}

/** For values that cross a boundary as JSON. */
export function finite(value: number | undefined): number | null {
  return value !== undefined && Number.isFinite(value) ? value : null;
}
