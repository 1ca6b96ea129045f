// Which days fit in the strip.
import { useRef } from "preact/hooks";
import { formatCount } from "../../core/text/numbers";
import type { BriefDay } from "../../core/trace/source";
import { clamp } from "../clamp";
import { REACH } from "../state/day-cache";
import type { Frame } from "../state/frames";
import type { Row } from "./strip-rows";

/** Widths in pixels. */
const NAME_WIDTH = { least: 70, most: 150 };
const CHARACTER_WIDTH = 7;
const LONGEST_LABEL = 12;

interface VisibleDays {
  readonly days: readonly BriefDay[];
  /**
   * Of the first column. A step keeps each day's cells; a jump refills those that are there, which is quicker than new
   * ones.
   */
  readonly firstKey: number;
}

/** `count` days fit, and so does any text of that many `characters`. */
export function useStripLayout(
  frame: Frame,
  rows: readonly Row[],
  width: number,
  canFlip: boolean,
): { nameWidth: number; count: number; characters: number } & VisibleDays {
  const longestName = Math.max(...rows.map(({ name }) => name.length));
  const nameWidth = clamp(longestName * CHARACTER_WIDTH + 28, NAME_WIDTH.least, Math.min(NAME_WIDTH.most, width / 3));
  const cell = cellWidth(frame, canFlip);
  const count = clamp(Math.floor((width - nameWidth) / cell), 3, REACH + 1);
  return { nameWidth, count, characters: Math.floor(cell / CHARACTER_WIDTH) - 2, ...useVisibleDays(frame, count) };
}

/** It depends on the kind of run and not on today's figures, so that the columns hold still. */
function cellWidth(frame: Frame, canFlip: boolean): number {
  const { overview, runs, reference } = frame;
  const { index, learner, last } = runs[0];
  const heading = Math.min(LONGEST_LABEL, (last.label ?? formatCount(overview.days)).length);
  const calls =
    overview.boosting ||
    (overview.calls && [learner, overview.learners[reference ?? index]].every(({ unit }) => unit === "mistakes"));
  // A mixed payoff can be as long as −0.00953.
  const figure = overview.game ? 76 : 66;
  return Math.max(calls ? (canFlip ? 56 : 40) : figure, heading * CHARACTER_WIDTH + 4);
}

/** The window holds still until today nears its edge, so that a clicked day stays under the pointer. */
function useVisibleDays({ day, nearby }: Frame, count: number): VisibleDays {
  const start = useRef(1);
  const firstKey = useRef(0);
  const before = start.current;
  const margin = count > 6 ? 2 : 1;
  const inSight = day >= before - 1 && day <= before + count;
  const wanted = inSight ? clamp(before, day + margin - count + 1, day - margin) : day - Math.floor(count / 2);
  const first = nearby[0].day;
  start.current = clamp(wanted, first, first + nearby.length - count);
  if (Math.abs(start.current - before) < count) firstKey.current += start.current - before;
  return { days: nearby.slice(start.current - first, start.current - first + count), firstKey: firstKey.current };
}
