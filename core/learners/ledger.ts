import type { Round, Setting, World } from "../worlds/world";
import { excessOver } from "./excess";
import type { Learner } from "./learner";
import { Tally } from "./tally";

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
  /** Each expert's Σ|ℓ|: the very same array where no cost is negative. */
  readonly absolutes: Float64Array;
  private readonly setting: Setting;
  private readonly wakesOn: Int32Array | undefined;
  private readonly allAwakeOn: number;
  private readonly tally: Tally;

  constructor({ setting, wakesOn }: Pick<World, "setting" | "wakesOn">) {
    this.totals = new Float64Array(setting.experts);
    this.absolutes = setting.low < 0 ? new Float64Array(setting.experts) : this.totals;
    this.tally = new Tally(this.totals, setting.zeroOne);
    this.setting = setting;
    this.wakesOn = wakesOn;
    this.allAwakeOn = wakesOn?.reduce((latest, day) => Math.max(latest, day)) ?? 1;
  }

  get regret(): number {
    return this.over(this.cost);
  }

  /** How far a total is over the best expert's. */
  over(total: number): number {
    return excessOver(total, this.best, this.day, this.setting);
  }

  /** Adds the experts' costs, and finds what the theorems need of them under the learner's weights for everyone. */
  enter(round: Round, { weights, decaying }: Learner): void {
    const { totals, absolutes, tally } = this;
    const day = ++this.day;
    tally.add(round, this.leader, weights, decaying?.decayToday());
    if (absolutes !== totals) {
      const { source, offset } = round;
      for (let i = 0; i < absolutes.length; i++) absolutes[i] += Math.abs(source[offset + i]);
    }
    const first = tally.overtaken || day === 1 || day < this.allAwakeOn ? this.firstAwakeLeader() : this.leader;
    this.best = totals[first];
    if (day === 1 || (first !== this.leader && this.over(totals[this.leader]) > 0)) this.leader = first;
  }

  pay({ paid, expected }: Round): void {
    this.cost += paid;
    this.expected += expected;
  }

  private firstAwakeLeader(): number {
    const { totals, wakesOn, day } = this;
    let first = 0;
    let least = Infinity;
    for (let i = 0; i < totals.length; i++) {
      if (totals[i] >= least || (wakesOn !== undefined && wakesOn[i] > day)) continue;
      least = totals[i];
      first = i;
    }
    return first;
  }
}
