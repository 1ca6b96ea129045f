// The least and greatest value of everything that is charted, for each block of days.
import { shownGauges } from "./gauges";
import type { Run } from "./run";
import { Sampler } from "./samples";
import { ShareNotes } from "./share-notes";
import type { HeatMap, Series, Window } from "./source";
import { finite } from "./tolerance";

/**
 * The channels that every run has. Three for each bound, two for each claim, the gauges and each expert's share follow.
 */
const [COST, BEST, REGRET, AVERAGE, POTENTIAL, FLOOR, BOUNDS] = [0, 1, 2, 3, 4, 5, 6];
const MOST_BANDS = 64;
// Cost, regret, claims and events are noted on every day. In long blocks, the lines that follow from the totals
// (bounds, the potential, gauges) are noted less often, and a share whenever it could have moved enough to be seen.
const SLOW_NOTES_A_BLOCK = 16;

export const EVENTS = { mistake: 1, leader: 2, violation: 4 };

export function eventsOf(run: Run): number {
  return (
    (run.mistake ? EVENTS.mistake : 0) |
    (run.leaderChanged ? EVENTS.leader : 0) |
    (run.violation ? EVENTS.violation : 0)
  );
}

export class Summary {
  /** For each block, the `EVENTS` that it holds. */
  readonly events: Uint8Array;
  /** The last day recorded. */
  through: number;
  private readonly last: number;
  /** Days between notes of the slow lines, and until the next. */
  private readonly slowDays: number;
  private slowRest = 0;
  private readonly claimsAt: number;
  private readonly gaugesAt: number;
  private readonly sharesAt: number;
  private readonly channels: number;
  /** `[block * channels + channel]`. A channel that had no value keeps its infinite start. */
  private readonly low: Float64Array;
  private readonly high: Float64Array;
  private readonly sampler: Sampler;
  private readonly shares: ShareNotes;

  /** It records `run`, whose next day is the first of `days`. */
  constructor(
    private readonly run: Run,
    private readonly first: number,
    days: number,
    readonly blockDays: number,
  ) {
    const blocks = Math.ceil(days / blockDays);
    this.through = first - 1;
    this.slowDays = Math.ceil(blockDays / SLOW_NOTES_A_BLOCK);
    this.last = first + days - 1;
    this.claimsAt = BOUNDS + 3 * run.bounds.length;
    this.gaugesAt = this.claimsAt + 2 * run.claims.length;
    this.sharesAt = this.gaugesAt + run.gauges.length;
    this.channels = this.sharesAt + run.setting.experts;
    this.events = new Uint8Array(blocks);
    this.low = new Float64Array(blocks * this.channels).fill(Infinity);
    this.high = new Float64Array(blocks * this.channels).fill(-Infinity);
    this.sampler = new Sampler(run, first, days, blockDays);
    this.shares = new ShareNotes(run, this.low, this.high);
  }

  /** Plays and records the run's days through `day` or the end of the block, whichever comes first. */
  playBlock(day: number): void {
    const { run, sampler, shares } = this;
    const { ledger, claims } = run;
    const block = this.blockOf(this.through + 1);
    const opens = this.first + block * this.blockDays;
    const closes = Math.min(this.last, opens + this.blockDays - 1);
    const at = block * this.channels;
    let events = this.events[block];
    while (this.through < Math.min(day, closes) && run.stopped === undefined) {
      const today = ++this.through;
      const edge = today === opens || today === closes;
      run.commit();
      shares.note(at + this.sharesAt, edge || this.slowDays === 1);
      run.settle();

      if (!(events & EVENTS.mistake) || run.leaderChanged || run.violation) events |= eventsOf(run);
      const { regret } = ledger;
      this.note(at + COST, ledger.cost);
      this.note(at + BEST, ledger.best);
      this.note(at + REGRET, regret);
      this.note(at + AVERAGE, regret / today);
      sampler.note(today);
      for (let i = 0; i < claims.length; i++) {
        this.note(at + this.claimsAt + 2 * i, claims[i].left);
        this.note(at + this.claimsAt + 2 * i + 1, claims[i].right);
      }
      if (--this.slowRest <= 0 || edge || run.violation) this.noteSlowLines(at);
    }
    this.events[block] = events;
  }

