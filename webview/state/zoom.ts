import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { TraceSource } from "../../core/trace/source";
import { clamp } from "../clamp";
import { type Frame, type Run, windowOf } from "./frames";
import type { Span } from "./position";

/** From the first day in sight to the last, at the closest zoom. */
const LEAST_WIDTH = 10;
/** What a button or key does: the factor of a zoom, and the share of the width that a pan moves by. */
const ZOOM_STEP = 2;
const PAN_STEP = 0.25;
/** The share of the width that is fetched beyond each edge, so that a pan has something to show at once. */
const MARGIN = 0.25;
/** A gesture is drawn from the data at hand, and finer data are asked for at most this often. */
const REFINE_EVERY_MS = 60;

export function isZoomable(days: number): boolean {
  return days > 2 * LEAST_WIDTH;
}

/** Finer windows of the same learners as `of`. */
interface Detail extends Span {
  readonly of: readonly Run[];
  readonly firstRevision: number;
  readonly runs: readonly Run[];
}

/** The days that all the charts show. */
export class Zoom {
  /** In fractions of days, so that the small turns of a trackpad add up. Like the day, it outlasts edits. */
  private readonly wanted: Signal<Span | null>;
  private readonly days = computed(() => this.frame.value?.overview.days);
  private readonly whole = computed(() => this.frame.value?.runs);
  private readonly detail = signal<Detail | null>(null);
  private refining = false;

  /** Null for the whole run. */
  readonly span = computed((): Span | null => {
    const [wanted, days] = [this.wanted.value, this.days.value];
    const span = wanted && days ? fitted(wanted, days) : wanted;
    return span && { from: Math.round(span.from), to: Math.round(span.to) };
  });

  /** The finest data at hand for the span; undefined where those of the whole run are. */
  readonly runs = computed((): readonly Run[] | undefined => {
    const [span, detail, whole] = [this.span.value, this.detail.value, this.whole.value];
    if (!span || !detail || !whole) return undefined;
    const covered = Math.min(span.to, detail.to) - Math.max(span.from, detail.from);
    const current = detail.of === whole || continues(detail, whole, this.frame.peek() as Frame);
    return current && covered >= 0.7 * (span.to - span.from) ? detail.runs : undefined;
  });

  constructor(
    private readonly source: Pick<TraceSource, "window">,
    private readonly frame: ReadonlySignal<Frame | null>,
    restored: Span | null,
    fail: (error: unknown) => void,
  ) {
    this.wanted = signal(restored);
    effect(() => void (this.span.value && this.whole.value && this.refine().catch(fail)));
  }

  /** The number of days in sight. */
  get width(): number {
    const { from, to } = this.exact;
    return to - from + 1;
  }

  get closest(): boolean {
    return Math.round(this.width) <= LEAST_WIDTH + 1;
  }

  closer(): void {
    this.scale(1 / ZOOM_STEP);
  }

  farther(): void {
    this.scale(ZOOM_STEP);
  }

  earlier(): void {
    this.pan(-PAN_STEP);
  }

  later(): void {
    this.pan(PAN_STEP);
  }

  reset(): void {
    this.wanted.value = null;
  }

  /** The day `about` stays where it is: by default today, or the middle if today is out of sight. */
  scale(factor: number, about?: number): void {
    const { from, to } = this.exact;
    const today = this.frame.peek()?.day ?? from;
    const pivot = about ?? (today >= from && today <= to ? today : (from + to) / 2);
    const allowed = Math.max(factor, LEAST_WIDTH / (to - from));
    this.show({ from: pivot - (pivot - from) * allowed, to: pivot + (to - pivot) * allowed });
  }

  /** By a share of the width. */
  pan(share: number): void {
    const { from, to } = this.exact;
    const days = share * (to - from);
    this.show({ from: from + days, to: to + days });
  }

  /** The day may be one that an edit is about to add. */
  bringIntoSight(day: number): void {
    const span = this.span.peek();
    if (!span || (day >= span.from && day <= span.to)) return;
    const half = (span.to - span.from) / 2;
    this.wanted.value = { from: day - half, to: day + half };
  }

  private get exact(): Span {
    const [wanted, days = 1] = [this.wanted.peek(), this.days.peek()];
    return (wanted && fitted(wanted, days)) ?? { from: 1, to: days };
  }

  private show(span: Span): void {
    this.wanted.value = fitted(span, this.days.peek() ?? 1);
  }

  /** One request at a time, always for the newest span. */
  private async refine(): Promise<void> {
    if (this.refining) return;
    this.refining = true;
    try {
      let done: { span: Span; of: readonly Run[] } | undefined;
      for (;;) {
        const [span, frame] = [this.span.peek(), this.frame.peek()];
        if (!span || !frame || (span === done?.span && frame.runs === done.of)) return;
        done = { span, of: frame.runs };
        if (this.suffices(span, frame.runs)) continue;
        const rested = new Promise((resume) => setTimeout(resume, REFINE_EVERY_MS));
        await this.fetch(span, frame);
        await rested;
      }
    } finally {
      this.refining = false;
    }
  }

  private suffices(span: Span, whole: readonly Run[]): boolean {
    const detail = this.detail.peek();
    const daily = ({ window: { from, ends } }: Run): boolean => ends.at(-1) === from + ends.length - 1;
    if (whole.every(daily) || span.from > whole[0].learner.through) return true;
    if (detail?.of !== whole || detail.from > span.from || detail.to < span.to) return false;
    return detail.runs.every(daily) || detail.to - detail.from <= (1 + 3 * MARGIN) * (span.to - span.from);
  }

  private async fetch(span: Span, frame: Frame): Promise<void> {
    const margin = Math.ceil(MARGIN * (span.to - span.from));
    const wider = { from: span.from - margin, to: span.to + margin };
    const runs = await Promise.all(
      frame.runs.map(async (run) => {
        const window = await windowOf(this.source, frame, run.index, wider);
        return window && { ...run, window };
      }),
    );
    if (runs.every((run) => run !== null))
      this.detail.value = { ...wider, of: frame.runs, firstRevision: frame.firstRevision, runs };
  }
}

/** Within the run, at the same width; null if that leaves nothing out. */
function fitted({ from, to }: Span, days: number): Span | null {
  const width = to - from;
  if (!isZoomable(days) || width >= days - 1.5) return null;
  const start = clamp(from, 1, days - width);
  return { from: start, to: start + width };
}

/**
 * While a run streams in, the detail of its last revision stands until the next comes, so the charts do not flicker.
 */
function continues(detail: Detail, whole: readonly Run[], { firstRevision }: Frame): boolean {
  return (
    detail.firstRevision === firstRevision &&
    detail.runs.length === whole.length &&
    detail.runs.every(({ index }, place) => index === whole[place].index)
  );
}
