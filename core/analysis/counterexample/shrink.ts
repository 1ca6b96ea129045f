// Makes a failing run shorter, narrower and plainer. Every step is run again, since a tuned rate and the claims
// change with the number of days and experts.
import type { Arena, Row, Trial } from "./arena";

/** Places tried for each size of change, so that a long run is not gone through day by day. */
const MOST_PLACES = 24;

/** Gives the day on which the trial fails in the same way, if it does. */
type FailsOn = (trial: Trial) => Promise<number | undefined>;

export class Shrinker {
  private changed = false;

  constructor(
    /** The plainest so far, which stays valid if `failsOn` throws. */
    public trial: Trial,
    private day: number,
    private readonly arena: Arena,
    private readonly failsOn: FailsOn,
  ) {}

  async shrink(): Promise<void> {
    do {
      this.changed = false;
      await this.dropDays();
      await this.dropExperts();
      await this.roundValues();
    } while (this.changed);
    await this.tidy();
    await this.dropDays();
    await this.tidy();
  }

  private async offer(trial: Trial): Promise<boolean> {
    if (trial.length === 0 || sameTrial(trial, this.trial)) return false;
    const day = await this.failsOn(trial);
    if (day === undefined) return false;
    [this.trial, this.day, this.changed] = [trial, day, true];
    return true;
  }

  private async dropDays(): Promise<void> {
    await this.offer(this.trial.slice(0, this.day));
    // Two days of every four keeps the proportions of the phases, and whatever alternates within them.
    while (await this.offer(this.trial.filter((_, index) => index % 4 < 2)));
    await this.dropStretches(
      () => this.trial.length,
      (from, size) => this.trial.toSpliced(from, size),
    );
  }

  /** Two are kept, since with one there is nothing to learn. */
  private async dropExperts(): Promise<void> {
    if (this.arena.keepsPanel) return;
    const first = Number(this.arena.hasWeather);
    const experts = (): number => this.trial[0].length - first;
    await this.dropStretches(experts, (from, size) =>
      experts() - size < 2 ? [] : this.trial.map((row) => row.toSpliced(first + from, size)),
    );
  }

  private async dropStretches(count: () => number, without: (from: number, size: number) => Trial): Promise<void> {
    for (let size = 2 ** Math.floor(Math.log2(count())); size >= 1; size /= 2) {
      const stride = Math.max(size, Math.ceil(count() / MOST_PLACES));
      for (let from = count() - size; from > -stride; from -= stride) {
        const start = Math.max(0, from);
        while (start + size <= count() && (await this.offer(without(start, size))));
      }
    }
  }

  private async roundValues(): Promise<void> {
    const { levels } = this.arena;
    const round = (value: number): number =>
      levels.reduce((best, level) => (Math.abs(level - value) < Math.abs(best - value) ? level : best));
    if (await this.offer(this.trial.map((row) => row.map(round)))) return;
    for (let column = 0; column < Math.min(MOST_PLACES, this.trial[0].length); column++) {
      await this.offer(this.trial.map((row) => row.with(column, round(row[column]))));
    }
    for (let index = 0; index < Math.min(MOST_PLACES, this.trial.length); index++) {
      await this.offer(this.trial.with(index, this.trial[index].map(round)));
    }
  }

  /** The first expert always says rain, and like days come together or, failing that, take turns. */
  private async tidy(): Promise<void> {
    const mirrored = (row: Row): Row => row.map((value) => Number((1 - value).toFixed(12)));
    if (this.arena.hasWeather) await this.offer(this.trial.map((row) => (row[1] < 0.5 ? mirrored(row) : row)));
    const alike = new Map<string, Row[]>();
    for (const row of this.trial) alike.get(String(row))?.push(row) ?? alike.set(String(row), [row]);
    const groups = [...alike.values()];
    const together = groups.flat();
    if (sameTrial(together, this.trial) || (await this.offer(together))) return;
    await this.offer(this.trial.flatMap((_, turn) => groups.flatMap((group) => group.slice(turn, turn + 1))));
  }
}

function sameTrial(left: Trial, right: Trial): boolean {
  return left.length === right.length && left.every((row, i) => row === right[i] || String(row) === String(right[i]));
}
