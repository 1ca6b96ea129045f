import { formatCount } from "../../core/text/numbers";
import type { FindQuery, Overview } from "../../core/trace/source";

/** The events that can be jumped to. The key goes forward, and with Shift back. */
export const JUMPS: Record<
  FindQuery["event"],
  { readonly noun: string; readonly label: string; readonly key: string }
> = {
  mistake: { noun: "mistake", label: "Mistake", key: "M" },
  leader: { noun: "change of leader", label: "Leader", key: "L" },
  violation: { noun: "violation", label: "Violation", key: "V" },
  tightest: { noun: "tightest day", label: "Tightest day", key: "T" },
};

export const EVENTS = Object.keys(JUMPS) as FindQuery["event"][];

/** A game has no mistakes, and boosting has no leader either. */
export function eventsIn({ game, boosting }: Overview): FindQuery["event"][] {
  return EVENTS.filter((event) => (event === "mistake" ? !game && !boosting : event !== "leader" || !boosting));
}

export function nothingFound(
  event: FindQuery["event"],
  direction: FindQuery["direction"],
  from: number,
  day: string,
): string {
  if (event === "tightest") return `There is no tightest ${day}, since no bound applies here.`;
  return `No ${JUMPS[event].noun} ${direction > 0 ? "after" : "before"} ${day} ${formatCount(from)}.`;
}
