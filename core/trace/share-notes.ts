// The least and greatest share of each expert in a block of days. Looking at every share daily would cost as much as
// playing the day, so weights that move slowly are looked at only when they could have moved enough to be seen.
import type { Run } from "./run";

/** ln of the most by which a share may move unseen. */
const MOST_UNSEEN_DRIFT = 0.25;
const LEAST_SEEN_SHARE = 1e-4;
/** ln of how far under that a share must be for it to be left out of the looks that follow. */
const HEADROOM = 8;
const ERRATIC = { reach: Infinity };

export class ShareNotes {
  /** The first `count` are the experts whose shares can be seen before the next look at everyone. */
  private readonly watched: Int32Array;
  private count = 0;
  /** How far a log share can have moved since the last look at those, and at everyone. */
  private drift = 0;
  private driftOfAll = 0;
  private readonly pace: { readonly reach: number };

  constructor(
    private readonly run: Run,
    private readonly low: Float64Array,
    private readonly high: Float64Array,
  ) {
    const { learner, playback, world, setting } = run;
    this.watched = new Int32Array(setting.experts);
    this.pace = (!playback && !world.wakesOn && learner.drift) || ERRATIC;
  }

  /** After each day's `commit`. The block's first expert is at `at`. With `all`, no share is passed over. */
  note(at: number, all: boolean): void {
    const step = this.pace.reach;
    this.drift += step;
    this.driftOfAll += step;
    if (all || this.driftOfAll > HEADROOM) this.noteEveryone(at);
    else if (this.drift + step > MOST_UNSEEN_DRIFT) this.noteWatched(at);
  }

  private noteEveryone(at: number): void {
    const { watched } = this;
    const { relative, sum } = this.run.used;
    for (let i = 0; i < relative.length; i++) this.widen(at + i, relative[i] / sum);
    this.drift = 0;
    this.driftOfAll = 0;
    if (this.pace === ERRATIC) return;
    const lightest = sum * LEAST_SEEN_SHARE * Math.exp(-HEADROOM);
    let count = 0;
    for (let i = 0; i < relative.length; i++) if (relative[i] >= lightest) watched[count++] = i;
    this.count = count;
  }

  private noteWatched(at: number): void {
    const { watched, count } = this;
    const { relative, sum } = this.run.used;
    for (let k = 0; k < count; k++) this.widen(at + watched[k], relative[watched[k]] / sum);
    this.drift = 0;
  }

  private widen(cell: number, share: number): void {
    if (share < this.low[cell]) this.low[cell] = share;
    if (share > this.high[cell]) this.high[cell] = share;
  }
}
