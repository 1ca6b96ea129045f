import type { Ledger } from "../learners/ledger";
import { CLAIM_NAMES } from "../scenario/claim";
import type { Scenario } from "../scenario/load";
import { cancelled } from "./cancelled";
import type { Run } from "./run";
import type { ClaimInfo, ClaimState } from "./source";
import { atMost, finite } from "./tolerance";

const [COST, BEST, REGRET, DAY, DAYS, EXPERTS, EXPERT, EXPERT_ABS] = CLAIM_NAMES.keys();

export const HOLDS: Record<ClaimInfo["relation"], (left: number, right: number) => boolean> = {
  "≤": atMost,
  "≥": (left, right) => atMost(right, left),
  "<": (left, right) => left < right && !atMost(right, left),
  ">": (left, right) => left > right && !atMost(left, right),
  "=": (left, right) => atMost(left, right) && atMost(right, left),
};

/** Checks one of the user's claims on every day, in plain numbers. */
export class ClaimWatch {
  /** Today's sides; for a claim about every expert, those of the one who comes closest to breaking it. */
  left = Number.NaN;
  right = Number.NaN;
  private expert = 0;
  /** Days, or 0 for none. */
  firstViolation = 0;
  private lastViolation = 0;
  private readonly ledger: Ledger;
  private readonly readers: readonly (() => number)[];
  private readonly values: Float64Array;
  private readonly setting: Run["setting"];
  private readonly reason: string | null;
  private readonly holds: (left: number, right: number) => boolean;

  constructor(
    private readonly claim: Scenario["claims"][number],
    { learner, ledger, setting, gauges }: Run,
  ) {
    this.ledger = ledger;
    this.setting = setting;
    this.values = new Float64Array(claim.slots);
    this.values[DAYS] = setting.days;
    this.values[EXPERTS] = setting.experts;
    this.holds = HOLDS[claim.relation];
    const readerOf = (name: string): (() => number) | undefined =>
      name in learner.parameters ? () => learner.parameters[name] : gauges.find((gauge) => gauge.name === name)?.read;
    this.readers = claim.parameters.flatMap(({ name }) => readerOf(name) ?? []);
    const lacking = claim.parameters.find(({ name }) => !readerOf(name));
    this.reason = lacking ? `This learner has no "${lacking.name}".` : null;
  }

  /** False if the claim fails today. */
  check(): boolean {
    if (this.reason !== null) return true;
    const { claim, ledger, values } = this;
    values[COST] = ledger.cost;
    values[BEST] = ledger.best;
    values[REGRET] = ledger.regret;
    values[DAY] = ledger.day;
    for (let i = 0; i < this.readers.length; i++) values[claim.parameters[i].slot] = this.readers[i]();
    if (claim.everyExpert) this.pickExpert();
    this.left = claim.left(values);
    this.right = claim.right(values);
    if (this.holds(this.left, this.right)) return true;
    this.firstViolation ||= ledger.day;
    this.lastViolation = ledger.day;
    return false;
  }

  state(): ClaimState {
    return {
      status: this.reason ? "not-applicable" : this.firstViolation ? "violated" : "holds",
      left: finite(this.claim.chart === "own" ? this.left : cancelled(this.left, this.ledger.day, this.setting)),
      right: finite(this.right),
      expert: this.claim.everyExpert && !this.reason ? this.expert : null,
      holdsToday: this.lastViolation === 0 || this.lastViolation < this.ledger.day,
      firstViolation: this.firstViolation || null,
      reason: this.reason,
    };
  }

  info(): ClaimInfo {
    const { claim, span, relation, chart } = this.claim;
    return { claim, span, relation, chart, ...this.state() };
  }

  /** Leaves in `values` the expert who breaks the claim by most or, if none does, who has least to spare. */
  private pickExpert(): void {
    const { claim, values } = this;
    let worst = -Infinity;
    let broken = false;
    this.expert = 0;
    for (let expert = 0; expert < this.ledger.totals.length; expert++) {
      this.load(expert);
      const left = claim.left(values);
      const right = claim.right(values);
      const breaks = !this.holds(left, right);
      const excess =
        claim.relation === "≥" || claim.relation === ">"
          ? right - left
          : claim.relation === "="
            ? Math.abs(left - right)
            : left - right;
      if (breaks === broken ? excess > worst : breaks) {
        worst = excess;
        broken = breaks;
        this.expert = expert;
      }
    }
    this.load(this.expert);
  }

  private load(expert: number): void {
    this.values[EXPERT] = this.ledger.totals[expert];
    this.values[EXPERT_ABS] = this.ledger.absolutes[expert];
  }
}
