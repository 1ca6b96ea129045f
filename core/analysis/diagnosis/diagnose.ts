// Names a known fault, but only one that gives the very answers that the learner gave, on every recorded day.

import type { Diagnosis, Failure } from "../../programs/outcome";
import type { Recording } from "../../programs/recording";
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import { Run } from "../../trace/run";
import { mean } from "./answers";
import { Evidence, OutOfWork, type Seen } from "./evidence";
import { Fitter } from "./fit";
import { lineUp } from "./line-up";
import { Mimic } from "./mimic";
import type { Suspect } from "./suspect";
import { type Target, targetOf } from "./target";

/** Days on which the experts disagreed. An answer of rain or dry says far less than a number does. */
const NEEDS = { numbers: 3, votes: 12 };
/** With more accounts of the same answers than this, none is worth giving. */
const MOST_ACCOUNTS = 3;

/** For a finished recording: null unless the learner failed, differed from its reference or, having none, broke a claim. */
export function diagnose(scenario: Scenario, entrant: Entrant, recording: Recording): Diagnosis | null {
  if (!recording.answers) return null;
  const amiss = entrant.builtIn ? recording.difference !== null : breaksClaim(scenario, entrant, recording);
  return inquire(new Evidence(scenario, entrant, recording), amiss);
}

/** For a learner that is known to have fallen short, as of an assignment's requirement. Right learners still get null. */
export function diagnoseShortfall(scenario: Scenario, entrant: Entrant, recording: Recording): Diagnosis | null {
  if (!recording.answers) return null;
  return inquire(new Evidence(scenario, entrant, recording), !entrant.builtIn || recording.difference !== null);
}

function breaksClaim(scenario: Scenario, entrant: Entrant, recording: Recording): boolean {
  if (scenario.claims.length === 0) return false;
  const run = new Run(scenario, entrant, recording);
  while (run.ledger.day < recording.through && !run.violation) run.playThrough(run.ledger.day + 1);
  return run.violation;
}

/** Unless something is `amiss` with the days that were played, only a fault that accounts for a failure is named. */
function inquire(evidence: Evidence, amiss: boolean): Diagnosis | null {
  const { failure } = evidence.recording;
  const breakdown = failure?.role === "learner" && ["crash", "answer"].includes(failure.code) ? failure : undefined;
  const target = (amiss || breakdown) && targetOf(evidence);
  if (!target) return null;
  // A refused number is one of the answers, and so must be reproduced too.
  let daysSuffice = amiss && !breakdown?.answer;
  let found: Diagnosis | null = null;
  try {
    const inquiry = new Inquiry(evidence, target, breakdown);
    for (const suspects of lineUp(target)) {
      const { fitting, explaining } = inquiry.hear(suspects);
      if (explaining.length > 0) return inquiry.verdict(explaining);
      if (daysSuffice && fitting.length > 0) [found, daysSuffice] = [inquiry.verdict(fitting), false];
      if (!daysSuffice && !breakdown) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfWork)) throw error;
  }
  return found;
}

interface Accused {
  readonly suspect: Suspect;
  readonly mimic: Mimic;
}

class Inquiry {
  private readonly fitter: Fitter | undefined;
  /** NaN if no finite number was refused. */
  private readonly refused: number;
  /** Days on which an answer could have shown something. */
  private telling = 0;

  constructor(
    private readonly evidence: Evidence,
    private readonly target: Target,
    private readonly breakdown: Failure | undefined,
  ) {
    const refused = Number(breakdown?.answer ?? Number.NaN);
    this.refused = Number.isFinite(refused) && target.forecasts && !target.setting.signs ? refused : Number.NaN;
    this.fitter = target.terse ? undefined : new Fitter(evidence, { ...target.hedges.tuned, answer: mean });
  }

  /** Those who give every recorded answer, and those of them who then break down as the learner did. */
  hear(suspects: readonly Suspect[]): { fitting: Accused[]; explaining: Accused[] } {
    const { evidence, breakdown } = this;
    let fitting = suspects.flatMap((suspect) =>
      this.ratesFor(suspect).map((rate) => ({ suspect, mimic: new Mimic({ ...suspect.recipe, rate }, evidence) })),
    );
    let telling = 0;
    for (const seen of evidence.days(breakdown?.day)) {
      if (fitting.length === 0) break;
      for (const { mimic } of fitting) mimic.open(seen);
      if (seen.day === breakdown?.day) {
        this.telling = telling;
        return { fitting, explaining: fitting.filter(({ mimic }) => this.breaksDown(mimic, seen)) };
      }
      fitting = fitting.filter(({ mimic }) => mimic.matches(seen));
      for (const { mimic } of fitting) mimic.close(seen);
      if (isTelling(seen, this.target)) telling++;
    }
    this.telling = telling;
    return { fitting, explaining: [] };
  }

  /** The first account, with any others that the days cannot tell from it. */
  verdict(accused: readonly Accused[]): Diagnosis | null {
    const charges = accused.map(({ suspect, mimic }) => suspect.tell(mimic.recipe.rate, mimic.lostWeight));
    const charge = charges[accused.findIndex(({ suspect }) => this.isProven(suspect))];
    if (!charge || charges.includes(null)) return null;
    const rivals = [...new Set(charges.map((each) => each?.name))].filter((name) => name !== charge.name);
    if (rivals.length >= MOST_ACCOUNTS) return null;
    const doubt = rivals.length > 0 ? ` On these days, ${rivals.join(" or ")} would answer the same.` : "";
    return { fault: charge.fault, message: charge.message + doubt };
  }

  private ratesFor({ recipe, fit, loose }: Suspect): number[] {
    if (loose && Number.isNaN(this.refused)) return [];
    if (!fit) return [recipe.rate];
    if (!this.fitter || !(this.fitter.testable || !Number.isNaN(this.refused))) return [];
    return this.fitter.rates(recipe).filter((rate) => Math.sign(rate) === fit);
  }

  private isProven({ needs, loose }: Suspect): boolean {
    if (loose) return this.evidence.recording.through > 0;
    if (!Number.isNaN(this.refused)) return true;
    return this.telling >= (needs ?? (this.target.terse ? NEEDS.votes : NEEDS.numbers));
  }

  private breaksDown(mimic: Mimic, seen: Seen): boolean {
    if (!Number.isNaN(this.refused)) return mimic.matches({ ...seen, played: this.refused, shares: undefined });
    if (mimic.collapsed) return true;
    if (this.breakdown?.code !== "crash") return false;
    // A learner that divides in its update crashes on the day before it would have answered with 0/0.
    mimic.close(seen);
    mimic.open({ ...seen, day: seen.day + 1 });
    return mimic.collapsed;
  }
}

function isTelling({ advice, costs, shares }: Seen, { setting }: Target): boolean {
  const values = shares || setting.kind === "costs" ? costs : advice;
  const first = values.find((value) => !Number.isNaN(value));
  return values.some((value) => value !== first && !Number.isNaN(value));
}
