// What the learner was meant to be: the one that it is `like` or, failing that, Hedge with a good rate.
import { tunedRate } from "../../learners/hedge/hoeffding";
import { Ledger } from "../../learners/ledger";
import { Prior } from "../../learners/prior";
import { Range } from "../../learners/range";
import { constantOf, rateOf } from "../../learners/rate";
import type { BuiltInSpec } from "../../learners/registry";
import { isBandit } from "../../programs/feedback";
import { formatNumber } from "../../text/numbers";
import type { Setting } from "../../worlds/world";
import { mean, vote } from "./answers";
import type { Evidence } from "./evidence";
import { daily, never } from "./feeds";
import {
  doubling,
  exponential,
  inPlace,
  leaders,
  linear,
  onTotals,
  overRoot,
  type Schedule,
  steady,
  survivors,
} from "./memories";
import type { Recipe } from "./mimic";

export interface Target {
  readonly like: BuiltInSpec | undefined;
  /** The reference, in words. */
  readonly algorithm: string | undefined;
  readonly setting: Setting;
  readonly recipe: Recipe;
  readonly hedges: Readonly<Record<"tuned" | "anytime" | "doubling", Recipe>>;
  /** For a reference whose rate is its own formula in t, or varies and is multiplied in place. */
  readonly varying: Varying | undefined;
  /** What a tied vote is meant to say. */
  readonly onTies: 0 | 1;
  /** It is meant to vote. */
  readonly votes: boolean;
  /** It is meant to multiply its weights by 1 − ε × cost. */
  readonly isLinear: boolean;
  /** It answers with a forecast of its own, and not with weights or an expert. */
  readonly forecasts: boolean;
  readonly showsWeights: boolean;
  /** All that it shows is rain or dry, or a choice of expert: too little to fit a rate to. */
  readonly terse: boolean;
}

export interface Varying {
  /** The rate on day 1, by which `schedule` is to be multiplied. */
  readonly rate: number;
  readonly schedule: Schedule;
  readonly inPlace: boolean;
  /** Such as "sqrt(1 / t)". */
  readonly text: string;
}

/** Undefined for a reference whose faults are not known, and for a bandit, which never sees the costs that suspects learn from. */
export function targetOf({ scenario: { world }, entrant, recording }: Evidence): Target | undefined {
  const { setting } = world;
  const like = entrant.builtIn;
  if (isBandit(recording.feedback)) return undefined;
  const prior = new Prior(like && "prior" in like ? like.prior : undefined, {
    setting,
    ledger: new Ledger(world),
    world,
  });
  const rateFor = (days: number): number => tunedRate(prior.logExperts, days, new Range(setting));
  const start = prior.logStart;
  const tuned: Recipe = { start, memory: onTotals(steady), rate: rateFor(setting.days), feed: daily, answer: mean };
  const hedges = {
    tuned,
    anytime: { ...tuned, memory: onTotals(overRoot(0)), rate: rateFor(1) },
    doubling: { ...tuned, memory: doubling(true), rate: rateFor(1) },
  };
  const varying = varyingOf(like, hedges, setting);
  const changes: Partial<Recipe> | undefined = varying
    ? changesUnder(varying)
    : like
      ? changesFor(like, hedges, setting)
      : {};
  const showsWeights = recording.shares.size > 0;
  return (
    changes && {
      like,
      algorithm: entrant.algorithm,
      setting,
      recipe: { ...tuned, ...changes },
      hedges,
      varying,
      onTies: onTiesOf(like),
      votes: changes.answer !== undefined && changes.answer !== mean,
      isLinear: like?.type === "multiplicative-weights" && like.rule === "linear",
      forecasts: recording.answers === "forecast",
      showsWeights,
      terse: !showsWeights && (recording.decisive || recording.answers === "expert"),
    }
  );
}

function onTiesOf(like: BuiltInSpec | undefined): 0 | 1 {
  return like && "ties" in like && like.ties === "dry" ? 0 : 1;
}

function varyingOf(like: BuiltInSpec | undefined, hedges: Target["hedges"], setting: Setting): Varying | undefined {
  if (like?.type !== "hedge" || like.eta === "tuned" || like.eta === "doubling") return undefined;
  const inPlace = like.apply === "in-place";
  if (like.eta === "anytime") {
    const { rate } = hedges.anytime;
    return inPlace ? { rate, schedule: overRoot(0), inPlace, text: `${formatNumber(rate)}/√t` } : undefined;
  }
  const { at, fixed, text } = rateOf(like.eta, "eta", setting);
  const rate = at(1);
  // A suspect may look a day past the horizon, where the formula need not make sense.
  const schedule: Schedule = (day) => (Number.isFinite(at(day)) ? at(day) : at(day - 1)) / rate;
  return fixed ? undefined : { rate, schedule, inPlace, text };
}

export function changesUnder(varying: Varying): Pick<Recipe, "memory" | "rate"> {
  const { rate, schedule } = varying;
  return { rate, memory: varying.inPlace ? inPlace(exponential, schedule) : onTotals(schedule) };
}

function changesFor(like: BuiltInSpec, hedges: Target["hedges"], setting: Setting): Partial<Recipe> | undefined {
  switch (like.type) {
    case "hedge": {
      const { eta } = like;
      if (eta === "tuned" || eta === "anytime" || eta === "doubling") return hedges[eta];
      return { rate: constantOf(eta, "eta", setting) };
    }
    case "randomised-weighted-majority":
      return { rate: -Math.log(like.beta) };
    case "weighted-majority":
      return { rate: -Math.log(like.beta), answer: vote(onTiesOf(like)) };
    case "halving":
      return { memory: survivors(true), rate: 1, answer: vote(onTiesOf(like)) };
    case "multiplicative-weights": {
      const epsilon = constantOf(like.epsilon, "epsilon", setting);
      return like.rule === "linear"
        ? { memory: inPlace(linear, steady), rate: epsilon }
        : { memory: inPlace(exponential, steady), rate: -Math.log1p(-epsilon) };
    }
    case "follow-the-leader":
      return { memory: leaders(like.ties), rate: 1 };
    case "average":
      return { feed: never };
    default:
      return undefined;
  }
}
