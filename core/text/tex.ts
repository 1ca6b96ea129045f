import { formatExact, formatNumber, toTex } from "./numbers";

/** A number inside a formula, in brackets if it is negative. */
export function texNumber(value: number): string {
  const tex = toTex(formatNumber(value));
  return value < 0 ? `(${tex})` : tex;
}

/** The same, as a fraction where that is exact. */
export function texExact(value: number): string {
  return value < 0 ? texNumber(value) : toTex(formatExact(value));
}

/** A bound's terms with their numbers filled in. */
export function texSum(...terms: number[]): string {
  return terms.map((term, index) => (index === 0 ? toTex(formatNumber(term)) : texNumber(term))).join(" + ");
}
