/** Whether left ≤ right to a relative 1e-9. NaN fails. */
export function within(left: number, right: number): boolean {
  return left - right <= 1e-9 * Math.max(1, Math.abs(left), Math.abs(right));
}

/** Throws unless the numbers agree to a relative 1e-9. It is far quicker than `expect` in a loop. */
export function assertAgree(what: string, actual: number | null, expected: number | null): void {
  const numbers = actual !== null && expected !== null;
  if (numbers ? within(actual, expected) && within(expected, actual) : actual === expected) return;
  throw new Error(`${what} is ${actual}, but should be ${expected}`);
}

/** Throws if an answer holds a number that JSON would lose, or the text of a failed calculation. */
export function assertSound(answer: unknown, key = "the answer"): void {
  if (typeof answer === "object" && answer !== null) {
    for (const [name, value] of Object.entries(answer)) assertSound(value, name);
  } else if (typeof answer === "number" ? !Number.isFinite(answer) : /NaN|Infinity|undefined/.test(`${answer ?? ""}`)) {
    throw new Error(`${key} is ${answer}`);
  }
}
