// Faults in which costs reach the weights.
import * as feeds from "./feeds";
import { doubling, survivors } from "./memories";
import { accuse, type Suspect, when } from "./suspect";
import type { Target } from "./target";

export function neverUpdates({ recipe, votes }: Target): Suspect {
  return accuse(
    { ...recipe, feed: feeds.never },
    "never-updates",
    "never updating",
    `This is ${votes ? "a plain majority" : "the average"}: its weights never change, so it goes on trusting ` +
      "experts who are always wrong. Lower each expert's weight by its cost, and check that the change is kept.",
  );
}

export function wrongSign({ recipe, like }: Target): Suspect {
  return accuse(
    { ...recipe, rate: -recipe.rate },
    "wrong-sign",
    "the wrong sign",
    like?.type === "halving"
      ? "It strikes off the experts who were right. Strike off those who were wrong."
      : "It has the wrong sign: the more an expert costs, the greater its share. A cost must lower the weight.",
  );
}

/** Each takes the reference's rate, or a fitted one. */
export function feedFaults({ recipe, setting, forecasts, like }: Target): Suspect[] {
  const fed = (makers: readonly feeds.FeedMaker[], fault: string, name: string, message: string): Suspect[] =>
    makers.map((feed) => accuse({ ...recipe, feed }, fault, name, message));
  const scored = setting.kind !== "costs";
  const halving = like?.type === "halving";
  return [
    ...fed(
      forecasts && setting.kind === "rain" ? [[0], [1], [], [0, 1]].map(feeds.onMistakes) : [],
      "updates-on-mistakes",
      "updating only after its own mistakes",
      "It updates only after its own mistakes. Charge the experts on every day, even when the learner was right.",
    ),
    ...fed(
      scored ? [undefined, 0, 1].map(feeds.early) : [],
      "updates-before-predicting",
      "updating before predicting",
      "It updates before it predicts, and so scores today's forecasts against yesterday's outcome. " +
        "Change the weights in update(), with the forecasts and the outcome of the same day.",
    ),
    ...fed(
      [feeds.late],
      "updates-late",
      "updating a day late",
      "Its weights are a day behind: yesterday's costs are not in them yet. Form the weights after adding the costs.",
    ),
    ...fed(
      halving ? [] : [feeds.latestOnly],
      "forgets",
      "keeping only yesterday's costs",
      "Its weights reflect yesterday's costs alone. Add each day's cost to the total, or multiply the old weight.",
    ),
    ...fed(
      halving ? [] : [feeds.runningTotals],
      "totals-in-place",
      "charging the totals again each day",
      "Each day it multiplies the old weights by the factor for the total cost, so that old costs count again " +
        "and again. Multiply by the factor for today's cost, or form the weights afresh from the totals.",
    ),
    ...fed(
      scored && !setting.votes ? [feeds.otherLoss] : [],
      "wrong-loss",
      "the other loss",
      `It charges the experts ${setting.loss === "square" ? "absolute" : "square"} loss, but this scenario has ${setting.loss} loss.`,
    ),
    ...fed(
      scored && !setting.votes ? [feeds.awakeOnly] : [],
      "sleepers-uncharged",
      "charging sleepers nothing",
      "It charges a sleeping expert nothing, so that sleeping gains weight. Charge a sleeper the learner's own loss.",
    ),
  ];
}

/** Weights that should start again, and do not. */
export function restartFaults({ recipe, hedges, like }: Target): Suspect[] {
  return [
    ...when(
      like?.type === "halving",
      accuse(
        { ...recipe, memory: survivors(false) },
        "never-reinstates",
        "never reinstating",
        "Once every expert has been wrong, it has nobody left. When a day leaves nobody, reinstate them all.",
      ),
    ),
    ...when(
      recipe.memory === hedges.doubling.memory,
      accuse(
        { ...recipe, memory: doubling(false) },
        "never-resets",
        "doubling without a fresh start",
        "Its rate changes with each epoch, but its totals run on. Set them to 0 on days 2, 4, 8, …",
      ),
    ),
  ];
}
