// The ways in which a learner, right or wrong, may turn weights into a forecast.
import { type Weights, weightedMean } from "../../learners/weights";

/** Where several answers would fit and `given` is one of them, that one is returned. */
export type Answer = (weights: Weights, advice: Float64Array, given: number) => number;

export const mean: Answer = (weights, advice) => weightedMean(advice, weights);

export const chanceOfDry: Answer = (weights, advice) => 1 - weightedMean(advice, weights);

/** Not divided by the total of the weights, which start at `first`. */
export function undivided(first: number): Answer {
  return (weights, advice) => first * Math.exp(weights.logTotal) * weightedMean(advice, weights);
}

export function vote(onTies: 0 | 1): Answer {
  return ({ relative, sum }, advice, given) => {
    let [rain, dry] = [0, 0];
    for (let i = 0; i < advice.length; i++) {
      if (Number.isNaN(advice[i])) continue;
      rain += relative[i] * advice[i];
      dry += relative[i] * (1 - advice[i]);
    }
    if (rain === dry) return onTies;
    // Rounding decides a vote this close, and each learner's falls its own way.
    if (Math.abs(rain - dry) < 1e-12 * sum && (given === 0 || given === 1)) return given;
    return Number(rain > dry);
  };
}

export const heaviestIndex: Answer = ({ relative }) => relative.indexOf(1);

export const heaviestForecast: Answer = ({ relative }, advice) => advice[relative.indexOf(1)];

export const anyIndex: Answer = (_weights, advice, given) => (given in advice ? given : Number.NaN);

export const anyForecast: Answer = (_weights, advice, given) => (advice.includes(given) ? given : Number.NaN);