  private noteSlowLines(at: number): void {
    const { run } = this;
    const { ledger, learner } = run;
    this.slowRest = this.slowDays;
    learner.catchUp?.();
    if (learner.potential) {
      this.note(at + POTENTIAL, learner.potential.log());
      this.note(at + FLOOR, learner.potential.floor());
    }
    for (let i = 0; i < run.bounds.length; i++) {
      const { limit, bound } = run.bounds[i];
      if (Number.isNaN(limit)) continue;
      this.note(at + BOUNDS + 3 * i, limit);
      this.note(at + BOUNDS + 3 * i + 1, limit - (learner.comparator?.cost() ?? ledger.best));
      if (bound.ceiling) this.note(at + BOUNDS + 3 * i + 2, bound.ceiling());
    }
    for (let i = 0; i < run.gauges.length; i++) this.note(at + this.gaugesAt + i, run.gauges[i].read());
  }

  blockOf(day: number): number {
    return Math.floor((day - this.first) / this.blockDays);
  }

  /** Each expert's peak share in each block, summed over the blocks so far. */
  prominence(): Float64Array {
    const sums = new Float64Array(this.run.setting.experts);
    for (let block = 0; block <= this.blockOf(this.through); block++) {
      const at = block * this.channels + this.sharesAt;
      for (let i = 0; i < sums.length; i++) sums[i] += Math.max(0, this.high[at + i]);
    }
    return sums;
  }

  /** The whole blocks that cover the days, merged into at most `pixels` buckets. */
  window(from: number, to: number, pixels: number, featured: readonly number[]): Window {
    const start = this.blockOf(from);
    const blocks = Math.max(0, this.blockOf(to) - start + 1);
    const buckets = Math.min(blocks, pixels);
    const edges = Array.from(
      { length: buckets + 1 },
      (_, k) => start + Math.floor((k * blocks) / Math.max(1, buckets)),
    );
    const series = (channel: number): Series => ({
      low: edges
        .slice(1)
        .map((end, k) => finite(this.extreme(this.low, Math.min, edges[k], end, channel, channel + 1))),
      high: edges
        .slice(1)
        .map((end, k) => finite(this.extreme(this.high, Math.max, edges[k], end, channel, channel + 1))),
    });
    return {
      from: this.first + start * this.blockDays,
      ends: edges.slice(1).map((end) => Math.min(this.through, this.first + end * this.blockDays - 1)),
      cost: series(COST),
      best: series(BEST),
      regret: series(REGRET),
      averageRegret: series(AVERAGE),
      potential: series(POTENTIAL),
      floor: series(FLOOR),
      bounds: this.run.bounds.map((_, i) => ({
        limit: series(BOUNDS + 3 * i),
        allowance: series(BOUNDS + 3 * i + 1),
        ceiling: series(BOUNDS + 3 * i + 2),
      })),
      claims: this.run.claims.map((_, i) => ({
        left: series(this.claimsAt + 2 * i),
        right: series(this.claimsAt + 2 * i + 1),
      })),
      gauges: Object.fromEntries(
        shownGauges(this.run).map((gauge) => [gauge.name, series(this.gaugesAt + this.run.gauges.indexOf(gauge))]),
      ),
      shares: featured.map((expert) => series(this.sharesAt + expert)),
      heat: featured.length < this.run.setting.experts || this.run.learner.comparator ? this.heat(edges) : null,
      samples: this.sampler.between(from, to),
    };
  }

  private heat(edges: readonly number[]): HeatMap {
    const { experts } = this.run.setting;
    const count = Math.min(experts, MOST_BANDS);
    const bands = Array.from({ length: count }, (_, band) => Math.floor((band * experts) / count));
    const peaks = bands.map((first, band) => {
      const [from, to] = [this.sharesAt + first, this.sharesAt + (bands[band + 1] ?? experts)];
      return edges.slice(1).map((end, k) => Math.max(0, this.extreme(this.high, Math.max, edges[k], end, from, to)));
    });
    return { bands, peaks };
  }

  /** Over blocks [start, end) and channels [from, to). */
  private extreme(
    values: Float64Array,
    pick: (a: number, b: number) => number,
    start: number,
    end: number,
    from: number,
    to: number,
  ): number {
    let found = values[start * this.channels + from];
    for (let block = start; block < end; block++) {
      for (let channel = from; channel < to; channel++) found = pick(found, values[block * this.channels + channel]);
    }
    return found;
  }

  private note(at: number, value: number): void {
    if (value < this.low[at]) this.low[at] = value;
    if (value > this.high[at]) this.high[at] = value;
  }
}
