// Judges a test's claim on the last day, and words the verdict.
import type { Scenario } from "../scenario/load";
import { counted, formatApart, formatCount, formatNumber } from "../text/numbers";
import { HOLDS } from "../trace/claim-watch";
import type { Result } from "../trace/result";
import type { ClaimInfo } from "../trace/source";
import { isStaged, seedsOf, type Test } from "./assignment";

/** How one run, or the mean of several, stands against the claim. */
export interface Standing {
  readonly holds: boolean;
  readonly cost: number;
  readonly best: number;
  readonly left: number;
  readonly right: number;
  readonly claim: ClaimInfo;
  /** What the panel's members are called. */
  readonly member: "forecaster" | "expert";
  /** For a claim about every expert, the one who comes closest to breaking it. */
  readonly against?: string;
}

/** For a claim that holds, and for one that does not. */
const VERDICTS: Record<ClaimInfo["relation"], [string, string]> = {
  "≤": ["is within the allowance of", "is over the allowance of"],
  "<": ["is below the limit of", "is not below the limit of"],
  "≥": ["reaches the required", "is short of the required"],
  ">": ["is above", "is not above"],
  "=": ["is the required", "is not the required"],
};

/** Undefined if the scenario has no claim. */
export function standingOf({ world }: Scenario, { overview, record }: Result): Standing | undefined {
  const [claim] = overview.claims;
  if (!claim || !record) return undefined;
  return {
    holds: claim.holdsToday,
    cost: record.cost,
    best: record.bestCost,
    left: claim.left ?? Number.NaN,
    right: claim.right ?? Number.NaN,
    claim,
    member: world.setting.kind === "costs" ? "expert" : "forecaster",
    against: claim.expert === null ? undefined : world.names[claim.expert],
  };
}

export function meanOf(standings: readonly Standing[]): Standing {
  const mean = (key: "cost" | "best" | "left" | "right"): number =>
    standings.reduce((sum, standing) => sum + standing[key], 0) / standings.length;
  const [first, left, right] = [standings[0], mean("left"), mean("right")];
  return {
    ...first,
    cost: mean("cost"),
    best: mean("best"),
    left,
    right,
    holds: HOLDS[first.claim.relation](left, right),
  };
}

/** Greater is worse. */
export function excessOf({ left, right, claim: { relation } }: Standing): number {
  if (relation === "=") return Math.abs(left - right);
  return isCeiling(relation) ? left - right : right - left;
}

/** A floor such as `cost >= 8` is broken from day 1 by any run, which tells nothing unless it moves with the day. */
export function tellingDay({ claim }: Standing, lastDay: number): number {
  const telling = isCeiling(claim.relation) || /\bt\b/.test(claim.claim);
  return (telling && claim.firstViolation) || lastDay;
}

/** Such as "cost 8 against the best forecaster's 4; regret 4 is over the allowance of 2". */
export function tellStanding({ holds, cost, best, left, right, claim, member, against }: Standing): string {
  const [ours, theirs] = formatApart(left, right);
  const verdict = `${VERDICTS[claim.relation][holds ? 0 : 1]} ${theirs}${against ? `, for ${against}` : ""}`;
  const rival = `against the best ${member}'s ${formatNumber(best)}`;
  if (claim.chart === "cost") return `cost ${ours}, ${rival}, ${verdict}`;
  const subject = claim.chart === "own" ? `the left side, ${ours},` : `regret ${ours}`;
  return `cost ${formatNumber(cost)} ${rival}; ${subject} ${verdict}`;
}

export function tellFirstBreak({ claim }: Standing, day: number): string {
  return day === claim.firstViolation ? ` The requirement is first broken on day ${formatCount(day)}.` : "";
}

export function tellRequired(test: Test): string | undefined {
  if (!isStaged(test)) return test.question;
  const { require, reference, mean, question } = test;
  const runs = seedsOf(test).length;
  const seeds = runs === 1 ? "" : `, ${mean ? "as a mean over" : "on each of"} ${counted(runs, "seed")}`;
  const parts = [
    ...(reference ? [`the same answers as ${reference}`] : []),
    ...(require ? [`${require} on the last day`] : []),
  ];
  const required = parts.join(", and ") + seeds;
  return question ? `${question} That is, ${required}` : required;
}

function isCeiling(relation: ClaimInfo["relation"]): boolean {
  return relation === "≤" || relation === "<";
}
