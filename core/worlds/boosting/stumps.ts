// The weak learner: the decision stump with the least weighted error.
import type { Weights } from "../../learners/weights";
import { formatDigits } from "../../text/numbers";

/** Errors closer than this tie, and then the lowest feature, the lowest threshold and the sign +1 win. */
export const TIE = 1e-12;

export interface Examples {
  /** `[example * features.length + feature]`. */
  readonly values: Float64Array;
  readonly features: readonly string[];
  /** +1 or −1. */
  readonly labels: Float64Array;
}

/** It says `sign` for the examples from place `cut` on, in the feature's order, and the opposite for those before. */
export class Stump {
  feature = 0;
  cut = 0;
  sign = 1;
  error = 0;
}

export class Stumps {
  /** For each feature, the examples in rising order. */
  readonly orders: readonly Int32Array[];

  constructor(readonly examples: Examples) {
    this.orders = examples.features.map((_, feature) =>
      Int32Array.from(examples.labels.keys()).sort((a, b) => this.valueAt(a, feature) - this.valueAt(b, feature)),
    );
  }

  valueAt(example: number, feature: number): number {
    return this.examples.values[example * this.examples.features.length + feature];
  }

  /** Midway between the values either side of the cut; −∞ for a stump that says the same of all. */
  threshold(feature: number, cut: number): number {
    const order = this.orders[feature];
    return cut === 0 ? -Infinity : (this.valueAt(order[cut - 1], feature) + this.valueAt(order[cut], feature)) / 2;
  }

  /** With as many digits as it takes to part the examples as the stump does. */
  thresholdText({ feature, cut }: Stump): string {
    const threshold = this.threshold(feature, cut);
    if (cut === 0) return formatDigits(threshold);
    const [below, above] = [cut - 1, cut].map((place) => this.valueAt(this.orders[feature][place], feature));
    const rounded = (digits: number): number => Number(threshold.toPrecision(digits));
    let digits = 6;
    while (digits < 17 && !(below < rounded(digits) && rounded(digits) < above)) digits++;
    return formatDigits(threshold, digits);
  }

  choose(weights: Weights, stump: Stump): void {
    this.sweep(weights, -1, stump);
    this.sweep(weights, stump.error + TIE, stump);
  }

  /** Sets 1 for each example that the stump gets right, and 0 for the rest. */
  mark({ feature, cut, sign }: Stump, right: Float64Array): void {
    const order = this.orders[feature];
    for (let place = 0; place < order.length; place++) {
      right[order[place]] = Number((place < cut ? -sign : sign) === this.examples.labels[order[place]]);
    }
  }

  /** Leaves in `stump` the first whose error is at most `enough` or, failing that, the best. */
  private sweep({ relative, sum }: Weights, enough: number, stump: Stump): void {
    const { labels } = this.examples;
    let negatives = 0;
    for (let i = 0; i < labels.length; i++) if (labels[i] < 0) negatives += relative[i];
    stump.error = Infinity;
    for (const [feature, order] of this.orders.entries()) {
      let wrong = negatives;
      for (let cut = 0; cut < order.length; wrong += labels[order[cut]] * relative[order[cut]], cut++) {
        if (cut > 0 && this.valueAt(order[cut - 1], feature) === this.valueAt(order[cut], feature)) continue;
        const sign = wrong / sum <= Math.max(0.5, enough) ? 1 : -1;
        const error = sign > 0 ? wrong / sum : 1 - wrong / sum;
        if (error >= stump.error) continue;
        stump.feature = feature;
        stump.cut = cut;
        stump.sign = sign;
        stump.error = error;
        if (error <= enough) return;
      }
    }
  }
}
