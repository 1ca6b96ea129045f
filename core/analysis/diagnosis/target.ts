// What the learner was meant to be: the one that it is `like` or, failing that, Hedge with a good rate.
import { tunedRate } from "../../learners/hedge/hoeffding";
import { Ledger } from "../../learners/ledger";
import { Prior } from "../../learners/prior";
import { Range } from "../../learners/range";
import { constantOf, rateOf } from "../../learners/rate";
import type { BuiltInSpec } from "../../learners/registry";
import type { Setting } from "../../worlds/world";
import { mean, vote } from "./answers";
import type { Evidence } from "./evidence";
import { daily, never } from "./feeds";
import { doubling, exponential, inPlace, leaders, linear, onTotals, overRoot, steady, survivors } from "./memories";
import type { Recipe } from "./mimic";

export interface Target {
  readonly like: BuiltInSpec | undefined;
  /** The reference, in words. */
  readonly algorithm: string | undefined;
  readonly setting: Setting;
  readonly recipe: Recipe;
  readonly hedges: Readonly<Record<"tuned" | "anytime" | "doubling", Recipe>>;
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

/** Undefined for a reference whose faults are not known. */
export function targetOf({ scenario: { world }, entrant, recording }: Evidence): Target | undefined {
  const { setting } = world;
  const like = entrant.builtIn;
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
  const changes = like ? changesFor(like, hedges, setting) : {};
  const showsWeights = recording.shares.size > 0;
  return (
    changes && {
      like,
      algorithm: entrant.algorithm,
      setting,
      recipe: { ...tuned, ...changes },
      hedges,
      votes: changes.answer !== undefined && changes.answer !== mean,
      isLinear: like?.type === "multiplicative-weights" && like.rule === "linear",
      forecasts: recording.answers === "forecast",
      showsWeights,
      terse: !showsWeights && (recording.decisive || recording.answers === "expert"),
    }
  );
}

function changesFor(like: BuiltInSpec, hedges: Target["hedges"], setting: Setting): Partial<Recipe> | undefined {
  if (("ties" in like && like.ties !== "rain" && like.ties !== "first") || ("apply" in like && like.apply !== "totals"))
    return undefined;
  switch (like.type) {
    case "hedge": {
      const { eta } = like;
      if (eta === "tuned" || eta === "anytime" || eta === "doubling") return hedges[eta];
      const rate = rateOf(eta, "eta", setting);
      return rate.fixed ? { rate: rate.at(1) } : undefined;
    }
    case "weighted-majority":
      return { rate: -Math.log(like.beta), answer: vote(1) };
    case "halving":
      return { memory: survivors(true), rate: 1, answer: vote(1) };
    case "multiplicative-weights": {
      const epsilon = constantOf(like.epsilon, "epsilon", setting);
      return like.rule === "linear"
        ? { memory: inPlace(linear, steady), rate: epsilon }
        : { memory: inPlace(exponential, steady), rate: -Math.log1p(-epsilon) };
    }
    case "follow-the-leader":
      return { memory: leaders("first"), rate: 1 };
    case "average":
      return { feed: never };
    default:
      return undefined;
  }
}
