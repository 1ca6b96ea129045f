// Goes over a finished run for whatever went wrong in it, and for how near it came to breaking a bound or claim.
import type { Recording } from "../../programs/recording";
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import { formatApart, formatCount } from "../../text/numbers";
import { tellDifference, tellFailure } from "../../text/programs";
import type { ClaimWatch } from "../../trace/claim-watch";
import { Run } from "../../trace/run";
import type { Row, Trial } from "./arena";

export interface Finding {
  readonly kind: "claim" | "bound" | "failure" | "difference";
  /** The claim's text, the bound's name or the kind of failure: shrinking keeps it the same. */
  readonly subject: string;
  readonly day: number;
  /** What breaks on which day, with its figures. */
  readonly sentence: string;
}

export interface Review {
  /** The days as they were played, through the day of any failure. */
  readonly trial: Trial;
  /** Claims first, then bounds, a failure and a difference. */
  readonly findings: readonly Finding[];
  /** The most by which a bound or claim was exceeded in the second half; negative while all hold. */
  readonly excess: number;
}

export function review(scenario: Scenario, entrant: Entrant, recording?: Recording): Review {
  const run = new Run(scenario, entrant, recording);
  const { round, setting } = run;
  const { failure, difference, through = setting.days } = recording ?? {};
  const trial: Row[] = [];
  const claims: Finding[] = [];
  const bounds: Finding[] = [];
  let excess = -Infinity;
  for (let day = 1; day <= (failure?.day ?? through); day++) {
    run.playThrough(day);
    trial.push(setting.kind === "costs" ? [...round.costs] : [round.outcome, ...round.advice]);
    if (day > through) break;
    // Early days are left out, since every bound is at its tightest before anything has happened.
    const measure = (by: number): void => {
      if (2 * day > through && by > excess) excess = by;
    };
    for (const watch of run.bounds) {
      if (watch.on !== "meanCost") measure(watch.value - watch.limit);
      if (watch.firstViolation !== day) continue;
      const [cost, limit] = formatApart(watch.value, watch.limit);
      const subject = watch.bound.name;
      const sentence = `On day ${formatCount(day)} its ${watch.on === "expectedCost" ? "expected " : ""}cost is ${cost}, over the limit of ${limit} that "${subject}" sets for ${entrant.algorithm}.`;
      bounds.push({ kind: "bound", subject, day, sentence });
    }
    for (const [index, watch] of run.claims.entries()) {
      const { relation, claim } = scenario.claims[index];
      const over = watch.left - watch.right;
      measure(relation === "≥" || relation === ">" ? -over : over);
      if (watch.firstViolation === day) claims.push(brokenClaim(claim, watch, scenario.world.names));
    }
  }

  const findings = [...claims, ...bounds];
  if (failure?.role === "learner") {
    findings.push({ kind: "failure", subject: failure.code, day: failure.day, sentence: tellFailure(failure) });
  }
  if (difference) {
    const sentence = tellDifference(difference, scenario.world.names);
    findings.push({ kind: "difference", subject: "", day: difference.day, sentence });
  }
  return { trial, findings, excess };
}

function brokenClaim(subject: string, watch: ClaimWatch, experts: readonly string[]): Finding {
  const day = watch.firstViolation;
  const { expert } = watch.state();
  const [left, right] = formatApart(watch.left, watch.right);
  const against = expert === null ? "" : ` for ${experts[expert]}`;
  const sentence = `On day ${formatCount(day)} the claim ${subject} fails${against}: its left side is ${left}, and its right side ${right}.`;
  return { kind: "claim", subject, day, sentence };
}
