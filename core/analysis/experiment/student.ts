// Student's t distribution. For whole degrees of freedom it has a finite series (Abramowitz and Stegun, 26.7.3–4).

/** The t that is exceeded with chance `tail`, which is under ½. */
export function studentQuantile(tail: number, freedom: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 60; step++) {
    const angle = (low + high) / 2;
    if (within(angle, freedom) < 1 - 2 * tail) low = angle;
    else high = angle;
  }
  return Math.sqrt(freedom) * Math.tan(high);
}

/** The chance that |t| < √freedom · tan(angle). */
function within(angle: number, freedom: number): number {
  const cosine = Math.cos(angle);
  const odd = freedom % 2;
  let sum = 0;
  for (let power = odd, term = cosine ** odd; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return odd ? ((angle + Math.sin(angle) * sum) * 2) / Math.PI : Math.sin(angle) * sum;
}
