import type { Bound, Gauge, Learner } from "../learners/learner";
import type { Ledger } from "../learners/ledger";
import type { Role } from "../programs/protocol";
import type { Path } from "../scenario/problem";
import type { ProgramSpec } from "../scenario/program-schema";
import type { Table } from "../scenario/table/table";
import type { GameInfo, Scene } from "../trace/scene";
import type { Phrase } from "../trace/source";

export type Loss = "absolute" | "square";

/** What a learner may know before day 1. */
export interface Setting {
  readonly days: number;
  readonly experts: number;
  /** `rain`: outcomes are 0 or 1. `numbers`: any outcomes. `costs`: no forecasts or outcomes at all. */
  readonly kind: "rain" | "numbers" | "costs";
  readonly loss: Loss;
  /** Every cost lies in [low, high], and low < high. */
  readonly low: number;
  readonly high: number;
  /** Every expert says rain or dry on every day. */
  readonly votes: boolean;
  /** As `votes`, but experts may sleep. */
  readonly calls: boolean;
  /** Every cost is 0 or 1. */
  readonly zeroOne: boolean;
  /** How far rounding can move one day's cost. It matters where large inputs cancel to small totals. */
  readonly noise: number;
  /** The user writes rain as +1 and dry as −1. The engine still works in 1 and 0. */
  readonly signs?: boolean;
  /** The user gives rewards, which lie in [low, high] too. The engine works in costs: low + high − reward. */
  readonly rewards?: boolean;
}

/** Weights on any scale. */
export interface Shares {
  readonly relative: Float64Array;
  readonly sum: number;
}

/** Today's facts, which the world and the day loop fill in turn. One serves a whole run. */
export class Round {
  day = 0;
  /** The experts' forecasts; NaN is asleep. Unused against cost vectors. */
  readonly advice: Float64Array;
  sleepers = 0;
  forecast = Number.NaN;
  /** What adaptive weather may see: the forecast or, for a learner that draws an expert, its mean before the draw. */
  chance = Number.NaN;
  /** The expert who was drawn, or −1. */
  chosen = -1;
  /** The weights and the draw that an opponent in a game meets. In a reference's run they are its program's. */
  shown: Shares;
  shownChoice = -1;
  /** The share that a user's learner showed for the expert whom it drew; otherwise NaN. */
  shownChance = Number.NaN;
  outcome = Number.NaN;
  /** Today's costs start at `source[offset]`. A world that holds them in rows points here, and copies nothing. */
  source: Float64Array;
  offset = 0;
  private readonly own: Float64Array;
  paid = 0;
  /** The mean of `paid` over the draw; `paid` itself where there is none. */
  expected = 0;
  /** h = p·ℓ, which the theorems are about. It is at least `paid` for a learner that mixes. */
  mixed = 0;
  /** p·ℓ². */
  mixedSquare = 0;
  /** The least cost, and the greatest less it. */
  lowest = 0;
  span = 0;

  constructor(experts: number) {
    this.advice = new Float64Array(experts);
    this.own = new Float64Array(experts);
    this.source = this.own;
    this.shown = { relative: this.own, sum: Number.NaN };
  }

  /** To read or to fill in. A sleeper's cost is `expected`. */
  get costs(): Float64Array {
    const { own, source, offset } = this;
    if (source !== own) {
      for (let i = 0; i < own.length; i++) own[i] = source[offset + i];
      this.source = own;
      this.offset = 0;
    }
    return own;
  }
}

/** One learner's meeting with a world. */
export interface Encounter {
  /** Objects whose numbers and `Float64Array`s a checkpoint must save. */
  readonly state: readonly object[];
  /** Sets `advice` and `sleepers`. */
  advise(round: Round): void;
  /** Sets `outcome`, and may look at `chance` first. A world of cost vectors sets `costs` instead. */
  reveal(round: Round): void;
  /** After the learner's update. */
  settled?(round: Round): void;
  /** Why no further day can be played. */
  over?(): string | undefined;
  readonly gauges?: readonly Gauge[];
  /** Theorems about the meeting as a whole. They come before the learner's own. */
  readonly bounds?: readonly Bound[];
  /** The day just played, in words and as a picture. `shares` are those that the learner used. */
  tell?(round: Round): Phrase[];
  scene?(round: Round, shares: Float64Array): Scene;
}

export interface Meeting {
  /** The answers of each of the world's `programs`. */
  readonly tapes: readonly Float64Array[];
  readonly learner: Learner;
  readonly ledger: Ledger;
  /** The learner runs on the days that a program met. */
  readonly isReference: boolean;
}

/** One value of a sequence that is written out in the scenario. */
export interface Written {
  readonly path: Path;
  /** From 0, counting values and not characters. */
  readonly index: number;
}

/** An expert, the weather, the costs or an opponent, written by the user. */
export interface WorldProgram {
  readonly spec: ProgramSpec;
  readonly role: Exclude<Role, "learner">;
  /** Of its random draws. */
  readonly stream: number;
  /** How many numbers it gives each day. */
  readonly width: number;
  /**
   * For a game's opponent: the game as it meets it, and what each column would pay against the row that has just
   * committed.
   */
  readonly side?: { readonly setting: Setting; costsOn(round: Round): Float64Array };
}

export interface World {
  readonly setting: Setting;
  readonly names: readonly string[];
  /** Such as "contrary weather". */
  readonly description: string;
  readonly adaptive: boolean;
  /** It cannot do without the learner's chance of rain or, in a game, its chances. */
  readonly watchesForecast?: boolean;
  /** It cannot be replayed without the learner's shares on every day. */
  readonly watchesShares?: boolean;
  readonly programs?: readonly WorldProgram[];
  readonly labels?: readonly string[];
  /** Each expert's first day awake, if any sleeps. */
  readonly wakesOn?: Int32Array;
  /** Where the day's outcome (with no expert) or an expert's forecast is written. */
  written?(day: number, expert: number | null): Written | undefined;
  /** For pseudo-regret, where the world is random by a known law and the experts are not. */
  chanceOfRain?(day: number): number;
  meanCosts?(day: number, out: Float64Array): void;
  /** Each expert's mean cost, where costs are drawn afresh each day from one law. */
  readonly steadyMeans?: Float64Array;
  /** For a world of forecasts from a file. */
  readonly table?: Table;
  readonly game?: GameInfo;
  readonly boosting?: boolean;
  /** Of the learner's own draws, where it must differ from another learner's in the same run. */
  readonly drawStream?: number;
  meet(meeting: Meeting): Encounter;
}

export function lossOf(loss: Loss, forecast: number, outcome: number): number {
  const error = forecast - outcome;
  return loss === "square" ? error * error : Math.abs(error);
}

/** The same for a whole panel, with the choice of loss made once. */
export function lossesOf(loss: Loss, advice: Float64Array, outcome: number, out: Float64Array): void {
  if (loss === "square") for (let i = 0; i < advice.length; i++) out[i] = lossOf("square", advice[i], outcome);
  else for (let i = 0; i < advice.length; i++) out[i] = lossOf("absolute", advice[i], outcome);
}

/** Whether a probability counts as a call of rain. Ties do, and rounding noise does not break them. */
export function saysRain(forecast: number): boolean {
  return forecast >= 0.5 - 1e-12;
}

/** The outcome that makes the forecast wrong. */
export function contraryTo(forecast: number): number {
  return saysRain(forecast) ? 0 : 1;
}

export function countSleepers(advice: Float64Array): number {
  let sleepers = 0;
  for (let i = 0; i < advice.length; i++) if (Number.isNaN(advice[i])) sleepers++;
  return sleepers;
}
