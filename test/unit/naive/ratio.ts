// Exact fractions, for the votes and leaders that a tie decides.
export type Ratio = readonly [top: bigint, bottom: bigint];

/** The decimal that a user would have typed for this number. */
export function ratioOf(value: number): Ratio {
  const [digits, exponent] = value.toExponential().split("e");
  const power = BigInt(Number(exponent) - (digits.split(".")[1]?.length ?? 0));
  const top = BigInt(digits.replace(".", ""));
  return power < 0n ? [top, 10n ** -power] : [top * 10n ** power, 1n];
}

export function times([a, b]: Ratio, [c, d]: Ratio): Ratio {
  return [a * c, b * d];
}

export function power([a, b]: Ratio, exponent: number): Ratio {
  return [a ** BigInt(exponent), b ** BigInt(exponent)];
}

export function total(terms: readonly Ratio[]): Ratio {
  return terms.reduce(([a, b], [c, d]) => [a * d + c * b, b * d], [0n, 1n]);
}

export function below([a, b]: Ratio, [c, d]: Ratio): boolean {
  return a * d < c * b;
}
