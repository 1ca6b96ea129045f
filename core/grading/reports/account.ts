// A result in words, as every format gives it.
import { formatCount } from "../../text/numbers";
import { type Grade, isMiss, type TestResult, total } from "../result";

export interface Part {
  readonly label: string;
  readonly text: string;
  /** Its own lines and spaces matter. */
  readonly quoted?: boolean;
}

/** Of a miss: what was required, what happened and what to try. */
export function partsOf(result: TestResult): Part[] {
  const { required, message, place, traceback, printed, day, difference, diagnosis, hint } = result;
  return [
    { label: "Required", text: required },
    { label: "Result", text: message },
    { label: "At", text: place && !traceback ? `${place.file.split(/[\\/]/).at(-1)}:${place.line}` : undefined },
    { label: "Traceback", text: traceback, quoted: true },
    { label: "The reference worked out", text: difference?.arithmetic.join("\n"), quoted: true },
    { label: `Printed on day ${formatCount(day ?? 0)}`, text: printed, quoted: true },
    { label: "Diagnosis", text: diagnosis },
    { label: "Hint", text: hint },
  ].flatMap(({ text, ...part }) => (text ? { ...part, text: text.trimEnd() } : []));
}

/** Quoted text is indented, a line at a time. */
export function accountOf(result: TestResult): string[] {
  if (!isMiss(result)) return [result.message];
  return partsOf(result).flatMap(({ label, text, quoted }) =>
    quoted ? [`${label}:`, ...text.split(/\r?\n/).map((line) => `  ${line}`)] : `${label}: ${text}`,
  );
}

/** Such as "8 of 10 points". */
export function tellScore({ score, points, tests }: Grade): string {
  const later = total(tests.filter(({ status }) => status === "unchecked").map((test) => test.points));
  const rest = later > 0 ? `, and ${later} more to be checked once handed in` : "";
  return `${score} of ${total([points, -later])} points${rest}`;
}

/** Strict readers of XML and JSON refuse control characters and halves of surrogate pairs. */
export function storable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}
