import { excessOver } from "../learners/excess";
import { lossOf, type Round, type Setting, type World } from "../worlds/world";

/** Regret with each day's costs replaced by their means under the world's own law, so that its luck drops out. */
export class PseudoRegret {
  /** The mean cost of the learner's plays, and the least of the experts' mean totals. */
  cost = 0;
  best = 0;
  private readonly totals: Float64Array;
  /** Today's mean cost of each expert. */
  readonly means: Float64Array;
  private readonly setting: Setting;
  /** The least mean, where the means never change. */
  private readonly steadyBest: number | undefined;

  constructor(private readonly world: World) {
    this.setting = world.setting;
    this.totals = new Float64Array(world.setting.experts);
    this.means = world.steadyMeans?.slice() ?? new Float64Array(world.setting.experts);
    this.steadyBest = world.steadyMeans?.reduce((least, mean) => Math.min(least, mean));
  }

  /** Fills `means`, and gives the mean cost of the learner's forecast or drawn expert; NaN if it mixed cost vectors. */
  open({ day, advice, forecast, chosen }: Round): number {
    const { means, world } = this;
    if (!world.chanceOfRain) {
      if (this.steadyBest === undefined) world.meanCosts?.(day, means);
      return chosen < 0 ? Number.NaN : means[chosen];
    }
    const rain = world.chanceOfRain(day);
    for (let i = 0; i < means.length; i++) means[i] = this.meanLoss(advice[i], rain);
    return this.meanLoss(forecast, rain);
  }

  charge(paid: number): void {
    const { totals, means } = this;
    this.cost += paid;
    if (this.steadyBest !== undefined) {
      this.best += this.steadyBest;
      return;
    }
    let best = Infinity;
    for (let i = 0; i < totals.length; i++) {
      totals[i] += means[i];
      if (totals[i] < best) best = totals[i];
    }
    this.best = best;
  }

  after(days: number): number {
    return excessOver(this.cost, this.best, days, this.setting);
  }

  private meanLoss(forecast: number, rain: number): number {
    const { loss } = this.setting;
    return rain * lossOf(loss, forecast, 1) + (1 - rain) * lossOf(loss, forecast, 0);
  }
}
