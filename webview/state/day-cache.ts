import type { Answer, DayRecord, DaysQuery, Glance, TraceSource } from "../../core/trace/source";

/** Days either side of today that a frame holds, for the strip. */
export const REACH = 20;
/** Frames of play that are asked for ahead, to cover a round trip of a quarter of a second; and how many at a time. */
const LEAPS_AHEAD = 16;
const LEAPS_A_MESSAGE = 6;
/** Days either side of today that are fetched ahead of need, once the reader has stayed near it this long. */
const PREFETCH_REACH = REACH + 48;
const PREFETCH_AFTER_MS = 80;
const PAGE_DAYS = 16;
const MAX_PAGES = 64;

export interface Pace {
  /** How far apart the days that will be wanted next are. */
  readonly stride: number;
  /** How many the strip shows. */
  readonly days: number;
}

/** One learner's days in one revision. A jump asks for little, and steps and play find their days already here. */
export class DayCache {
  /** By page from 0, the oldest first. */
  private readonly pages = new Map<number, readonly DayRecord[]>();
  private readonly leaps = new Map<number, Promise<Answer<Glance>>>();
  private today = Number.NEGATIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private prefetching = false;

  constructor(
    private readonly source: Pick<TraceSource, "days" | "glances">,
    private readonly query: Omit<DaysQuery, "from" | "to">,
    private readonly through: number,
  ) {}

  async at(day: number, pace: Pace): Promise<Answer<Glance>> {
    if (day > this.through) return null;
    if (pace.stride > 1) return this.leap(day, pace);
    // A scrub must not fetch the surroundings of every day that it passes.
    if (Math.abs(day - this.today) > REACH) this.stopPrefetch();
    this.today = day;
    this.timer ??= setTimeout(() => this.prefetch(), PREFETCH_AFTER_MS);
    const pages = this.pagesAround(day, REACH).map((page) => this.pages.get(page));
    if (!pages.every((page) => page !== undefined)) return this.glance([day], REACH)[0];
    const nearby = pages.flat().filter((record) => Math.abs(record.day - day) <= REACH);
    return { nearby, today: nearby[day - nearby[0].day] };
  }

  private leap(day: number, pace: Pace): Promise<Answer<Glance>> {
    this.stopPrefetch();
    const steps = Array.from({ length: LEAPS_AHEAD + LEAPS_A_MESSAGE }, (_, leap) => day + leap * pace.stride);
    const coming = [...new Set(steps.map((next) => Math.min(this.through, next)))];
    for (const known of this.leaps.keys()) if (!coming.includes(known)) this.leaps.delete(known);
    const missing = coming.filter((next) => !this.leaps.has(next));
    for (let at = 0; at < missing.length && coming.indexOf(missing[at]) <= LEAPS_AHEAD; at += LEAPS_A_MESSAGE)
      this.askForLeaps(missing.slice(at, at + LEAPS_A_MESSAGE), pace);
    return this.leaps.get(day) as Promise<Answer<Glance>>;
  }

  private askForLeaps(batch: readonly number[], { stride, days }: Pace): void {
    // A leap centres the strip, unless it is short or near an end of the run.
    const centred = stride > days && batch[0] > days && batch[batch.length - 1] + days <= this.through;
    const reach = centred ? Math.ceil(days / 2) : Math.min(REACH, days);
    for (const [index, glance] of this.glance(batch, reach).entries()) {
      // A failure is shown when a frame needs that day.
      glance.catch(() => {});
      this.leaps.set(batch[index], glance);
    }
  }

  private glance(days: readonly number[], reach: number): Promise<Answer<Glance>>[] {
    const answer = this.source.glances({ ...this.query, days, reach });
    return days.map(async (_, index) => (await answer)?.[index] ?? null);
  }

  private stopPrefetch(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** A page at a time, the nearest first, so that a jump never waits long behind it. */
  private async prefetch(): Promise<void> {
    if (this.prefetching) return;
    this.prefetching = true;
    for (let page = this.missing(); page !== undefined && this.timer !== undefined; page = this.missing()) {
      const from = page * PAGE_DAYS + 1;
      const to = Math.min(this.through, from + PAGE_DAYS - 1);
      const records = await this.source.days({ ...this.query, from, to }).catch(() => null);
      if (!records) break;
      this.pages.set(page, records);
      for (const old of [...this.pages.keys()].slice(0, -MAX_PAGES)) this.pages.delete(old);
    }
    this.prefetching = false;
    this.stopPrefetch();
  }

  private missing(): number | undefined {
    const middle = this.today / PAGE_DAYS;
    return this.pagesAround(this.today, PREFETCH_REACH)
      .filter((page) => !this.pages.has(page))
      .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0];
  }

  private pagesAround(day: number, reach: number): number[] {
    const first = pageOf(Math.max(1, day - reach));
    const last = pageOf(Math.min(this.through, day + reach));
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  }
}

function pageOf(day: number): number {
  return Math.floor((day - 1) / PAGE_DAYS);
}
