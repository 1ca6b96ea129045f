/** The decimal that the user wrote, which a double only approximates: 0.1 is digits 1 and exponent −1. */
function asWritten(value: number): { digits: bigint; exponent: number } {
  const [mantissa, power] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

/** Whole numbers in exactly the ratio of the given decimals. */
export function inRatio(values: readonly number[]): bigint[] {
  const decimals = values.map(asWritten);
  const least = decimals.reduce((lowest, { exponent }) => Math.min(lowest, exponent), Infinity);
  return decimals.map(({ digits, exponent }) => digits * 10n ** BigInt(exponent - least));
}

/** Of the number's size; 0 for 0. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : (value < 0n ? -value : value).toString(2).length;
}
