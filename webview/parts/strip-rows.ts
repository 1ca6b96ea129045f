// What the strip's cells say, in each kind of world.
import { formatExact } from "../../core/text/numbers";
import type { Advice, DayRecord } from "../../core/trace/source";
import type { Frame } from "../state/frames";
import { expertTone, type Tone } from "../tones";
import { adviceNotation, formatForecast, type Notation, shortName } from "../words";

export interface Cell {
  readonly text: string;
  /** The same in full, for a tooltip and a screen reader. */
  readonly meaning: string;
  readonly look: "plain" | "rain" | "absent" | "wrong" | "loss" | "gain";
  /** How strongly a loss or gain is shaded, from 0 to 1. */
  readonly shade: number;
  readonly flippable: boolean;
  readonly drawn?: boolean;
}

export interface Row {
  readonly name: string;
  readonly kind: "outcome" | "learner" | "expert";
  readonly expert: number | null;
  readonly tone?: Tone;
  cell(record: DayRecord): Cell;
}

export function stripRows(frame: Frame): Row[] {
  const { overview, nearby, reference, referenceDays } = frame;
  const { featured, weighted } = overview.learners[frame.learner];
  const rain = overview.world === "rain";
  const largestCost = Math.max(
    ...referenceDays.map(({ paid }) => Math.abs(paid)),
    ...nearby.flatMap(({ paid, strip }) => [paid, ...strip.map(({ cost }) => cost)].map(Math.abs)),
  );
  const notation = adviceNotation(overview);
  const learnerRow = (learner: number, days: readonly DayRecord[]): Row => ({
    name: shortName(overview, learner),
    kind: "learner",
    expert: null,
    cell: ({ day }) => {
      const record = days[day - nearby[0].day];
      // While the run goes on, the reference may be a few days behind.
      if (!record) return { text: "", meaning: "not played yet", look: "absent", shade: 0, flippable: false };
      return adviceCell(
        {
          forecast: record.forecast,
          cost: record.paid,
          wrong: rain && record.mistake,
          asleep: false,
          flippable: false,
        },
        !rain ? "numbers" : overview.learners[learner].unit === "mistakes" ? "calls" : "chances",
        largestCost,
      );
    },
  });
  const rows: Row[] = [
    learnerRow(frame.learner, nearby),
    ...(reference === null ? [] : [learnerRow(reference, referenceDays)]),
    ...featured.map(
      (expert, place): Row => ({
        name: overview.experts[expert],
        kind: "expert",
        expert,
        tone: expertTone(featured, expert),
        cell: ({ strip, panel, chosen }) => {
          const cell = adviceCell(strip[place], notation, largestCost);
          if (expert === chosen) return { ...cell, drawn: true, meaning: `drawn; ${cell.meaning}` };
          const eliminated = weighted && panel.some((entry) => entry.expert === expert && entry.logBefore === null);
          return eliminated
            ? { ...cell, text: `(${cell.text})`, look: "absent", meaning: `eliminated; ${cell.meaning}` }
            : cell;
        },
      }),
    ),
  ];
  if (overview.world === "costs") return rows;
  const cell = (record: DayRecord): Cell => outcomeCell(record, rain ? "calls" : "numbers");
  return [{ name: rain ? "Weather" : "Outcome", kind: "outcome", expert: null, cell }, ...rows];
}

function outcomeCell({ outcome, flippable }: DayRecord, notation: Notation): Cell {
  const meaning = formatForecast(outcome as number, notation);
  return { text: abridge(meaning), meaning, look: meaning === "rain" ? "rain" : "plain", shade: 0, flippable };
}

function adviceCell(
  { forecast, cost, wrong, asleep, flippable }: Advice,
  notation: Notation,
  largestCost: number,
): Cell {
  if (asleep) return { text: "zz", meaning: "asleep", look: "absent", shade: 0, flippable };
  const paid = formatExact(cost);
  const said = forecast === null ? null : formatForecast(forecast, notation);
  return {
    text: said === null ? paid : abridge(said),
    meaning: said === null ? `cost ${paid}` : `${said}${wrong ? ", wrong" : ""}, cost ${paid}`,
    look: wrong ? "wrong" : cost === 0 ? "plain" : cost > 0 ? "loss" : "gain",
    shade: cost === 0 ? 0 : Math.abs(cost) / largestCost,
    flippable,
  };
}

/** The letters of the scenario's own sequences. */
function abridge(said: string): string {
  return said === "rain" ? "R" : said === "dry" ? "D" : said;
}
