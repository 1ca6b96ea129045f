// One learner's run, kept as a checkpoint and a summary for each block of days. Any day is a short replay away.
import type { Recording } from "../programs/recording";
import type { Entrant } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import { csvPiece } from "./csv";
import type { CsvPiece, CsvQuery } from "./csv-source";
import { type Focus, playBriefly, recordDay } from "./day-record";
import { heaviestFew } from "./heaviest";
import { playKeepingOpening } from "./opening";
import { learnerOverview } from "./overview";
import { Run } from "./run";
import type { Scene } from "./scene";
import {
  type BriefDay,
  type DayRecord,
  type DaysQuery,
  type FindQuery,
  type Glance,
  type GlanceQuery,
  type LearnerOverview,
  MAX_DAYS_A_QUERY,
  type Query,
  type Window,
  type WindowQuery,
} from "./source";
import { EVENTS, eventsOf, Summary } from "./summary";
import { type Tally, tallyOf } from "./table-findings";

const MOST_BLOCKS = 2048;
/** For a wide panel, fresh memory for more blocks than a chart has pixels would take a fifth of the run. */
const [WIDE_PANEL, BLOCKS_IF_WIDE] = [256, 512];
const FEWEST_BLOCKS = 16;
/** In the checkpoints and summaries of all of a scenario's learners. */
const MOST_DOUBLES = 2 ** 23;
/** A window of at least this many blocks is drawn from the summary. */
const BLOCKS_TO_DRAW = 96;
/** So is one that would replay more expert-days than this, unless it has too few blocks to draw at all. */
const MOST_REPLAYED = 2e7;
const FEWEST_TO_DRAW = 4;
const MOST_PIXELS = 4096;

type Ask<Full extends Query> = Omit<Full, keyof Query>;

export class Trace {
  private readonly live: Run;
  /** Answers queries, so that the live run is never disturbed. */
  private readonly replay: Run;
  private readonly summary: Summary;
  /** The state before each block's first day. */
  private readonly checkpoints: Float64Array[] = [];
  private shown: LearnerOverview | undefined;

  constructor(
    scenario: Scenario,
    entrant: Entrant,
    private readonly recording?: Recording,
  ) {
    const { days, experts } = scenario.world.setting;
    this.live = new Run(scenario, entrant, recording);
    const affordable = Math.floor(
      MOST_DOUBLES / ((this.live.checkpointer.size + 2 * experts) * scenario.learners.length),
    );
    const blocks = Math.max(FEWEST_BLOCKS, Math.min(experts > WIDE_PANEL ? BLOCKS_IF_WIDE : MOST_BLOCKS, affordable));
    this.replay = new Run(scenario, entrant, recording);
    this.summary = new Summary(this.live, 1, days, Math.ceil(days / blocks));
  }

  get through(): number {
    return this.summary.through;
  }

  get tally(): Tally {
    return tallyOf(this.live);
  }

  get finished(): boolean {
    return (this.recording?.finished ?? true) && this.through >= this.playable;
  }

  /** Plays up to that many more days. False if none could be played. */
  advance(days: number): boolean {
    const { summary, through } = this;
    const last = Math.min(through + days, this.playable);
    while (summary.through < last && this.live.stopped === undefined) {
      if (summary.through % summary.blockDays === 0) this.checkpoints.push(this.live.checkpointer.save());
      summary.playBlock(last);
    }
    return summary.through > through;
  }

  /** Fixes what queries see until the next call, so that answers agree with the overview while the run goes on. */
  publish(): LearnerOverview {
    const featured = heaviestFew(this.summary.prominence(), [this.live.ledger.leader]).sort((a, b) => a - b);
    this.shown = learnerOverview(this.live, featured);
    return this.shown;
  }

  /** `shown` is what the asker was told of this run, which may have gone on since. */
  days(query: Ask<DaysQuery>, shown = this.overview): DayRecord[] {
    const { replay } = this;
    const [from, to] = played(shown, query.from, Math.min(query.to, query.from + MAX_DAYS_A_QUERY - 1));
    if (from > to) return [];
    const focus = this.focusOf(query, shown);
    this.rewind(from);
    return Array.from({ length: to - from + 1 }, () => recordDay(replay, playKeepingOpening(replay), focus));
  }

  glances(query: Ask<GlanceQuery>, shown = this.overview): Glance[] | null {
    const { replay } = this;
    if (query.days.length > MAX_DAYS_A_QUERY || !query.days.every((day) => isPlayed(shown, day))) return null;
    const reach = Math.min(query.reach, MAX_DAYS_A_QUERY / 2);
    const briefly = (length: number): BriefDay[] => Array.from({ length }, () => playBriefly(replay, shown.featured));
    return query.days.map((day) => {
      const [from, to] = played(shown, day - reach, day + reach);
      this.rewind(from);
      const before = briefly(day - from);
      const today = recordDay(replay, playKeepingOpening(replay), this.focusOf(query, shown));
      return { today, nearby: [...before, today, ...briefly(to - day)] };
    });
  }

