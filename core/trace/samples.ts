// One whole day from each block of a summary, for what a least and a greatest value cannot describe.
import type { Gauge } from "../learners/learner";
import { GAUGE_LABELS } from "../text/gauges";
import { SMALL_PANEL } from "./heaviest";
import type { Run } from "./run";
import type { Samples } from "./source";

/** Its multiples spread evenly, so that the days taken do not fall in step with a learner that cycles. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export class Sampler {
  private readonly trails: readonly Gauge[];
  private readonly experts: number;
  /** A row for each block: the expert chosen, the trails, and a small panel's totals. */
  private readonly rows: Float64Array;
  private readonly width: number;
  private readonly days: number[];
  private taken = 0;

  /** The first and the last day are always among those taken. */
  constructor(
    private readonly run: Run,
    first: number,
    days: number,
    blockDays: number,
  ) {
    const blocks = Math.ceil(days / blockDays);
    this.trails = run.gauges.filter(({ name }) => !(name in GAUGE_LABELS));
    this.experts = run.setting.experts <= SMALL_PANEL ? run.setting.experts : 0;
    this.width = 1 + this.trails.length + this.experts;
    this.rows = new Float64Array(blocks * this.width);
    this.days = Array.from({ length: blocks }, (_, block) =>
      block === blocks - 1 ? first + days - 1 : first + Math.floor((block + ((block * GOLDEN) % 1)) * blockDays),
    );
  }

  /** After each day that the run settles. */
  note(day: number): void {
    if (day !== this.days[this.taken]) return;
    const { rows, trails, run } = this;
    let at = this.taken++ * this.width;
    rows[at++] = run.round.chosen;
    for (let i = 0; i < trails.length; i++) rows[at++] = trails[i].read();
    for (let i = 0; i < this.experts; i++) rows[at++] = run.ledger.totals[i];
  }

  between(from: number, to: number): Samples {
    const blocks = [...this.days.keys()].filter(
      (block) => block < this.taken && this.days[block] >= from && this.days[block] <= to,
    );
    const column = (index: number): number[] => blocks.map((block) => this.rows[block * this.width + index]);
    const chosen = column(0);
    return {
      days: blocks.map((block) => this.days[block]),
      chosen: chosen.includes(-1) ? [] : chosen,
      // Four places are more than a picture shows, and keep the message small.
      trails: Object.fromEntries(
        this.trails.map(({ name }, i) => [name, column(1 + i).map((share) => Math.round(share * 1e4) / 1e4)]),
      ),
      totals: Array.from({ length: this.experts }, (_, expert) => column(1 + this.trails.length + expert)),
    };
  }
}
