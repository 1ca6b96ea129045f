// What an algorithm gives the engine. To add one, write a file with `defineLearner` and list it in registry.ts.
import * as z from "zod";
import type { GaugeName } from "../text/gauges";
import type { BoundInfo, Stint } from "../trace/source";
import type { Round, Setting, World } from "../worlds/world";
import type { Exponential } from "./exponential";
import type { Ledger } from "./ledger";
import type { Weights } from "./weights";

export interface Learner {
  /** Such as "weighted majority, β = ½". */
  readonly algorithm: string;
  /** What claims can name. A rate that varies is today's. */
  readonly parameters: Readonly<Record<string, number>>;
  /** Objects whose numbers and `Float64Array`s a checkpoint must save. */
  readonly state: readonly object[];
  /** Today's p, from `prepare` until `update`. */
  readonly weights: Weights;
  /** The main one first. */
  readonly bounds: readonly Bound[];
  /** Absent if the algorithm keeps no weights from day to day. */
  readonly potential?: Potential;
  /** It puts all on one side or one expert, so that against rain and dry its cost counts mistakes. */
  readonly commits?: boolean;
  /** Its `weights` are exponential in the costs, and the day's tally may multiply them on its way. */
  readonly decaying?: Exponential;
  /** ln of the most by which one weight can have gained on another since yesterday's `prepare`, if that is known. */
  readonly drift?: { readonly reach: number };
  /** It plays one expert, drawn from `weights` by the day loop. */
  readonly draws?: boolean;
  /** It learns from the cost of that expert alone. */
  readonly bandit?: boolean;
  /** What its bounds compare with, where that is not one expert. */
  readonly comparator?: Comparator;
  readonly gauges?: readonly Gauge[];
  /** More figures for the panel, after the update. */
  readonly columns?: readonly { readonly heading: string; value(expert: number): number }[];
  /** Forms today's weights, where yesterday's update has not. */
  prepare?(round: Round): void;
  /** Above 0 if rain outweighs dry and exactly 0 on a tie. Without it, the forecast is the weighted mean. */
  vote?(round: Round): number;
  /** For one that chooses by rule: today this expert ties with its own choice, so a user's learner may take either. */
  ties?(expert: number): boolean;
  /** A tied vote says dry. */
  readonly tiesDry?: boolean;
  /** The ledger already holds today's costs. */
  update(round: Round): void;
  /** Works out what `update` has put off, because only a day that is shown needs it. It changes no later day. */
  catchUp?(): void;
  /** ln of the expert's weight as it stands now. Weights start at nπ, which is 1 without a prior. */
  logWeight(expert: number): number;
  /** How today's rate and an expert's weight come about, as plain text with the numbers in it. */
  workedRate?(round: Round): string;
  workedWeight?(expert: number): string;
  /** A sentence about anything unusual that it did today. */
  aside?(round: Round): string | undefined;
}

export interface Comparator {
  /** Such as "the best sequence with at most 2 switches". */
  readonly name: string;
  cost(): number;
  /** Right only in a run that was played from day 1. */
  path(): Stint[];
}

export interface Gauge {
  readonly name: GaugeName;
  read(): number;
}

/** In natural logs, after the update. */
export interface Potential {
  log(): number;
  /** The highest that any one expert guarantees. */
  floor(): number;
}

/** A theorem about the learner's total cost. Every method speaks of the day just played. */
export interface Bound {
  readonly name: string;
  /** TeX. */
  readonly formula: string;
  readonly assumptions: string;
  /** What it limits. By default that is the cost or, for a learner that draws, the expected cost. */
  readonly on?: Exclude<BoundInfo["on"], "expectedCost">;
  /** What it compares with, where that is not the expert passed in; empty if it compares with nothing. */
  readonly against?: string;
  /** It compares with a bandit's estimates of the expert's costs, and so does not limit regret. */
  readonly onEstimates?: boolean;
  /** Why the theorem says nothing about this scenario at all. */
  readonly objection?: string;
  /** Why it has stopped saying anything against this expert. */
  lapse?(expert: number): string | undefined;
  /** The expert against whom `limit` is least; by default, the leader. */
  tightest?(): number;
  limit(expert: number): number;
  /**
   * The regret that it allows, which is the least `limit` less the least total, never falls from one day to the next.
   */
  readonly widens?: boolean;
  /** ln of the most that the potential can be, by this theorem's proof. */
  ceiling?(): number;
  /** The lines that lead up to the bound. The engine adds the conclusion. */
  proof(expert: number, round: Round): Inference[];
  /** `limit` with its numbers filled in, as TeX. */
  worked?(expert: number): string;
}

/** A chain of inequalities, each side at most the next. */
export interface Inference {
  readonly says: string;
  /** TeX. */
  readonly formula: string;
  readonly sides: readonly number[];
  /** The sides are natural logs of what is shown. */
  readonly logs?: boolean;
  /** The sides are differences from this, and carry its rounding noise. */
  readonly origin?: number;
  /** Rounding noise in the sides that their size does not show. */
  readonly noise?: number;
}

/** Thrown by `create` when the algorithm cannot play the world. It says what would work. */
export class Unplayable extends Error {
  constructor(
    message: string,
    readonly parameter = "type",
  ) {
    super(message);
  }
}

export interface Context {
  readonly setting: Setting;
  readonly ledger: Ledger;
  readonly world: Pick<World, "names" | "adaptive" | "wakesOn" | "steadyMeans" | "boosting">;
}

interface Definition<Type extends string, Shape extends z.ZodRawShape> {
  readonly type: Type;
  /** Markdown, for completions and hovers. */
  readonly summary: string;
  /** It takes a vote, and so needs forecasts and weather that are rain or dry. */
  readonly votes?: boolean;
  readonly parameters: Shape;
  create(parameters: z.output<z.ZodObject<Shape>>, context: Context): Learner;
}

export function defineLearner<Type extends string, Shape extends z.ZodRawShape>(definition: Definition<Type, Shape>) {
  const name = z.string().trim().min(1).optional().describe("What to call this learner. By default, its algorithm.");
  const schema = z
    .strictObject({ type: z.literal(definition.type), name, ...definition.parameters })
    .describe(definition.summary);
  return { ...definition, schema };
}