  window(query: Ask<WindowQuery>, shown = this.overview): Window {
    const [from, to] = played(shown, query.from, query.to);
    const pixels = Math.max(1, Math.min(MOST_PIXELS, Math.floor(query.pixels)));
    const days = Math.max(0, to - from + 1);
    let { summary } = this;
    const affordable = Math.max(FEWEST_TO_DRAW, MOST_REPLAYED / (summary.blockDays * this.live.setting.experts));
    const enough = Math.min(pixels, BLOCKS_TO_DRAW, summary.events.length / 8, affordable);
    if (days > 0 && summary.blockDays > 1 && days / summary.blockDays < enough) {
      this.rewind(from);
      summary = new Summary(this.replay, from, days, Math.ceil(days / pixels));
      while (summary.through < to) summary.playBlock(to);
    }
    const window = summary.window(from, days > 0 ? to : -Infinity, pixels, shown.featured);
    const spared = query.overlaid && { heat: null, samples: { ...window.samples, totals: [] } };
    return { ...window, ...spared, violations: violationsIn(window, summary) };
  }

  csv(query: Ask<CsvQuery>, shown = this.overview): CsvPiece | null {
    const [from, to] = played(shown, query.from, query.to);
    if (from > to) return null;
    this.rewind(from);
    return csvPiece(this.replay, to, shown.featured);
  }

  scene(day: number): Scene | null {
    const { replay } = this;
    if (!replay.encounter.scene || !isPlayed(this.overview, day)) return null;
    this.rewind(day);
    return replay.encounter.scene(replay.round, playKeepingOpening(replay).shares);
  }

  find({ event, from, direction, bound }: Ask<FindQuery>): number | null {
    const { summary, replay } = this;
    if (event === "tightest") {
      return this.live.bounds[indexInto(replay.bounds, bound) ?? this.overview.mainBound ?? 0]?.tightestDay || null;
    }
    const [first, last] =
      direction > 0 ? played(this.overview, from + 1, Infinity) : played(this.overview, 1, from - 1);
    if (first > last) return null;
    const [low, high] = [summary.blockOf(first), summary.blockOf(last)];
    for (let block = direction > 0 ? low : high; block >= low && block <= high; block += direction) {
      if (!(summary.events[block] & EVENTS[event])) continue;
      let found: number | null = null;
      this.rewind(Math.max(first, block * summary.blockDays + 1));
      while (replay.ledger.day < Math.min(last, (block + 1) * summary.blockDays)) {
        replay.playThrough(replay.ledger.day + 1);
        if (eventsOf(replay) & EVENTS[event]) found = replay.ledger.day;
        if (found !== null && direction > 0) break;
      }
      if (found !== null) return found;
    }
    return null;
  }

  private get playable(): number {
    if (this.live.stopped !== undefined) return this.through;
    return this.recording?.through ?? this.live.setting.days;
  }

  private get overview(): LearnerOverview {
    return this.shown ?? this.publish();
  }

  /** The page may still remember a choice from before an edit. */
  private focusOf({ bound, against }: Omit<Focus, "featured">, { featured }: LearnerOverview): Focus {
    const { bounds, world } = this.replay;
    return { featured, bound: indexInto(bounds, bound), against: indexInto(world.names, against) };
  }

  /** Makes `day` the next that the replay plays. */
  private rewind(day: number): void {
    const { replay, summary } = this;
    const block = summary.blockOf(day);
    const onTheWay = replay.ledger.day >= block * summary.blockDays && replay.ledger.day < day;
    if (!onTheWay) replay.checkpointer.restore(this.checkpoints[block]);
    replay.playThrough(day - 1);
  }
}

function played({ through }: LearnerOverview, from: number, to: number): [number, number] {
  return [Math.max(1, Math.ceil(from)), Math.min(through, Math.floor(to))];
}

function isPlayed({ through }: LearnerOverview, day: number): boolean {
  return Number.isInteger(day) && day >= 1 && day <= through;
}

function violationsIn({ from, ends }: Window, summary: Summary): number[] {
  return [...ends.keys()].filter((bucket) =>
    summary.events
      .subarray(summary.blockOf(bucket === 0 ? from : ends[bucket - 1] + 1), summary.blockOf(ends[bucket]) + 1)
      .some((events) => events & EVENTS.violation),
  );
}

function indexInto(list: readonly unknown[], index: number | undefined): number | undefined {
  return typeof index === "number" && index in list ? index : undefined;
}
