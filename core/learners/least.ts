/**
 * The first expert for whom `value` is least. With a good `guess`, the test for a better one almost always fails, and
 * so predicts well.
 */
export function leastOf(value: (expert: number) => number, experts: number, guess = 0): number {
  let found = guess;
  let least = value(guess);
  for (let i = 0; i < experts; i++) {
    const each = value(i);
    if (each < least || (each === least && i < found)) {
      least = each;
      found = i;
    }
  }
  return found;
}
