// Written forecasts with gaps: an expert who never wakes is dropped, and a day on which all sleep is skipped.
import { type Finding, reject } from "../scenario/problem";
import { counted } from "../text/numbers";
import type { Group } from "./panel";

export interface Attendance {
  readonly groups: readonly Group[];
  /** The written day behind each day that is played; undefined if none is skipped. */
  readonly kept?: Int32Array;
  /** By expert, in days played; undefined if nobody sleeps. */
  readonly wakesOn?: Int32Array;
}

export function takeAttendance(all: readonly Group[], days: number, notes: Finding[]): Attendance {
  if (!all.some((group) => group.sequence.support.sleeps)) return { groups: all };
  const groups = all.filter(({ sequence, names, path }) => {
    const wakes = sequence.support.low <= sequence.support.high;
    const who = names.length === 1 ? names[0] : "This group";
    if (!wakes) notes.push({ path, message: `${who} is asleep on every day, and so is left out.` });
    return wakes;
  });
  if (groups.length === 0) reject(["experts"], "Every expert is asleep on every day. Give one of them a forecast.");

  const value = new Float64Array(1);
  const awake = ({ sequence }: Group, day: number): boolean => {
    sequence.fill(day, 0, value, 0, 1);
    return !Number.isNaN(value[0]);
  };
  let kept: Int32Array | undefined;
  if (groups.every((group) => group.sequence.support.sleeps)) {
    const written = Int32Array.from({ length: days }, (_, index) => index + 1);
    const played = written.filter((day) => groups.some((group) => awake(group, day)));
    if (played.length < days) {
      kept = played;
      const first = written.find((day) => played[day - 1] !== day);
      const skipped = counted(days - played.length, "day");
      notes.push({
        path: ["experts"],
        onKey: true,
        message: `Skipped ${skipped} on which every expert is asleep, starting with written day ${first}.`,
      });
    }
  }
  const wakesOn = groups.flatMap((group) => {
    let day = 1;
    while (!awake(group, kept ? kept[day - 1] : day)) day++;
    return group.names.map(() => day);
  });
  return { groups, kept, wakesOn: Int32Array.from(wakesOn) };
}
