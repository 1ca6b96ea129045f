import type { Round, Setting } from "../worlds/world";

export type Ties = "first" | "last" | "even";

/** The experts' totals, compared so that 0.1 + 0.2 ties with 0.3 whatever the order of adding. */
export class Standings {
  /** Each total is `sums` plus `lost`, which is what rounding took from the sum. */
  private readonly sums: Float64Array;
  private readonly lost: Float64Array;
  /** How far a total can be from that of the decimals written. Each has its own, so one wild expert blurs no other. */
  private readonly noise: Float64Array;

  constructor(private readonly setting: Setting) {
    this.sums = new Float64Array(setting.experts);
    this.lost = new Float64Array(setting.experts);
    this.noise = new Float64Array(setting.experts);
  }

  add(round: Round): void {
    const { sums, lost, noise } = this;
    const { source, offset } = round;
    const given = this.setting.kind === "costs";
    for (let i = 0; i < sums.length; i++) {
      const cost = source[offset + i];
      const before = sums[i];
      const sum = before + cost;
      const added = sum - before;
      lost[i] += before - (sum - added) + (cost - added);
      sums[i] = sum;
      if (given) noise[i] += Number.EPSILON * Math.abs(cost);
    }
    if (!given) this.addNoise(round);
  }

  below(expert: number, other: number): boolean {
    const { sums, lost, noise } = this;
    return sums[other] - sums[expert] + (lost[other] - lost[expert]) > noise[expert] + noise[other];
  }

  /** Sets 1 for those whom the rule follows and 0 for the rest, and gives how many. With `advice`, of those awake. */
  follow(ties: Ties, out: Float64Array, advice?: Float64Array, leader = this.leader(advice)): number {
    let [count, last] = [0, leader];
    out.fill(0);
    for (let i = leader; i < (ties === "first" ? leader + 1 : out.length); i++) {
      if (this.below(leader, i) || (advice && Number.isNaN(advice[i]))) continue;
      if (ties === "even") out[i] = 1;
      last = i;
      count++;
    }
    out[last] = 1;
    return ties === "even" ? count : 1;
  }

  /** The first with the least total; with `advice`, among those awake. */
  leader(advice?: Float64Array): number {
    let leader = -1;
    for (let i = 0; i < this.sums.length; i++) {
      if ((leader < 0 || this.below(i, leader)) && !(advice && Number.isNaN(advice[i]))) leader = i;
    }
    return leader;
  }

  /** A difference carries the noise of its terms, and a square multiplies that noise by twice the difference. */
  private addNoise({ advice, forecast, outcome }: Round): void {
    const { noise } = this;
    const square = this.setting.loss === "square";
    for (let i = 0; i < noise.length; i++) {
      const said = Number.isNaN(advice[i]) ? forecast : advice[i];
      const each = 2 * Number.EPSILON * (Math.abs(said) + Math.abs(outcome));
      noise[i] += square ? 2 * Math.abs(said - outcome) * each : each;
    }
  }
}
