import type { Scene } from "../../core/trace/scene";
import type { Answer, DayRecord, LearnerOverview, TraceSource, Window } from "../../core/trace/source";
import { DayCache } from "./day-cache";
import type { Selection } from "./position";

/** Days either side of today that a frame holds, for the strip. */
export const REACH = 20;
/** Days either side of today that are fetched ahead of need. */
const PREFETCH_REACH = REACH + 48;
const PREFETCH_EVERY_MS = 100;
/** About a bucket a pixel in the widest chart, so that resizing asks for nothing. */
const BUCKETS = 500;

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
  readonly nearby: readonly DayRecord[];
  /** The same days of the reference; none without one. */
  readonly referenceDays: readonly DayRecord[];
  /** Today's, in a game or in boosting. */
  readonly scene: Scene | null;
}

/** Turns selections into frames, asking the source only for what the last frame did not need. */
export class FrameLoader {
  private readonly runs = keepLatest<Promise<Answer<Run[]>>>();
  private readonly days = keepLatest<DayCache[]>();
  private prefetch: (() => Promise<unknown>) | undefined;

  constructor(private readonly source: Pick<TraceSource, "days" | "window" | "scene">) {}

  async load(selection: Selection): Promise<Answer<Frame>> {
    const { revision, overview, day, learner, reference, overlaid, bound, against } = selection;
    const queries = [
      { revision, learner, bound, against },
      ...(reference === null ? [] : [{ revision, learner: reference }]),
    ];
    const caches = this.days(queries, () =>
      queries.map((query) => new DayCache(this.source, query, overview.learners[query.learner].through)),
    );
    const around = (reach: number): Promise<Answer<DayRecord[]>[]> =>
      Promise.all(caches.map((cache) => cache.around(day, reach)));
    const pictured = overview.game !== null || overview.boosting;
    const [runs, [nearby, referenceDays = []], scene] = await Promise.all([
      this.runs([revision, learner, overlaid], () => this.loadRuns(selection)),
      around(REACH),
      pictured ? this.source.scene({ revision, learner, day }) : null,
    ]);
    if (!runs || !nearby || !referenceDays || (pictured && !scene)) return null;
    this.prefetchSoon(() => around(PREFETCH_REACH));
    return { ...selection, runs, nearby, referenceDays, scene, today: nearby[day - nearby[0].day] };
  }

  private async loadRuns({ revision, overview, learner, overlaid }: Selection): Promise<Answer<Run[]>> {
    const runs = await Promise.all(
      [learner, ...overlaid].map(async (index) => {
        const query = { revision, learner: index, to: overview.learners[index].through };
        const [window, last] = await Promise.all([
          this.source.window({ ...query, from: 1, pixels: BUCKETS }),
          this.source.days({ ...query, from: query.to }),
        ]);
        return window && last && { index, learner: overview.learners[index], window, last: last[0] };
      }),
    );
    return runs.every((run) => run !== null) ? runs : null;
  }

  /** Throttled, so that scrubbing does not fetch the surroundings of every day that it passes. */
  private prefetchSoon(prefetch: () => Promise<unknown>): void {
    if (!this.prefetch) {
      setTimeout(() => {
        // A failure stays in the cache, and is shown when a frame needs those days.
        this.prefetch?.().catch(() => {});
        this.prefetch = undefined;
      }, PREFETCH_EVERY_MS);
    }
    this.prefetch = prefetch;
  }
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
