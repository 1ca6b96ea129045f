import type { Bound } from "../learners/learner";
import type { Ledger } from "../learners/ledger";
import { cancelled } from "./cancelled";
import { drawsByChance } from "./gauges";
import type { Run } from "./run";
import type { BoundInfo, BoundState } from "./source";
import { atMost, finite } from "./tolerance";

const ON_THE_MEAN = "It holds for the mean over seeds, and one run may cross it.";

/** Checks one theorem on every day, in plain numbers. */
export class BoundWatch {
  /** Days, or 0 for none. */
  firstViolation = 0;
  tightestDay = 0;
  /** The greatest share of its allowance that regret has used. */
  private mostUsed = -Infinity;
  /**
   * Regret up to this can neither break the bound nor make a new tightest day, so most days need no more arithmetic.
   */
  private safeRegret = -Infinity;
  private readonly widens: boolean;
  private readonly ledger: Ledger;
  /** For a theorem about something other than the cost. */
  private readonly gauge: (() => number) | undefined;

  constructor(
    readonly bound: Bound,
    private readonly run: Run,
  ) {
    this.ledger = run.ledger;
    this.gauge = run.gauges.find(({ name }) => name === bound.on)?.read;
    // Where experts sleep, the least total can fall.
    this.widens = (bound.widens ?? false) && bound.on === undefined && !run.learner.comparator && !run.world.wakesOn;
    if (bound.objection !== undefined) this.safeRegret = Infinity;
  }

  /** What the theorem limits. */
  get value(): number {
    return this.gauge ? this.gauge() : this.bound.on === undefined ? this.ledger.expected : this.ledger.cost;
  }

  get shownValue(): number {
    return this.gauge ? this.value : cancelled(this.value, this.ledger.day, this.run.setting);
  }

  get on(): BoundInfo["on"] {
    return this.bound.on ?? (drawsByChance(this.run) && !this.run.learner.commits ? "expectedCost" : "cost");
  }

  /** The one against whom today's limit is least. */
  get expert(): number {
    const { bound, ledger } = this;
    if (bound.objection !== undefined || ledger.day === 0) return 0;
    return bound.tightest === undefined ? ledger.leader : bound.tightest();
  }

  /** Today's, against that expert; NaN when the bound does not apply. */
  get limit(): number {
    const { bound, expert } = this;
    if (this.ledger.day === 0 || this.objectionFor(expert) !== undefined) return Number.NaN;
    return this.settled(bound.limit(expert), this.value);
  }

  /** False if the bound fails today. */
  check(): boolean {
    return this.ledger.expected - this.ledger.best <= this.safeRegret || this.measure();
  }

  private measure(): boolean {
    const { bound, ledger, expert } = this;
    if (this.objectionFor(expert) !== undefined) return true;
    const { value } = this;
    const limit = this.settled(bound.limit(expert), value);
    const base = this.gauge ? 0 : (this.run.learner.comparator?.cost() ?? ledger.best);
    const used = limit > base ? value - base : 0;
    const allowed = limit > base ? limit - base : 1;
    if (used > (this.mostUsed + 1e-12) * allowed) {
      this.mostUsed = used / allowed;
      this.tightestDay = ledger.day;
    }
    if (this.widens && limit > base && this.mostUsed >= 0 && this.mostUsed < 1)
      this.safeRegret = this.mostUsed * allowed;
    if (atMost(value, limit) || bound.on === "meanCost") return true;
    this.firstViolation ||= ledger.day;
    return false;
  }

  state(against = this.expert): BoundState {
    const { bound } = this;
    const objection = this.objectionFor(against) ?? null;
    const judge = this.run.repeated ? "The whole experiment judges it." : 'Add "repeats" to judge it.';
    const reason = objection ?? (bound.on === "meanCost" ? `${ON_THE_MEAN} ${judge}` : null);
    const firstViolation = this.firstViolation || null;
    const drawn = objection === null && this.ledger.day > 0;
    return {
      status: firstViolation ? "violated" : reason ? "not-applicable" : "holds",
      value: drawn ? finite(this.shownValue) : null,
      limit: drawn ? finite(this.settled(bound.limit(against), this.value)) : null,
      expert: drawn && bound.against === undefined ? against : null,
      firstViolation,
      reason,
    };
  }

  info(): BoundInfo {
    const { name, formula, assumptions, against } = this.bound;
    return { name, formula, assumptions, on: this.on, against: against || null, ...this.state() };
  }

  private objectionFor(expert: number): string | undefined {
    return this.bound.objection ?? this.bound.lapse?.(expert);
  }

  /** A limit that is under the value by no more than the inputs' rounding cannot be told from it: it is tight. */
  private settled(limit: number, value: number): number {
    return limit < value && value - limit <= this.run.setting.noise * this.ledger.day ? value : limit;
  }
}

/** The first that applies or, failing that, the first that is drawn. */
export function mainBoundOf(bounds: readonly BoundState[]): number | null {
  const index = [bounds.findIndex(({ reason }) => reason === null), bounds.findIndex(({ limit }) => limit !== null)];
  return index.find((each) => each >= 0) ?? null;
}
