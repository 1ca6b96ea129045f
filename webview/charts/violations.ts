import type { Window } from "../../core/trace/source";
import type { Span } from "../state/position";
import { firstDay } from "./chart-spec";

/** The stretches that hold a day on which a bound or claim fails. Neighbouring buckets make one. */
export function violationsOf(window: Window): Span[] {
  const stretches: Span[] = [];
  for (const bucket of window.violations ?? []) {
    const start = firstDay(window, bucket);
    const joined = stretches.at(-1)?.to === start - 1 ? stretches.pop() : undefined;
    stretches.push({ from: joined?.from ?? start, to: window.ends[bucket] });
  }
  return stretches;
}
