import type { Bound } from "../learners/learner";
import type { Ledger } from "../learners/ledger";
import type { Setting } from "../worlds/world";
import type { BoundInfo, BoundState } from "./source";
import { atMost, finite } from "./tolerance";

/** Checks one theorem on every day, in plain numbers. */
export class BoundWatch {
  /** Today's, against the tightest expert; NaN when the bound does not apply. */
  limit = Number.NaN;
  expert = 0;
  /** Days, or 0 for none. */
  firstViolation = 0;
  tightestDay = 0;
  /** The greatest share of its allowance that regret has used. */
  private mostUsed = -Infinity;

  constructor(
    readonly bound: Bound,
    private readonly ledger: Ledger,
    private readonly setting: Setting,
  ) {}

  /** False if the bound fails today. */
  check(): boolean {
    const { bound, ledger } = this;
    if (bound.objection !== undefined) return true;
    const expert = bound.tightest();
    this.expert = expert;
    if (bound.lapse?.(expert) !== undefined) {
      this.limit = Number.NaN;
      return true;
    }
    const limit = this.limitAgainst(expert);
    this.limit = limit;
    const used = limit > ledger.best ? (ledger.cost - ledger.best) / (limit - ledger.best) : 0;
    if (used > this.mostUsed + 1e-12) {
      this.mostUsed = used;
      this.tightestDay = ledger.day;
    }
    if (atMost(ledger.cost, limit)) return true;
    this.firstViolation ||= ledger.day;
    return false;
  }

  /** A limit that is under the cost by no more than the inputs' rounding cannot be told from it: it is tight. */
  limitAgainst(expert: number): number {
    const { cost, day } = this.ledger;
    const limit = this.bound.limit(expert);
    return limit < cost && cost - limit <= this.setting.noise * day ? cost : limit;
  }

  state(against = this.expert): BoundState {
    const reason = this.bound.objection ?? this.bound.lapse?.(against) ?? null;
    const firstViolation = this.firstViolation || null;
    const status = firstViolation ? "violated" : reason ? "not-applicable" : "holds";
    const applies = reason === null && this.ledger.day > 0;
    return {
      status,
      limit: applies ? finite(this.limitAgainst(against)) : null,
      expert: applies ? against : null,
      firstViolation,
      reason,
    };
  }

  info(): BoundInfo {
    const { name, formula, assumptions } = this.bound;
    return { name, formula, assumptions, ...this.state() };
  }
}
