// The sums that a built-in learner did on one day, set out so that a student can check their own against them.

import type { Weights } from "../learners/weights";
import { nameFor } from "../text/arms";
import { formatCount, formatDigits } from "../text/numbers";
import { costOf } from "../text/rewards";
import { heaviestFew } from "../trace/heaviest";
import type { Run } from "../trace/run";
import { inNotation } from "../worlds/notation";

/** A panel of this size is shown whole. Of a larger one, the heaviest few are. */
const SMALL_PANEL = 6;
const FEW = 4;

/** Between `commit` and `settle`. `weights` and `forecast` are the built-in learner's; `expert` is sure to be shown. */
export function arithmeticOf(run: Run, weights: Weights, forecast: number, expert: number | undefined): string[] {
  const { learner, round, setting, world, ledger } = run;
  const shown = expertsToShow(weights.relative, expert);
  const rest = setting.experts - shown.length;
  const awake = (i: number): boolean => !Number.isNaN(round.advice[i]);
  const lines = shown.map((i) => {
    if (!awake(i)) return `${nameFor(learner, world.names, i)}: asleep, so no share`;
    const weight = learner.workedWeight?.(i);
    // A bandit never learns the totals.
    const total = learner.bandit ? "" : `total cost ${formatDigits(ledger.totals[i])}, `;
    return `${nameFor(learner, world.names, i)}: ${total}${weight ? `weight ${weight}, ` : ""}share ${formatDigits(weights.share(i))}`;
  });
  if (rest > 0) lines.push(`and likewise for the other ${formatCount(rest)}`);
  const rate = learner.workedRate?.(round);
  if (rate) lines.unshift(rate);
  if (setting.rewards && !learner.bandit) lines.unshift(costOf("reward", setting));
  if (setting.kind === "costs" || learner.draws) return lines;

  const said = (value: number): string => formatDigits(learner.vote ? value : inNotation(value, setting));
  const terms = shown.filter(awake).map((i) => `${formatDigits(weights.share(i))} × ${said(round.advice[i])}`);
  const sum = `${terms.join(" + ")}${rest > 0 ? " + …" : ""}`;
  if (!learner.vote) return [...lines, `forecast = ${sum} = ${said(forecast)}`];
  const rain = round.advice.reduce((share, vote, i) => share + vote * weights.share(i), 0);
  // The vote is settled exactly, and can turn on weights too small to show in the sum.
  const barely = formatDigits(rain) === "0.5" ? "just " : "";
  const verdict =
    run.lead === 0
      ? `a tie, and ties say ${learner.tiesDry ? "dry" : "rain"}`
      : `${barely}${run.lead > 0 ? "over half, so rain" : "under half, so dry"}`;
  return [...lines, `share for rain = ${sum} = ${formatDigits(rain)}: ${verdict}`];
}

function expertsToShow(weights: Float64Array, expert: number | undefined): number[] {
  if (weights.length <= SMALL_PANEL) return [...weights.keys()];
  const few = heaviestFew(weights, [])
    .sort((a, b) => weights[b] - weights[a])
    .slice(0, FEW);
  return [...new Set([...few, expert ?? few[0]])].sort((a, b) => a - b);
}
