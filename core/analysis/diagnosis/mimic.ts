// A learner put together from parts, which is held against the recorded answers day by day.
import { Weights, weightedMean } from "../../learners/weights";
import type { AnswerKind } from "../../programs/protocol";
import type { Setting } from "../../worlds/world";
import type { Answer } from "./answers";
import type { Evidence, Seen } from "./evidence";
import type { Feed, FeedMaker } from "./feeds";
import type { Memory, MemoryMaker } from "./memories";

/** Answers this close are the same. It allows for the rounding in a fitted rate. */
export const SAME = 1e-7;
const LOG_GREATEST = Math.log(Number.MAX_VALUE);

export interface Recipe {
  /** Logs of the first weights. */
  readonly start: Float64Array;
  readonly memory: MemoryMaker;
  readonly rate: number;
  readonly feed: FeedMaker;
  readonly answer: Answer;
}

export class Mimic {
  /** Today there is no total weight to divide by. */
  collapsed = false;
  /** On some day so far, a weight was exactly 0. */
  lostWeight = false;
  readonly weights: Weights;
  /** How far today's answers may differ. */
  private slack = SAME;
  private readonly memory: Memory;
  private readonly feed: Feed;
  private readonly setting: Setting;
  private readonly answers: AnswerKind | null;

  constructor(
    readonly recipe: Recipe,
    private readonly evidence: Evidence,
  ) {
    this.setting = evidence.scenario.world.setting;
    this.answers = evidence.recording.answers;
    this.weights = new Weights(this.setting.experts);
    this.memory = recipe.memory(recipe.start, recipe.rate);
    this.feed = recipe.feed(this.setting);
  }

  /** Forms the day's weights. */
  open(seen: Seen): void {
    const { weights, memory } = this;
    const { day, advice } = seen;
    const logs = weights.relative;
    this.evidence.spend(1);
    const early = this.feed.before?.(seen);
    if (early) memory.charge(early, day);
    memory.recall(logs, day, advice);
    this.lostWeight ||= logs.includes(-Infinity);
    for (let i = 0; i < logs.length; i++) if (Number.isNaN(advice[i])) logs[i] = -Infinity;
    weights.exponentiate();
    const { logTotal } = weights;
    this.collapsed = !(logTotal < (memory.doubles ? LOG_GREATEST : Infinity));
    const grain = memory.doubles && !this.collapsed ? Number.MIN_VALUE / Math.exp(logTotal) : 0;
    this.slack = SAME + logs.length * grain;
    if (!this.collapsed) return;
    // A learner that guards against 0/0 falls back on equal weights.
    for (let i = 0; i < logs.length; i++) logs[i] = Number.isNaN(advice[i]) ? -Infinity : 0;
    weights.exponentiate();
  }

  close(seen: Seen): void {
    const costs = this.feed.after?.(seen);
    if (costs) this.memory.charge(costs, seen.day);
  }

  /** What `seen.played` would have been. */
  played({ advice, costs, played }: Seen): number {
    if (this.answers === "forecast") return this.recipe.answer(this.weights, advice, played);
    return weightedMean(this.setting.kind === "costs" ? costs : advice, this.weights);
  }

  matches(seen: Seen): boolean {
    const { weights, slack, answers } = this;
    const { shares, played } = seen;
    if (shares) {
      for (let i = 0; i < shares.length; i++) if (!(Math.abs(shares[i] - weights.share(i)) <= slack)) return false;
      if (answers !== "forecast") return true;
    }
    // With no weights to go by, only a certain choice can be checked. Weights that were not kept are let pass.
    if (answers === "expert") return this.evidence.recording.shares.size > 0 || weights.share(seen.chosen) === 1;
    const close = (expected: number): boolean => Math.abs(played - expected) <= slack * Math.max(1, Math.abs(played));
    if (close(this.played(seen))) return true;
    // With no weight on either side, it is a tie.
    return (
      this.collapsed &&
      close(
        this.recipe.answer(
          weights,
          seen.advice.map(() => 0.5),
          played,
        ),
      )
    );
  }
}
