// A result in words, as every format gives it.
import { formatCount } from "../../text/numbers";
import { type Grade, isMiss, type TestResult, total } from "../result";

/** What was required, what happened and what to try. Quoted text is indented, a line at a time. */
export function accountOf(result: TestResult): string[] {
  const { required, message, place, traceback, printed, day, difference, diagnosis, hint } = result;
  if (!isMiss(result)) return [message];
  const quote = (heading: string, text: string | undefined): string[] =>
    text
      ? [
          heading,
          ...text
            .trimEnd()
            .split(/\r?\n/)
            .map((line) => `  ${line}`),
        ]
      : [];
  const labelled = (label: string, text: string | undefined): string[] => (text ? [`${label}: ${text}`] : []);
  return [
    ...labelled("Required", required),
    ...labelled("Result", message),
    ...(place && !traceback ? labelled("At", `${place.file.split(/[\\/]/).at(-1)}:${place.line}`) : []),
    ...quote("Traceback:", traceback),
    ...quote("The reference worked out:", difference?.arithmetic.join("\n")),
    ...quote(`Printed on day ${formatCount(day ?? 0)}:`, printed),
    ...labelled("Diagnosis", diagnosis),
    ...labelled("Hint", hint),
  ];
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
