// The cheapest sequence of experts with at most k switches, by dynamic programming: O(nk) a day.
import { formatCount } from "../../text/numbers";
import type { Stint } from "../../trace/source";

/** Sequences share their beginnings, so each is a chain back to day 1 and the dead ends are collected. */
interface Link extends Stint {
  readonly before: Link | undefined;
}

export class BestSequence {
  readonly name: string;
  cost = 0;
  /** `[switches * n + expert]`: the least cost of a sequence that ends with that expert. */
  private readonly values: Float64Array;
  /** For each count of switches, the expert who ends the best sequence. */
  private readonly ends: Float64Array;
  // A checkpoint saves none of these, so `path` is right only for a run that was played from day 1.
  private readonly since: Int32Array;
  private readonly before: (Link | undefined)[];
  private readonly lastLink: (Link | undefined)[] = [];

  /** `start` is what beginning with each expert costs. */
  constructor(
    start: Float64Array,
    readonly switches: number,
  ) {
    this.name = `the best sequence with at most ${formatCount(switches)} ${switches === 1 ? "switch" : "switches"}`;
    const cells = start.length * (switches + 1);
    this.values = Float64Array.from({ length: cells }, (_, cell) => start[cell % start.length]);
    this.ends = new Float64Array(switches + 1);
    this.since = new Int32Array(cells).fill(1);
    this.before = new Array(cells).fill(undefined);
  }

  /** On a tie it stays, and then takes the lowest index. */
  add(costs: Float64Array, day: number): void {
    const { values, ends, since, before, switches } = this;
    const n = costs.length;
    // Downwards, so that the level below still holds yesterday's values.
    for (let level = switches; level >= 0; level--) {
      const source = level > 0 && day > 1 ? (level - 1) * n + ends[level - 1] : -1;
      const entry = source < 0 ? Infinity : values[source];
      const link = source < 0 ? undefined : this.linkOf(level - 1);
      // Starting from yesterday's end, the test for a better one almost always fails, and so predicts well.
      let end = ends[level] | 0;
      let least = Math.min(entry, values[level * n + end]) + costs[end];
      for (let i = 0, cell = level * n; i < n; i++, cell++) {
        let value = values[cell];
        if (entry < value) {
          value = entry;
          since[cell] = day;
          before[cell] = link;
        }
        value += costs[i];
        values[cell] = value;
        if (value > least || (value === least && i >= end)) continue;
        least = value;
        end = i;
      }
      ends[level] = end;
    }
    this.cost = values[switches * n + ends[switches]];
  }

  path(): Stint[] {
    const stints: Stint[] = [];
    for (let link: Link | undefined = this.linkOf(this.switches); link; link = link.before) {
      stints.push({ expert: link.expert, from: link.from });
    }
    return stints.reverse();
  }

  /** Makes a new link only when the best sequence has changed. */
  private linkOf(level: number): Link {
    const expert = this.ends[level];
    const cell = (level * this.values.length) / this.ends.length + expert;
    const last = this.lastLink[level];
    if (last?.expert === expert && last.from === this.since[cell]) return last;
    const link = { expert, from: this.since[cell], before: this.before[cell] };
    this.lastLink[level] = link;
    return link;
  }
}
