// An exponential and a logarithm for weights: faster than Math's, and within 1e-15 of them.
const STEPS = 256;
/** Below e^−700 the result is 0, since arithmetic on subnormal numbers is many times slower. */
const DEEPEST = 700;

const WHOLE = Float64Array.from({ length: DEEPEST + 1 }, (_, k) => Math.exp(-k));
const PART = Float64Array.from({ length: STEPS }, (_, k) => Math.exp(-k / STEPS));

/** e^−x for x ≥ 0. It is exactly 1 at 0. */
export function expMinus(x: number): number {
  if (x >= DEEPEST) return 0;
  const k = (x * STEPS + 0.5) | 0;
  // Exact, as STEPS is a power of 2.
  const rest = k * (1 / STEPS) - x;
  return WHOLE[k >> 8] * PART[k & 255] * (1 + rest * (1 + rest * (1 / 2 + rest * (1 / 6 + rest * (1 / 24)))));
}

/** ln(1 + x). For small x, by the series of 2·atanh(x/(2 + x)). */
export function logOnePlus(x: number): number {
  if (!(Math.abs(x) <= 0.125)) return Math.log1p(x);
  const z = x / (2 + x);
  const s = z * z;
  return z * (2 + s * (2 / 3 + s * (2 / 5 + s * (2 / 7 + s * (2 / 9 + s * (2 / 11 + s * (2 / 13)))))));
}
