// When cells that are unlike the rest of their column are more likely mistyped than meant.

/** Whether `strays` cells among `total` are few: a minority, and at most two or a tenth. */
export function areFew(strays: number, total: number): boolean {
  return 2 * strays < total && strays <= Math.max(2, total / 10);
}

/** Whether a column holds 0 and 1 but for slips. Amounts of rain are mostly 0 too, but are seldom 1. */
export function areMistypedBits(zeros: number, ones: number, total: number): boolean {
  const strays = total - zeros - ones;
  return strays > 0 && areFew(strays, total) && strays <= ones;
}
