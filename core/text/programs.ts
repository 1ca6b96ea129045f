// How a program's faults are worded, on every surface.
import type { Difference, Failure } from "../programs/outcome";
import { formatApart, formatCount } from "./numbers";

export function tellFailure({ program, day, message }: Failure): string {
  return `${program} failed on day ${formatCount(day)}. ${message}`;
}

export function tellDifference(
  { day, expected, actual, forecastsDiffer, weight, choice }: Difference,
  experts: readonly string[],
): string {
  const against = (yours: number, theirs: number): string => formatApart(yours, theirs, 2).join(", and the reference ");
  const parts = [
    ...(choice ? [`chose ${experts[choice.expert]}, and the reference ${experts[choice.expected]}`] : []),
    ...(forecastsDiffer && actual !== null && expected !== null ? [`forecast ${against(actual, expected)}`] : []),
    ...(weight ? [`gave ${experts[weight.expert]} a share of ${against(weight.actual, weight.expected)}`] : []),
  ];
  return `On day ${formatCount(day)} your learner ${parts.join(". It ")}.`;
}
