// Faults in how the weights become an answer.
import type { Ties } from "../../learners/standings";
import { formatNumber } from "../../text/numbers";
import { anyForecast, anyIndex, chanceOfDry, heaviestForecast, heaviestIndex, undivided, vote } from "./answers";
import { leaders } from "./memories";
import { accuse, type Suspect, when } from "./suspect";
import type { Target } from "./target";

/** Factors that learners often use. Votes alone cannot fix one. */
const BETAS = [0.5, 0.9, 0.75, 0.25, 0.1, 0.8, 0.7, 0.6, 0.95, 0.99, 1 / Math.E];
/** A statement that can be read straight off the answers needs few of them. */
const PLAIN = 4;
const HEDGE_BETS = "Weather can make such a learner wrong on every day";
const TIE_RULES: Record<Ties, string> = {
  first: "the first of those who are tied. Take the lowest index.",
  last: "the last of those who are tied. Take the highest index.",
  even: "all of those who are tied. Share the weight evenly among them.",
};

export function answerFaults(target: Target): Suspect[] {
  const { forecasts, votes, setting } = target;
  const rain = forecasts && setting.kind === "rain";
  return [
    ...when(rain, ...(votes ? wrongVotes(target) : commitments(target))),
    ...followers(target),
    // Under signs an answer is read as another number, and these two cannot be reproduced.
    ...when(forecasts && !setting.signs, ...indices(target)),
    ...when(forecasts && !votes, ...notNormalised(target)),
    ...when(
      rain && !votes,
      accuse(
        { ...target.recipe, answer: chanceOfDry },
        "chance-of-dry",
        "giving the chance of a dry day",
        setting.signs
          ? "Its forecasts have the wrong sign. Return the weighted mean of the forecasts itself."
          : "Its forecasts are the chance of a dry day. Return the chance of rain: the weighted mean of the forecasts.",
      ),
    ),
  ];
}

export function notNormalised({ recipe, setting }: Target): Suspect[] {
  return (setting.signs ? [] : [1, 1 / setting.experts]).map((first) =>
    accuse(
      { ...recipe, answer: undivided(first) },
      "not-normalised",
      "a weighted sum that is not normalised",
      `Its forecast is the sum of weight × forecast, with weights that start at ${first === 1 ? "1" : "1/n"}. ` +
        "Divide that sum by the total of today's weights.",
    ),
  );
}

/** Weighted majority with a fitted β where weights are shown, and otherwise with each of the usual ones. */
function majorities({ hedges, showsWeights }: Target, onTies: 0 | 1, tell: Suspect["tell"]): Suspect[] {
  const recipe = { ...hedges.tuned, answer: vote(onTies) };
  if (showsWeights) return [{ recipe, fit: 1, tell }];
  return BETAS.map((beta) => ({ recipe: { ...recipe, rate: -Math.log(beta) }, tell }));
}

function wrongVotes(target: Target): Suspect[] {
  const { recipe, like, showsWeights, algorithm, onTies } = target;
  const tie = accuse(
    { ...recipe, answer: vote(onTies === 1 ? 0 : 1) },
    "tie-rule",
    "the other tie rule",
    onTies === 1
      ? "It says dry when the vote is tied, and otherwise agrees with the reference. Ties say rain: compare with >=, not >."
      : "It says rain when the vote is tied, and otherwise agrees with the reference. Ties say dry: compare with >, not >=.",
  );
  const others = majorities(target, onTies, (rate) => ({
    fault: like?.type === "halving" ? "another-algorithm" : "wrong-rate",
    name: "weighted majority with another β",
    message:
      `This is weighted majority with ${showsWeights ? "" : "a factor such as "}β = ${formatNumber(Math.exp(-rate))}; ` +
      (like?.type === "halving" ? "halving drops a wrong expert altogether." : `the reference is ${algorithm}.`),
  }));
  return [{ ...tie, needs: 2 }, ...others];
}

function commitments(target: Target): Suspect[] {
  const { recipe, showsWeights } = target;
  const charge = (how: string) => () => ({
    fault: "commits",
    name: "weighted majority",
    message: `It commits to ${how}. ${HEDGE_BETS}: return the weighted mean of the forecasts itself.`,
  });
  const tell = charge(
    `${target.setting.signs ? "−1 or +1" : "0 or 1"}, whichever side is heavier, as weighted majority does`,
  );
  const voters = ([1, 0] as const).flatMap((onTies) => [
    { recipe: { ...recipe, answer: vote(onTies) }, tell },
    ...majorities(target, onTies, tell),
  ]);
  const drawn: Suspect = {
    recipe: { ...recipe, answer: anyForecast },
    needs: 8,
    tell: () => ({
      ...tell(),
      message:
        "Its weights are right, but each forecast is a single expert's. Return the weighted mean of the forecasts " +
        "or, to draw an expert, answer with choose().",
    }),
  };
  return [...voters.map((voter) => ({ ...voter, needs: PLAIN })), ...when(showsWeights, drawn)];
}

function followers({ recipe, hedges, like, votes, forecasts, showsWeights }: Target): Suspect[] {
  const following = (onTies: Ties) => ({ ...hedges.tuned, memory: leaders(onTies), rate: 1 });
  if (like?.type === "follow-the-leader") {
    const message = `It follows the leader, but not ${TIE_RULES[like.ties]}`;
    const others = (["first", "last", "even"] as const).filter((ties) => ties !== like.ties);
    return others.map((ties) => accuse(following(ties), "tie-rule", "another tie rule", message));
  }
  const mend = votes
    ? "Let every expert vote with its weight."
    : `${HEDGE_BETS}: spread the weight, by exp(−η × total).`;
  const follower = (each: Target["recipe"], what: string): Suspect =>
    accuse(each, "follow-the-leader", "follow the leader", `This is ${what}. ${mend}`);
  const copies = "follow the leader: it copies whoever has done best so far";
  return [
    follower(following("first"), copies),
    follower(following("last"), copies),
    follower(following("even"), "follow the leader, or a rate so large that only the leaders have any weight"),
    ...when(forecasts && showsWeights && votes, follower({ ...recipe, answer: heaviestForecast }, copies)),
  ];
}

function indices({ recipe, hedges, setting }: Target): Suspect[] {
  const charge = (answer: Target["recipe"], what: string): Suspect =>
    accuse(
      answer,
      "index-as-forecast",
      "returning an expert's index",
      `${what}. predict() returns a forecast, such as forecasts[i]; to answer with an expert, use choose().`,
    );
  const what = "Each answer is the index of the expert who leads";
  return [
    charge({ ...recipe, answer: heaviestIndex }, what),
    charge({ ...hedges.tuned, memory: leaders("first"), rate: 1, answer: heaviestIndex }, what),
    {
      ...charge(
        { ...recipe, answer: anyIndex },
        `Every answer is a whole number from 0 to ${setting.experts - 1}, as an expert's index would be`,
      ),
      loose: true,
    },
  ];
}
