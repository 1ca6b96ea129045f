// What the strip's cells say, in each kind of world.
import { formatExact } from "../../core/text/numbers";
import type { Advice, BriefDay, Overview } from "../../core/trace/source";
import type { Frame } from "../state/frames";
import { expertTone, type Tone } from "../tones";
import {
  adviceNotation,
  formatForecast,
  type Notation,
  nounsOf,
  roleName,
  scoreNoun,
  scoreOf,
  shortName,
} from "../words";

/** Beside the largest score in sight, one this small is what rounding has left of a zero. */
const ROUNDING = 1e-12;
/** A longer name would be cut short in a narrow view. */
const LONGEST_ALGORITHM = 16;

export interface Cell {
  readonly text: string;
  /** The same in full, for a tooltip and a screen reader. */
  readonly meaning: string;
  readonly look: "plain" | "rain" | "absent" | "hidden" | "wrong" | "loss" | "gain";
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
  cell(record: BriefDay): Cell;
}

export function stripRows(frame: Frame): Row[] {
  const { overview, nearby, reference, referenceDays } = frame;
  const { featured, bandit } = overview.learners[frame.learner];
  const rain = overview.world === "rain";
  const largest = Math.max(
    ...[...referenceDays, ...nearby]
      .flatMap(({ paid, strip }) => [paid, ...strip.map(({ cost }) => cost)])
      .map((cost) => Math.abs(scoreOf(overview, cost))),
  );
  const learnerRow = (learner: number, days: readonly BriefDay[]): Row => ({
    name: learner === reference ? "reference" : rowName(overview, learner),
    kind: "learner",
    expert: null,
    cell: ({ day }) => {
      const record = days[day - nearby[0].day];
      // While the run goes on, the reference may be a few days behind.
      if (!record) return { ...plainCell(""), meaning: "not played yet", look: "absent" };
      const { forecast, paid: cost, mistake } = record;
      const advice = { forecast, cost, wrong: rain && mistake, asleep: false, flippable: false };
      return adviceCell(
        overview,
        advice,
        adviceNotation(overview, overview.learners[learner].unit === "mistakes"),
        largest,
      );
    },
  });
  const experts = featured.map(
    (expert, place): Row => ({
      name: overview.experts[expert],
      kind: "expert",
      expert,
      tone: expertTone(featured, expert),
      cell: ({ strip, eliminated, chosen }) => {
        if (overview.boosting) return stumpCell(strip[place]);
        const cell = adviceCell(overview, strip[place], adviceNotation(overview), largest);
        if (expert === chosen)
          return { ...cell, drawn: true, meaning: `${nounsOf(overview, frame.learner).drawn}; ${cell.meaning}` };
        if (bandit) return { ...cell, look: "hidden", meaning: `hidden from the learner; ${cell.meaning}` };
        return eliminated.includes(expert)
          ? { ...cell, text: `(${cell.text})`, look: "absent", meaning: `eliminated; ${cell.meaning}` }
          : cell;
      },
    }),
  );
  if (overview.boosting) return experts;
  return [
    ...outcomeRow(overview),
    ...drawnRow(frame),
    learnerRow(frame.learner, nearby),
    ...(reference === null ? [] : [learnerRow(reference, referenceDays)]),
    ...experts,
  ];
}

function outcomeRow(overview: Overview): Row[] {
  if (overview.world === "costs") return [];
  const rain = overview.world === "rain";
  const cell = ({ outcome, flippable }: BriefDay): Cell => {
    const meaning = formatForecast(outcome as number, adviceNotation(overview, true));
    return { text: abridge(meaning), meaning, look: rain && outcome === 1 ? "rain" : "plain", shade: 0, flippable };
  };
  return [{ name: rain && !overview.signs ? "Weather" : "Outcome", kind: "outcome", expert: null, cell }];
}

/** In a large panel, the one played is seldom among the rows. */
function drawnRow({ overview: { experts, learners }, learner, today }: Frame): Row[] {
  if (today.chosen === null || learners[learner].featured.length === experts.length) return [];
  // By its number, as on the charts: a name would be cut short.
  const cell = ({ chosen }: BriefDay): Cell => ({
    ...plainCell(`#${(chosen as number) + 1}`),
    meaning: experts[chosen as number],
  });
  return [{ name: "Played", kind: "outcome", expert: null, cell }];
}

/** An example costs 1 when the stump gets it right. */
function stumpCell({ cost }: Advice): Cell {
  return cost === 1
    ? { ...plainCell("✓"), meaning: "the stump is right" }
    : { ...plainCell(""), meaning: "the stump is wrong", look: "wrong" };
}

function plainCell(text: string): Cell {
  return { text, meaning: text, look: "plain", shade: 0, flippable: false };
}

function adviceCell(overview: Overview, advice: Advice, notation: Notation, largest: number): Cell {
  const { forecast, cost, wrong, asleep, flippable } = advice;
  if (asleep) return { text: "zz", meaning: "asleep", look: "absent", shade: 0, flippable };
  const score = scoreOf(overview, cost);
  const paid = `${scoreNoun(overview)} ${formatExact(score)}`;
  const said = forecast === null ? null : formatForecast(forecast, notation);
  const lost = scoreNoun(overview) === "cost" ? score : -score;
  return {
    text:
      said === null
        ? score !== 0 && Math.abs(score) < largest * ROUNDING
          ? "≈ 0"
          : formatExact(score)
        : abridge(said),
    meaning: said === null ? paid : `${said}${wrong ? ", wrong" : ""}, ${paid}`,
    look: wrong ? "wrong" : lost === 0 ? "plain" : lost > 0 ? "loss" : "gain",
    shade: lost === 0 ? 0 : Math.abs(lost) / largest,
    flippable,
  };
}

/** The letters of the scenario's own sequences. */
function abridge(said: string): string {
  return said === "rain" ? "R" : said === "dry" ? "D" : said;
}

/** A name that the user gave is kept, however long. */
function rowName(overview: Overview, learner: number): string {
  const { name, algorithm } = overview.learners[learner];
  const short = shortName(overview, learner);
  return name === algorithm && short.length > LONGEST_ALGORITHM ? roleName(overview) : short;
}
