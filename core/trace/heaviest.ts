/** A panel of this size or less is shown whole. */
export const SMALL_PANEL = 16;
const FEW = 8;

/** All of a small panel in order; otherwise the heaviest few, heaviest first, and then those in `also`. NaN ties. */
export function heaviestFew(weights: Float64Array, also: readonly number[]): number[] {
  if (weights.length <= SMALL_PANEL) return [...weights.keys()];
  const few: number[] = [];
  for (let expert = 0; expert < weights.length; expert++) {
    if (few.length === FEW && !(weights[expert] > weights[few[FEW - 1]])) continue;
    few.splice(few.findLastIndex((other) => !(weights[other] < weights[expert])) + 1, 0, expert);
    few.length = Math.min(few.length, FEW);
  }
  return [...new Set([...few, ...also])];
}
