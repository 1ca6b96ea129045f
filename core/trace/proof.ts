// A bound's proof with today's numbers in it. Every line is checked, not assumed.
import type { Inference } from "../learners/learner";
import { formatApart, formatExact, formatNumber, formatWeight, toTex } from "../text/numbers";
import type { BoundWatch } from "./bound-watch";
import type { Run } from "./run";
import type { ProofLine } from "./source";
import { atMost } from "./tolerance";

const MOST_EXTRA_DIGITS = 5;

export function proofOf(watch: BoundWatch, expert: number, run: Run): ProofLine[] {
  const { bound } = watch;
  const { cost, day } = run.ledger;
  const limit = watch.limitAgainst(expert);
  const holds = atMost(cost, limit);
  const [paid, allowed] = formatAgainst(cost, limit);
  const worked = bound.worked?.(expert);
  const exact = Number(allowed.replace("−", "-")) === limit;
  const spare = atMost(limit, cost) ? "tight" : `${formatNumber(limit - cost)} spare`;
  const proven = `So the ${costNoun(run) === "mistakes" ? "mistakes are" : "cost is"} bounded`;
  const conclusion: ProofLine = {
    says: `${run.playback ? "The reference's bound, checked on your learner" : proven}, against ${run.world.names[expert]}`,
    formula: bound.formula,
    numbers: `${toTex(paid)} \\le ${worked ? `${worked} ${exact ? "=" : "\\approx"} ` : ""}${toTex(allowed)}`,
    holds,
    remark: holds ? spare : `over by ${formatNumber(cost - limit)}`,
  };
  // A log weight moves with a cost at the learner's rate.
  const { eta = 1, epsilon = eta } = run.learner.parameters;
  const noise = run.setting.noise * day;
  const lines = bound
    .proof(expert, run.round)
    .map((line) => lineOf(line, line.logs ? noise * Math.max(eta, epsilon) : noise));
  return [...lines, conclusion];
}

/** A cost and its limit. The limit is rounded up, and never reads as less than a cost that it covers. */
export function formatAgainst(cost: number, limit: number): [string, string] {
  if (!atMost(cost, limit)) return formatApart(cost, limit);
  return atMost(limit, cost)
    ? [formatNumber(cost), formatNumber(cost, "up")]
    : [formatNumber(cost), formatNumber(limit, "up")];
}

export function costNoun({ learner, setting, playback }: Run): "mistakes" | "cost" {
  return (playback ? playback.recording.decisive : learner.commits) && setting.votes ? "mistakes" : "cost";
}

function lineOf({ says, formula, sides, logs, origin = 0 }: Inference, noise: number): ProofLine {
  const pairs = sides.slice(1).map((side, i) => [origin + sides[i], origin + side]);
  const equal = pairs.map(
    ([left, right]) =>
      Math.abs(left - right) <= 1e-13 * Math.max(1, Math.abs(left), Math.abs(right)) && Number.isFinite(left),
  );
  const write = (extra: number): string[] =>
    sides.map((side) => (logs ? formatWeight(side, "nearest", extra) : formatExact(side, "nearest", extra)));
  // A step's sides often agree to several digits, and showing them as equal would hide its point.
  let extra = 0;
  while (extra < MOST_EXTRA_DIGITS && write(extra).some((text, i, all) => text === all[i + 1] && !equal[i])) extra++;
  const shown = write(extra);
  for (let i = 1; i < shown.length; i++) if (equal[i - 1]) shown[i] = shown[i - 1];
  return {
    says,
    formula,
    numbers: shown.map(toTex).join(" \\le "),
    holds: pairs.every(([left, right]) => atMost(left - noise, right)),
    remark: equal.every(Boolean) ? "tight" : "",
  };
}
