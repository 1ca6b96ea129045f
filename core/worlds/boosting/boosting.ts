// Boosting on the day loop: the experts are the examples, and the world answers their weights with a stump.
import type { Learner } from "../../learners/learner";
import { type Path, reject } from "../../scenario/problem";
import type { BoostingSpec, ScenarioSpec } from "../../scenario/schema";
import { counted, formatCount, formatNumber, formatShare } from "../../text/numbers";
import { costSetting } from "../setting";
import { settleDays } from "../size";
import { Support } from "../support";
import type { Encounter, World } from "../world";
import { boostingScene, Vote } from "./scene";
import { type Examples, Stump, Stumps, TIE } from "./stumps";

export const ROUNDS_BY_DEFAULT = 50;
const POINTS = ["boosting", "points"];

export function boostingWorld(spec: ScenarioSpec, examples: Examples, path: Path): World {
  const experts = examples.labels.length;
  const days = settleDays({ ...spec, days: spec.days ?? ROUNDS_BY_DEFAULT }, [], experts, path);
  const stumps = new Stumps(examples);
  return {
    setting: costSetting({ days, experts }, Support.of([0, 1]), { range: undefined, path }),
    names: Array.from({ length: experts }, (_, example) => `Example ${example + 1}`),
    description: `decision stumps on ${counted(examples.features.length, "feature")}`,
    adaptive: true,
    boosting: true,
    meet: ({ learner }) => meetBooster(stumps, learner),
  };
}

export function writtenExamples({ points, labels, features }: BoostingSpec): Examples {
  const width = points[0].length;
  const odd = points.findIndex((point) => point.length !== width);
  if (odd >= 0)
    reject(
      [...POINTS, odd],
      `This point has ${counted(points[odd].length, "feature")}, but the first has ${width}. Make them agree.`,
    );
  if (labels.length !== points.length) {
    reject(
      ["boosting", "labels"],
      `There are ${counted(labels.length, "label")} for ${counted(points.length, "point")}. Give one for each.`,
    );
  }
  if (features && features.length !== width) {
    reject(
      ["boosting", "features"],
      `This gives ${counted(features.length, "name")}, but a point has ${counted(width, "feature")}. Give one for each.`,
    );
  }
  const negative = labels.includes(0) ? 0 : -1;
  const stray = labels.findIndex((label) => label !== 1 && label !== negative);
  if (stray >= 0) reject(["boosting", "labels", stray], "Labels are +1 and −1, or else 1 and 0. Correct this one.");
  return {
    values: Float64Array.from(points.flat()),
    labels: Float64Array.from(labels, (label) => (label === 1 ? 1 : -1)),
    features: features ?? points[0].map((_, feature) => `x${feature + 1}`),
  };
}

function meetBooster(stumps: Stumps, learner: Learner): Encounter {
  const [today, next] = [new Stump(), new Stump()];
  const vote = new Vote(stumps);
  const state = { perfect: 0 };
  // A round ahead, since a round on which no stump beats a coin is not played.
  stumps.choose(learner.weights, next);
  return {
    state: [today, next, vote, state],
    advise() {},
    reveal({ costs }) {
      Object.assign(today, next);
      stumps.mark(today, costs);
    },
    settled({ costs }) {
      vote.add(today, learner.parameters.alpha);
      // By counting, since a weighted error can be 0 through underflow alone.
      state.perfect = Number(!costs.includes(0));
      stumps.choose(learner.weights, next);
    },
    over() {
      if (state.perfect) return "This stump gets every example right, so it decides alone and boosting stops.";
      return next.error >= 0.5 - TIE
        ? "No stump does better than a coin on the weights as they now stand, so boosting stops."
        : undefined;
    },
    tell({ costs }) {
      const [above, below] = today.sign > 0 ? ["+1", "−1"] : ["−1", "+1"];
      const rule = `${above} if ${stumps.examples.features[today.feature]} > ${stumps.thresholdText(today)}, else ${below}`;
      const wrong = costs.length - costs.reduce((sum, right) => sum + right, 0);
      const { alpha, epsilon } = learner.parameters;
      const verdict =
        `. It is wrong on ${formatCount(wrong)} of ${counted(costs.length, "example")}, with ${formatShare(epsilon)} ` +
        `of the weight, and gets a vote of ${formatNumber(alpha)}. Weights are multiplied by ` +
        `${formatNumber(Math.exp(alpha))} where it is wrong, and divided by that where it is right.`;
      return [
        { text: "The best stump says " },
        { text: today.cut === 0 ? `${above} for all` : rule, strong: true },
        { text: state.perfect ? "." : verdict },
      ];
    },
    scene: ({ costs }, shares) => boostingScene(stumps, today, vote, shares, costs),
  };
}
