// How numbers are written, on every surface.

const GLYPHS: Record<string, string> = {
  "1/2": "½",
  "1/3": "⅓",
  "2/3": "⅔",
  "1/4": "¼",
  "3/4": "¾",
  "1/8": "⅛",
};
const DENOMINATORS = [2, 3, 4, 6, 8, 9, 12, 16, 27, 32, 64, 128, 256, 512, 1024];
/** Relative error that is taken for rounding noise. */
const NOISE = 1e-12;
/** In a long figure, that error would otherwise cover the whole of the last digit. */
const MOST_NOISE_IN_A_DIGIT = 1e-3;
/** From a million up, a weight's further digits say nothing. */
const LOG_OF_LONG = Math.log(1e6);

/** `up` is for upper bounds and `down` for lower ones, so that the figure shown is itself a true bound. */
export type Rounding = "nearest" | "up" | "down";

/** Two decimals from 1 up, else three significant digits; `extra` adds to either. Whole numbers have none. */
export function formatNumber(value: number, rounding: Rounding = "nearest", extra = 0): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "undefined" : value > 0 ? "∞" : "−∞";
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e15) {
    return scientific(Math.sign(value), Math.log10(size), rounding, extra);
  }
  const places = (size >= 1 ? 2 : 2 - Math.floor(Math.log10(size))) + extra;
  return minus(String(round(value, places, rounding)));
}

/** As a fraction where it is a simple one, such as ¼ or 3/16; otherwise as `formatNumber`. */
export function formatExact(value: number, rounding: Rounding = "nearest", extra = 0): string {
  const fraction = simpleFraction(value);
  if (!fraction) return formatNumber(value, rounding, extra);
  const plain = `${Math.abs(fraction.numerator)}/${fraction.denominator}`;
  return (value < 0 ? "−" : "") + (GLYPHS[plain] ?? plain);
}

/** A weight, from its natural log, however far it lies outside what a double can hold. Null is 0. */
export function formatWeight(log: number | null, rounding: Rounding = "nearest", extra = 0): string {
  if (log === null || log === -Infinity) return "0";
  return log > -700 && log < LOG_OF_LONG
    ? formatExact(Math.exp(log), rounding, extra)
    : scientific(1, log / Math.LN10, rounding, extra);
}

/** A share as a percentage that is 0% or 100% only when it truly is. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share < 1 - NOISE && share > 0.999) return ">99.9%";
  return `${round(share * 100, 1, "nearest")}%`;
}

/** A count of days or experts, in groups of three digits. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1 day" or "2,000 days". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Both sides of a comparison, with as many digits as it takes to tell them apart. */
export function formatApart(left: number, right: number, leastExtra = 0): [string, string] {
  let extra = leastExtra;
  const both = (): [string, string] => [formatNumber(left, "nearest", extra), formatNumber(right, "nearest", extra)];
  const differ = Math.abs(left - right) > 1e-9 * Math.max(1, Math.abs(left), Math.abs(right));
  // By value, since 0.0001 and 1e−4 are one number.
  const read = (): number[] => both().map((text) => Number(text.replaceAll("−", "-")));
  while (differ && extra < 10 && read()[0] === read()[1]) extra++;
  return both();
}

/** Any of the forms above, as TeX. */
export function toTex(formatted: string): string {
  const plain = Object.keys(GLYPHS).reduce((text, key) => text.replace(GLYPHS[key], key), formatted);
  return plain
    .replaceAll("−", "-")
    .replace("∞", "\\infty")
    .replace(/(\d+)\/(\d+)/, "\\tfrac{$1}{$2}")
    .replace(/e(-?\d+)$/, "{\\times}10^{$1}");
}

function simpleFraction(value: number): { numerator: number; denominator: number } | undefined {
  const size = Math.abs(value);
  if (!(size > 0 && size < 1 - NOISE)) return undefined;
  for (const denominator of DENOMINATORS) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator / denominator - value) <= NOISE * size) return { numerator, denominator };
  }
  return undefined;
}

function round(value: number, places: number, rounding: Rounding): number {
  const scaled = value * 10 ** places;
  const nearest = Math.round(scaled);
  if (!Number.isSafeInteger(nearest)) return value;
  const exact = Math.abs(scaled - nearest) <= Math.min(MOST_NOISE_IN_A_DIGIT, NOISE * Math.abs(scaled));
  const whole = rounding === "nearest" || exact ? nearest : rounding === "up" ? Math.ceil(scaled) : Math.floor(scaled);
  return whole / 10 ** places;
}

function scientific(sign: number, log10: number, rounding: Rounding, extra: number): string {
  let exponent = Math.floor(log10);
  let mantissa = round(sign * 10 ** (log10 - exponent), 2 + extra, rounding);
  if (Math.abs(mantissa) >= 10) [mantissa, exponent] = [mantissa / 10, exponent + 1];
  return minus(`${mantissa}e${exponent}`);
}

function minus(text: string): string {
  return text.replaceAll("-", "−");
}

/** An interval, rounded outwards. */
export function formatInterval(low: number, high: number): string {
  return `[${formatNumber(low, "down")}, ${formatNumber(high, "up")}]`;
}

/** A parameter: as the user wrote it if that is short, so that 0.9999 never reads as 1. */
export function formatParameter(value: number): string {
  const written = String(value);
  if (simpleFraction(value) && formatExact(value).length === 1) return formatExact(value);
  return written.length <= 12 ? minus(written) : formatNumber(value, "nearest", value >= 1 ? 1 : 0);
}

/** Six significant digits by default, for figures that a user will check by hand. */
export function formatDigits(value: number, digits = 6): string {
  return Number.isFinite(value) ? minus(String(Number(value.toPrecision(digits)))) : formatNumber(value);
}
