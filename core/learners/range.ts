import { formatInterval } from "../text/numbers";
import type { Round, Setting } from "../worlds/world";
import type { Inference } from "./learner";

/** The range of costs, and how formulas mention it: those written for [0, 1] gain its width B. */
export class Range {
  readonly low: number;
  readonly high: number;
  readonly width: number;
  readonly unit: boolean;
  /** TeX factors, empty where the width is 1. */
  readonly texWidth: string;
  readonly texWidthSquared: string;
  readonly interval: string;
  /** Such as "Costs lie in [0, 1]." */
  readonly assumption: string;
  /** Why a bound that is written for [0, 1] alone says nothing here. */
  readonly outsideUnit: string | undefined;

  constructor({ low, high }: Setting) {
    this.low = low;
    this.high = high;
    this.width = high - low;
    this.unit = low === 0 && high === 1;
    this.texWidth = this.width === 1 ? "" : "B\\,";
    this.texWidthSquared = this.width === 1 ? "" : "B^2\\,";
    this.interval = formatInterval(low, high);
    this.assumption = `Costs lie in ${this.interval}${this.unit ? "" : ", which is [a, a + B]"}.`;
    this.outsideUnit =
      low >= 0 && high <= 1 ? undefined : `This form is for costs in [0, 1], and these lie in ${this.interval}.`;
  }

  /** TeX for a sum of terms times the width. */
  scaledTex(terms: string): string {
    return this.width === 1 ? terms : `B \\left(${terms}\\right)`;
  }

  /**
   * ln of the most by which one exponential weight gains on another overnight: by a day's costs, and by a new rate on
   * all.
   */
  driftOn(day: number, rateBefore: number, rate: number): number {
    return this.width * (rateBefore + Math.abs(rate - rateBefore) * day);
  }
}

/** Carries a theorem about h = p·ℓ over to the loss of a mixed forecast, where the two can differ. */
export function convexity(setting: Setting, round: Round): Inference[] {
  if (setting.kind === "costs" || round.chosen >= 0 || (setting.votes && setting.loss === "absolute")) return [];
  const says = "A mixed forecast loses no more than the same mix of losses";
  return [{ says, formula: "\\mathrm{paid} \\le h_t = p_t \\cdot \\ell_t", sides: [round.expected, round.mixed] }];
}
