// The sums that a built-in learner did on one day, set out so that a student can check their own against them.

import type { Weights } from "../learners/weights";
import { formatCount, formatDigits } from "../text/numbers";
import { heaviestFew } from "../trace/heaviest";
import type { Run } from "../trace/run";

const MOST_LINES = 4;

/** Between `commit` and `settle`. `weights` and `forecast` are the built-in learner's; `expert` is sure to be shown. */
export function arithmeticOf(run: Run, weights: Weights, forecast: number, expert: number | undefined): string[] {
  const { learner, round, setting, world, ledger } = run;
  const few = heaviestFew(weights.relative, []).slice(0, MOST_LINES);
  const shown = [...new Set([...few, ...(expert === undefined ? [] : [expert])])];
  const rest = setting.experts - shown.length;
  const lines = shown.map((i) => {
    if (Number.isNaN(round.advice[i])) return `${world.names[i]}: asleep, so no share`;
    const weight = learner.workedWeight?.(i);
    const total = `total cost ${formatDigits(ledger.totals[i])}`;
    return `${world.names[i]}: ${total}, ${weight ? `weight ${weight}, ` : ""}share ${formatDigits(weights.share(i))}`;
  });
  if (rest > 0) lines.push(`and likewise for the other ${formatCount(rest)}`);
  const rate = learner.workedRate?.(round);
  if (rate) lines.unshift(rate);
  if (setting.kind === "costs") return lines;

  const awake = (i: number): boolean => !Number.isNaN(round.advice[i]);
  const terms = shown.filter(awake).map((i) => `${formatDigits(weights.share(i))} × ${formatDigits(round.advice[i])}`);
  const sum = `${terms.join(" + ")}${rest > 0 ? " + …" : ""}`;
  if (!learner.vote) return [...lines, `forecast = ${sum} = ${formatDigits(forecast)}`];
  const rain = round.advice.reduce((share, vote, i) => share + vote * weights.share(i), 0);
  const verdict =
    run.lead === 0 ? "a tie, and ties say rain" : run.lead > 0 ? "over half, so rain" : "under half, so dry";
  return [...lines, `share for rain = ${sum} = ${formatDigits(rain)}: ${verdict}`];
}
