// Which costs a learner, right or wrong, may charge its experts, and when.
import { lossOf, type Setting } from "../../worlds/world";
import type { Seen } from "./evidence";
import { add } from "./memories";

/** What is charged before the day's answer, and after its outcome. */
export interface Feed {
  before?(seen: Seen): Float64Array | undefined;
  after?(seen: Seen): Float64Array | undefined;
}

export type FeedMaker = (setting: Setting) => Feed;

export const daily: FeedMaker = () => ({ after: ({ costs }) => costs });

export const never: FeedMaker = () => ({});

/** Learners differ over whether a forecast of exactly ½ was a mistake: it is on the outcomes in `halfIsWrongOn`. */
export function onMistakes(halfIsWrongOn: readonly number[]): FeedMaker {
  return () => ({
    after: ({ played, outcome, costs }) =>
      (played === 0.5 ? halfIsWrongOn.includes(outcome) : Math.abs(played - outcome) > 0.5) ? costs : undefined,
  });
}

/** Today's forecasts are scored against yesterday's outcome, for which `first` stands in on day 1. */
export function early(first: number | undefined): FeedMaker {
  return ({ loss }) => {
    let last = first;
    return {
      before: ({ advice }) => advice.map((forecast) => (last === undefined ? 0 : lossOf(loss, forecast, last) || 0)),
      after({ outcome }) {
        last = outcome;
        return undefined;
      },
    };
  };
}

export const late: FeedMaker = () => {
  let waiting: Float64Array | undefined;
  return {
    after({ costs }) {
      const due = waiting;
      waiting = costs.slice();
      return due;
    },
  };
};

/** Each day's costs take the place of the day before's. */
export const latestOnly: FeedMaker = ({ experts }) => {
  const last = new Float64Array(experts);
  return {
    after({ costs }) {
      const change = costs.map((cost, i) => cost - last[i]);
      last.set(costs);
      return change;
    },
  };
};

export const runningTotals: FeedMaker = ({ experts }) => {
  const totals = new Float64Array(experts);
  return {
    after({ costs }) {
      add(totals, costs);
      return totals;
    },
  };
};

export const otherLoss: FeedMaker = ({ loss }) => ({
  after: ({ costs }) => costs.map((cost) => (loss === "square" ? Math.sqrt(cost) : cost * cost)),
});

export const awakeOnly: FeedMaker = () => ({
  after: ({ costs, advice }) => costs.map((cost, i) => (Number.isNaN(advice[i]) ? 0 : cost)),
});
