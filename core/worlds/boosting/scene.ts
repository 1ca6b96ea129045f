// The picture of one round: the examples, the stump and, for one or two features, the vote's regions.
import { isUndecided } from "../../learners/adaboost";
import type { BoostingScene } from "../../trace/scene";
import { finite } from "../../trace/tolerance";
import type { Stump, Stumps } from "./stumps";

const MOST_POINTS = 2000;
const MOST_CUTS = 512;

/** The combined vote. It is a sum of one step function for each feature, so it needs no list of rounds. */
export class Vote {
  total = 0;
  /** `[feature * examples + cut]`: Σ a·sign over the stumps that cut there. */
  readonly steps: Float64Array;

  constructor(private readonly stumps: Stumps) {
    this.steps = new Float64Array(stumps.orders.length * stumps.examples.labels.length);
  }

  add({ feature, cut, sign }: Stump, alpha: number): void {
    this.steps[feature * this.stumps.examples.labels.length + cut] += alpha * sign;
    this.total += alpha;
  }

  /** One feature's part of the vote, at each place in its order. */
  along(feature: number): Float64Array {
    const { length } = this.stumps.examples.labels;
    const steps = this.steps.subarray(feature * length, (feature + 1) * length);
    let vote = -steps.reduce((sum, step) => sum + step, 0);
    return steps.map((step) => {
      vote += 2 * step;
      return vote;
    });
  }

  signOf(vote: number): number {
    return isUndecided(vote, this.total) ? 0 : Math.sign(vote);
  }
}

export function boostingScene(
  stumps: Stumps,
  stump: Stump,
  vote: Vote,
  shares: Float64Array,
  right: Float64Array,
): BoostingScene {
  const { features, labels } = stumps.examples;
  const parts = features.map((_, feature) => vote.along(feature));
  const votes = new Float64Array(labels.length);
  for (const [feature, order] of stumps.orders.entries()) {
    for (let place = 0; place < order.length; place++) votes[order[place]] += parts[feature][place];
  }
  // The heaviest examples are the story, and an even sample of the rest shows the shape of the data.
  const byWeight = [...labels.keys()].sort((a, b) => shares[b] - shares[a]);
  const stride = Math.ceil((2 * labels.length) / MOST_POINTS);
  const shown = byWeight.filter(
    (example, rank) => labels.length <= MOST_POINTS || rank < MOST_POINTS / 2 || example % stride === 0,
  );
  const axes =
    features.length > 2 ? [stump.feature, stump.feature === 0 ? 1 : 0].sort((a, b) => a - b) : [...features.keys()];

  const cuts = parts
    .slice(0, 2)
    .map((part) => [...part.keys()].filter((place) => place === 0 || part[place] !== part[place - 1]));
  const drawn = features.length <= 2 && cuts.every((each) => each.length <= MOST_CUTS);
  const [across, up = [0]] = cuts;
  return {
    kind: "boosting",
    axes: axes.map((feature) => features[feature]),
    examples: labels.length,
    points: shown.map((example) => ({
      example,
      at: axes.map((feature) => stumps.valueAt(example, feature)),
      label: labels[example],
      share: shares[example],
      stumpWrong: right[example] === 0,
      voteWrong: vote.signOf(votes[example]) !== labels[example],
    })),
    stump: {
      axis: axes.indexOf(stump.feature),
      threshold: finite(stumps.threshold(stump.feature, stump.cut)),
      sign: stump.sign,
    },
    regions: drawn
      ? {
          thresholds: cuts.map((each, feature) => each.slice(1).map((cut) => stumps.threshold(feature, cut))),
          signs: up.map((y) => across.map((x) => vote.signOf(parts[0][x] + (parts[1]?.[y] ?? 0)))),
        }
      : null,
  };
}
