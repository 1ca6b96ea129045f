// What the two players of a game have in common.
import type { Learner } from "../../learners/learner";
import type { Ledger } from "../../learners/ledger";
import type { Shares } from "../world";

/** Fills in a player's chances and its play, which is all on one action if it drew one. */
export function playOf({ relative, sum }: Shares, chosen: number, strategy: Float64Array, play: Float64Array): void {
  for (let i = 0; i < strategy.length; i++) {
    strategy[i] = relative[i] / sum;
    play[i] = chosen < 0 ? strategy[i] : Number(i === chosen);
    // A user's learner may draw an action and show no chances.
    if (Number.isNaN(strategy[i])) strategy[i] = play[i];
  }
}

/** The regret that the learner's main theorem allows on every run; undefined if it has no such theorem. */
export function allowanceOf({ bounds, draws }: Learner, ledger: Ledger): (() => number) | undefined {
  const bound = draws ? undefined : bounds.find(({ objection }) => objection === undefined);
  return bound && (() => bound.limit(bound.tightest?.() ?? ledger.leader) - ledger.best);
}
