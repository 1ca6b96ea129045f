import { signal } from "@preact/signals";

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** At normal speed a short run leaves time to read each sentence, and a long one takes this long in all. */
const SLOWEST_DAYS_A_SECOND = 0.8;
const WHOLE_RUN_SECONDS = 40;
/** A hidden page gets no frames; it takes up where it left off. */
const LONGEST_FRAME_MS = 250;
const FRAMES_A_SECOND = 60;

/** Moves through the days as time passes. */
export class Player {
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** It moves by multiples of this many days, so that the frames to come can be fetched ahead. */
  stride = 1;
  private request = 0;

  /** `advance` moves on by whole days, and says whether any are left. */
  constructor(private readonly advance: (days: number) => boolean) {}

  /** `inSight` gives the number of days that the charts show. */
  play(inSight: () => number): void {
    let before: number | undefined;
    let due = 0;
    // By the frame's own time, whose beat is even: the clock's jitter would move twice in one frame and not in
    // the next.
    const tick = (now: number): void => {
      const daysASecond = Math.max(SLOWEST_DAYS_A_SECOND, inSight() / WHOLE_RUN_SECONDS) * this.speed.value;
      this.stride = Math.max(1, Math.floor(daysASecond / FRAMES_A_SECOND));
      due += (Math.min(now - (before ?? now), LONGEST_FRAME_MS) / 1000) * (daysASecond / this.stride);
      before = now;
      // Rounding also brings the first step early, so that the button is seen to work.
      const strides = Math.round(due);
      due -= strides;
      if (strides <= 0 || this.advance(strides * this.stride)) this.request = requestAnimationFrame(tick);
      else this.pause();
    };
    this.playing.value = true;
    this.request = requestAnimationFrame(tick);
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.stride = 1;
    this.playing.value = false;
  }
}
