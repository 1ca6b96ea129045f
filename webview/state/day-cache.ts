import type { Answer, DayRecord, DaysQuery, TraceSource } from "../../core/trace/source";

const PAGE_DAYS = 16;
const MAX_PAGES = 64;

/** One learner's days in one revision, fetched by the page. */
export class DayCache {
  /** By page from 0, the least recently used first. */
  private readonly pages = new Map<number, Promise<Answer<DayRecord[]>>>();

  constructor(
    private readonly source: Pick<TraceSource, "days">,
    private readonly query: Omit<DaysQuery, "from" | "to">,
    private readonly through: number,
  ) {}

  /** The played days within `reach` of `day`. What is missing takes one query, since each query replays the run. */
  async around(day: number, reach: number): Promise<Answer<DayRecord[]>> {
    const first = pageOf(Math.max(1, day - reach));
    const last = pageOf(Math.min(this.through, day + reach));
    const wanted = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    const missing = wanted.filter((page) => !this.pages.has(page));
    if (missing.length > 0) this.fetch(missing);
    const pages = await Promise.all(wanted.map((page) => this.use(page)));
    this.trim();
    if (!pages.every((page) => page !== null)) return null;
    return pages.flat().filter((record) => Math.abs(record.day - day) <= reach);
  }

  private fetch(pages: readonly number[]): void {
    const from = pages[0] * PAGE_DAYS + 1;
    const to = Math.min(this.through, (pages[pages.length - 1] + 1) * PAGE_DAYS);
    const answer = this.source.days({ ...this.query, from, to });
    for (const page of pages) {
      this.pages.set(
        page,
        answer.then((records) => records?.filter(({ day }) => pageOf(day) === page) ?? null),
      );
    }
  }

  private use(page: number): Promise<Answer<DayRecord[]>> {
    const records = this.pages.get(page) as Promise<Answer<DayRecord[]>>;
    this.pages.delete(page);
    this.pages.set(page, records);
    return records;
  }

  private trim(): void {
    for (const page of [...this.pages.keys()].slice(0, -MAX_PAGES)) this.pages.delete(page);
  }
}

function pageOf(day: number): number {
  return Math.floor((day - 1) / PAGE_DAYS);
}
