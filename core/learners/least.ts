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

/** `leastOf` for values that move a little each day, guessing the last answer. */
export function followLeast(value: (expert: number) => number, experts: number): () => number {
  let found = 0;
  return () => {
    found = leastOf(value, experts, found);
    return found;
  };
}
