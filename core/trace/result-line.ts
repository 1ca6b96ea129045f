import { formatCount, formatNumber } from "../text/numbers";
import { asRewards } from "../text/rewards";
import { totalReward } from "../worlds/notation";
import { cancelled } from "./cancelled";
import { drawsByChance } from "./gauges";
import { costNoun, formatAgainst, subjectOf } from "./proof";
import type { Run } from "./run";
import type { BoundInfo } from "./source";

/** A learner's result so far, such as "8 mistakes ≤ 12.05 ✓". */
export function resultLine(run: Run, bound: BoundInfo | undefined): string {
  const { recording, playback, ledger } = run;
  if (recording?.failure) return `fails on day ${formatCount(recording.failure.day)} ✗`;
  if (ledger.day === 0 && run.stopped) return "stops before round 1";
  if (ledger.day === 0) return recording?.finished ? "not run" : "running…";
  if (!playback || !run.entrant.builtIn) return standingOf(run, bound);
  const { difference } = playback.recording;
  if (!difference) return `${standingOf(run, bound)}, matches its reference`;
  return `${standingOf(run, undefined)}, differs from day ${formatCount(difference.day)} ✗`;
}

function standingOf(run: Run, bound: BoundInfo | undefined): string {
  if (run.setting.rewards) return rewardStanding(run, bound);
  const cost = cancelled(run.ledger.cost, run.ledger.day, run.setting);
  const say = (figure: string): string =>
    costNoun(run) === "mistakes" ? `${figure} mistake${cost === 1 ? "" : "s"}` : `${subjectOf("cost", run)} ${figure}`;
  const plain = say(formatNumber(cost));
  if (!bound || bound.limit === null || bound.value === null)
    return `${plain}${run.playback ? "" : ", no bound applies"}`;
  if (bound.on === "meanCost") return `${plain}; over seeds, the mean ≤ ${formatNumber(bound.limit, "up")}`;
  const [value, limit] = formatAgainst(bound.value, bound.limit);
  const own =
    bound.on === "cost"
      ? say(value)
      : `${bound.on === "expectedCost" ? `${plain}; ` : ""}${subjectOf(bound.on, run)} ${value}`;
  return bound.firstViolation === null
    ? `${own} ≤ ${limit} ✓`
    : `${own}, over its bound on day ${formatCount(bound.firstViolation)} ✗`;
}

function rewardStanding(run: Run, bound: BoundInfo | undefined): string {
  const { ledger, setting } = run;
  const earned = totalReward(ledger.cost, ledger.day, setting);
  const plain = `${drawsByChance(run) ? "realised " : ""}reward ${formatNumber(earned)}`;
  if (!bound || bound.limit === null) return `${plain}${run.playback ? "" : ", no bound applies"}`;
  const [reward, floor] = asRewards(bound, ledger.day, setting);
  const own = bound.on === "expectedCost" ? `${plain}; expected reward ${reward}` : plain;
  if (floor === null && bound.firstViolation === null) return `${own}, its bound promises nothing here`;
  if (bound.on === "meanCost") return `${plain}; over seeds, the mean ≥ ${floor}`;
  return bound.firstViolation === null
    ? `${own} ≥ ${floor} ✓`
    : `${own}, under its bound on day ${formatCount(bound.firstViolation)} ✗`;
}
