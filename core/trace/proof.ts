// A bound's proof with today's numbers in it. Every line is checked, not assumed.
import type { Inference } from "../learners/learner";
import { nameFor } from "../text/arms";
import { GAUGE_LABELS } from "../text/gauges";
import { formatApart, formatExact, formatNumber, formatWeight, toTex } from "../text/numbers";
import type { BoundWatch } from "./bound-watch";
import { cancelled } from "./cancelled";
import { drawsByChance } from "./gauges";
import type { Run } from "./run";
import type { BoundInfo, ProofLine } from "./source";
import { atMost } from "./tolerance";

const MOST_EXTRA_DIGITS = 5;

export function proofOf(watch: BoundWatch, expert: number, run: Run): ProofLine[] {
  const { bound, shownValue: value } = watch;
  const { day } = run.ledger;
  const limit = watch.state(expert).limit ?? Number.NaN;
  const holds = atMost(watch.value, limit);
  const [paid, allowed] = formatAgainst(value, limit);
  const worked = bound.worked?.(expert);
  const exact = Number(allowed.replace("−", "-")) === limit;
  const spare = isTight(value, limit) ? "tight" : `${formatNumber(limit - value)} spare`;
  const subject = subjectOf(watch.on, run);
  const proven = `So the ${subject} ${subject === "mistakes" ? "are" : "is"} bounded`;
  const against =
    bound.against ?? `${bound.onEstimates ? "the estimates for " : ""}${nameFor(run.learner, run.world.names, expert)}`;
  const onTheMean = watch.on === "meanCost";
  const conclusion: ProofLine = {
    says: `${run.playback ? "The reference's bound, checked on your learner" : proven}${against && `, against ${against}`}`,
    formula: bound.formula,
    numbers: `${onTheMean ? "\\mathbb{E}[H]" : toTex(paid)} \\le ${worked ? `${worked} ${exact ? "=" : "\\approx"} ` : ""}${toTex(onTheMean ? formatNumber(limit, "up") : allowed)}`,
    holds: onTheMean ? null : holds,
    remark: onTheMean
      ? `this run paid ${formatNumber(value)}`
      : holds
        ? spare
        : `over by ${formatNumber(value - limit)}`,
  };
  // A log weight moves with a cost at the learner's rate.
  const { eta = 1, epsilon = eta } = run.learner.parameters;
  const noise = run.setting.noise * day;
  const lines = bound
    .proof(expert, run.round)
    .map((line) => (line.logs ? line : { ...line, sides: line.sides.map((side) => cancelled(side, 1, run.setting)) }))
    .map((line) => lineOf(line, line.logs ? noise * Math.max(eta, epsilon) : noise));
  return [...lines, conclusion];
}

/** A cost and its limit. The limit is rounded up, and never reads as less than a cost that it covers. */
export function formatAgainst(cost: number, limit: number): [string, string] {
  if (!atMost(cost, limit)) return formatApart(cost, limit);
  return [formatNumber(cost), formatNumber(isTight(cost, limit) ? cost : limit, "up")];
}

/** Stricter than a verdict, whose tolerance would hide real room above a large cost. */
function isTight(cost: number, limit: number): boolean {
  return limit - cost <= Math.max(1e-9, 1e-14 * Math.abs(cost));
}

export function costNoun({ learner, setting, playback }: Run): "mistakes" | "cost" {
  return (playback ? playback.recording.decisive : learner.commits || learner.draws) && setting.votes
    ? "mistakes"
    : "cost";
}

/** What a bound limits, in words. */
export function subjectOf(on: BoundInfo["on"], run: Run): string {
  if (on === "meanCost") return "mean cost over seeds";
  if (on !== "cost") return GAUGE_LABELS[on];
  return drawsByChance(run) ? "realised cost" : costNoun(run);
}

function lineOf({ says, formula, sides, logs, origin = 0, noise: own = 0 }: Inference, noise: number): ProofLine {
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
    holds: pairs.every(([left, right]) => atMost(left - noise - own, right)),
    remark: equal.every(Boolean) ? "tight" : "",
  };
}
