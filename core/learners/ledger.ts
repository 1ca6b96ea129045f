import type { Round, World } from "../worlds/world";

/** Totals closer than this, relative to their size, differ by rounding noise alone. */
const NOISE = 1e-12;

/** The running totals of one run, which learners, bounds and claims all read. */
export class Ledger {
  /** Days played. */
  day = 0;
  /** What the learner has paid. */
  cost = 0;
  /** The same with each draw replaced by its mean, which is what the theorems cover. Without draws it is `cost`. */
  expected = 0;
  /** The least total, among the experts who have been awake. */
  best = 0;
  /** An expert with that total. It keeps the lead on a tie. */
  leader = 0;
  readonly totals: Float64Array;
  /** Empty where no cost is negative. */
  private readonly absolutes: Float64Array;
  private readonly wakesOn: Int32Array | undefined;

  constructor({ setting, wakesOn }: Pick<World, "setting" | "wakesOn">) {
    this.totals = new Float64Array(setting.experts);
    this.absolutes = new Float64Array(setting.low < 0 ? setting.experts : 0);
    this.wakesOn = wakesOn;
  }

  get regret(): number {
    return this.over(this.cost);
  }

  /** How far a total is over the best expert's. */
  over(total: number): number {
    const regret = total - this.best;
    return Math.abs(regret) <= NOISE * Math.abs(this.best) ? 0 : regret;
  }

  /** Σ|ℓ| of one expert. */
  absolute(expert: number): number {
    return this.absolutes.length > 0 ? this.absolutes[expert] : this.totals[expert];
  }

  charge({ paid, expected, costs }: Round): void {
    const { totals, absolutes, wakesOn } = this;
    const day = ++this.day;
    this.cost += paid;
    this.expected += expected;
    let best = Infinity;
    let first = 0;
    for (let i = 0; i < totals.length; i++) {
      const total = totals[i] + costs[i];
      totals[i] = total;
      if (total < best && (wakesOn === undefined || wakesOn[i] <= day)) {
        best = total;
        first = i;
      }
    }
    for (let i = 0; i < absolutes.length; i++) absolutes[i] += Math.abs(costs[i]);
    this.best = best;
    if (day === 1 || totals[this.leader] - best > NOISE * Math.abs(best)) this.leader = first;
  }
}
