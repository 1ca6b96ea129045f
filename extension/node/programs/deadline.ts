/** One timer that is pushed back for every request, since making one a day would slow a long run. */
export class Deadline {
  private timer: NodeJS.Timeout | undefined;
  private seconds: number | null = null;
  private settings = 0;

  constructor(private readonly passed: () => void) {}

  /** Null is never. */
  set(seconds: number | null): void {
    this.settings++;
    if (seconds === this.seconds) {
      this.timer?.refresh();
      return;
    }
    clearTimeout(this.timer);
    this.seconds = seconds;
    this.timer = seconds === null ? undefined : setTimeout(() => this.expire(), seconds * 1000);
  }

  /** If it was this process that was busy, the reply is already waiting in the pipe: let it be read first. */
  private expire(): void {
    const settings = this.settings;
    setImmediate(() => settings === this.settings && this.passed());
  }
}
