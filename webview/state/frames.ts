import type { Scene } from "../../core/trace/scene";
import type { Answer, BriefDay, DayRecord, LearnerOverview, TraceSource, Window } from "../../core/trace/source";
import { DayCache, type Pace } from "./day-cache";
import type { Selection, Span } from "./position";

/** About a bucket a pixel in the widest chart, so that resizing asks for nothing. */
const BUCKETS = 500;
const LONG_RUN = 10_000;

/** One learner's whole run, as the charts draw it. */
export interface Run {
  readonly index: number;
  readonly learner: LearnerOverview;
  readonly window: Window;
  readonly last: DayRecord;
}

/** Everything on the page, from one revision. The page swaps frames whole, so it never mixes two traces. */
export interface Frame extends Selection {
  /** The chosen learner's, then those overlaid. The same array from day to day. */
  readonly runs: readonly Run[];
  readonly today: DayRecord;
  readonly nearby: readonly BriefDay[];
  /** The same days of the reference; none without one. */
  readonly referenceDays: readonly BriefDay[];
  /** Today's, in a game or in boosting. */
  readonly scene: Scene | null;
}

/** Turns selections into frames, asking the source only for what the last frame did not need. */
export class FrameLoader {
  private readonly runs = keepLatest<Promise<Answer<Run[]>>>();
  private readonly days = keepLatest<DayCache[]>();

  constructor(private readonly source: Pick<TraceSource, "days" | "glances" | "window" | "scene">) {}

  async load(selection: Selection, pace: Pace): Promise<Answer<Frame>> {
    const { revision, overview, day, learner, reference, overlaid, bound, against } = selection;
    const queries = [
      { revision, learner, bound, against },
      ...(reference === null ? [] : [{ revision, learner: reference }]),
    ];
    const caches = this.days(queries, () =>
      queries.map((query) => new DayCache(this.source, query, overview.learners[query.learner].through)),
    );
    const pictured = overview.game !== null || overview.boosting;
    const [runs, [own, followed], scene] = await Promise.all([
      this.runs([revision, learner, overlaid], () => this.loadRuns(selection)),
      Promise.all(caches.map((cache) => cache.at(day, pace))),
      pictured ? this.source.scene({ revision, learner, day }) : null,
    ]);
    if (!runs || !own || (pictured && !scene)) return null;
    // While the run goes on, the reference may not have reached today.
    return { ...selection, ...own, runs, referenceDays: followed?.nearby ?? [], scene };
  }

  private async loadRuns(selection: Selection): Promise<Answer<Run[]>> {
    const { revision, overview, learner, overlaid } = selection;
    const runs = await Promise.all(
      [learner, ...overlaid].map(async (index) => {
        const { through } = overview.learners[index];
        const [window, last] = await Promise.all([
          windowOf(this.source, selection, index, { from: 1, to: through }, bucketsFor(through, overview.days)),
          this.source.days({ revision, learner: index, from: through, to: through }),
        ]);
        return window && last && { index, learner: overview.learners[index], window, last: last[0] };
      }),
    );
    return runs.every((run) => run !== null) ? runs : null;
  }
}

/** A long run that is under way fills only a part of the chart, and its first picture need not wait for more. */
function bucketsFor(through: number, days: number): number {
  return through > LONG_RUN ? Math.ceil(BUCKETS * Math.max(0.1, through / days)) : BUCKETS;
}

export function windowOf(
  source: Pick<TraceSource, "window">,
  { revision, learner }: Selection,
  index: number,
  span: Span,
  pixels = BUCKETS,
): Promise<Answer<Window>> {
  return source.window({ revision, learner: index, ...span, pixels, overlaid: index !== learner });
}

/** A cache of one value, whose key is compared as JSON. */
function keepLatest<T>(): (key: unknown, make: () => T) => T {
  let kept: { key: string; value: T } | undefined;
  return (key, make) => {
    const text = JSON.stringify(key);
    if (kept?.key !== text) kept = { key: text, value: make() };
    return kept.value;
  };
}
