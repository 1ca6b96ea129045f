// The contract between the engine and whatever shows a trace: the page, the editor's hints and the command line.
// Everything here survives JSON, so no number is NaN or infinite; null stands in where a value does not exist.
// Days count from 1 and ranges include both ends. Learners, experts, bounds and claims are indices from 0.
import type { ExperimentStatus } from "../analysis/experiment/contract";
import type { Diagnosis, Difference, Failure, Hold } from "../programs/outcome";
import type { Place } from "../programs/protocol";
import type { Problem, Span } from "../scenario/problem";
import type { GaugeName } from "../text/gauges";
import type { GameInfo, Scene } from "./scene";

export interface TraceSource {
  status(): Promise<Status>;
  /** The days in the range that have been played. At most `MAX_DAYS_A_QUERY`. */
  days(query: DaysQuery): Promise<Answer<DayRecord[]>>;
  /** One day in full and its neighbours in brief, at a fraction of the cost of `days`. */
  glances(query: GlanceQuery): Promise<Answer<Glance[]>>;
  window(query: WindowQuery): Promise<Answer<Window>>;
  /** The day of the event, or null if there is none in that direction. */
  find(query: FindQuery): Promise<Answer<number | null>>;
  /** For games and boosting; otherwise null. */
  scene(query: SceneQuery): Promise<Answer<Scene>>;
  /** Cancels the run that is under way, or takes up one that is `paused`. */
  setPaused(paused: boolean): Promise<void>;
}

export const MAX_DAYS_A_QUERY = 256;

/** Null when the query's revision is of a run that has been replaced: a newer status is on its way. */
export type Answer<T> = T | null;

export interface Status {
  /** Moves whenever `overview` does. While one run streams in, its last few revisions are all answered. */
  readonly revision: number;
  /** How many revisions before this one were of the same run, as it streamed in. */
  readonly earlier?: number;
  /** The last good trace; null until there has been one. */
  readonly overview: Overview | null;
  /** Of the newest text. */
  readonly problems: readonly Problem[];
  /** `overview` is of an older text: the newest has errors, waits to be saved or, for a test, cannot be made. */
  readonly stale: boolean;
  readonly hold: Hold | null;
  /** The share of the run that has been played, until it has ended; then null. */
  readonly progress: number | null;
  /** Why an unfinished run is not going on. `large`: it is too long to play again on each keystroke. */
  readonly paused?: "cancelled" | "large";
  /** With `repeats` or a `sweep`. `overview` is then of one of its runs. */
  readonly experiment?: ExperimentStatus;
}

export interface Overview {
  readonly title: string | null;
  readonly description: string | null;
  /** Boosting may stop before the scenario's `days`, and this is then where it did. */
  readonly days: number;
  readonly experts: readonly string[];
  /** `rain`: outcomes are rain (1) or dry (0). `numbers`: any outcomes. `costs`: no forecasts or outcomes at all. */
  readonly world: "rain" | "numbers" | "costs";
  /** Every expert who is awake says rain or dry. */
  readonly calls: boolean;
  /**
   * The scenario writes rain as +1 and dry as −1. Forecasts and outcomes in this contract are still 1 and 0, or a
   * chance between them, and a mistake still costs 1: show each as 2v − 1. Only a `Difference` is already in that
   * notation.
   */
  readonly signs: boolean;
  /**
   * The scenario gives rewards; otherwise null. Figures in this contract are still costs, as are the bounds' formulas:
   * a day's reward is `offset` − its cost, and a total through day t is `offset` × t − the total. A limit on cost is
   * thus a floor under reward, and regret is the same in both. The gauges `reward` and `bestReward` hold the two main
   * totals.
   */
  readonly rewards: { readonly offset: number } | null;
  /** One line that states the world, its loss and its range of costs. */
  readonly setting: string;
  /** In a game the experts are the row player's actions, and in boosting they are the examples and a day is a round. */
  readonly game: GameInfo | null;
  readonly boosting: boolean;
  /** Each learner meets its own weather. */
  readonly adaptive: boolean;
  /** A rainy or dry day can be added at the end. */
  readonly extendable: boolean;
  /** What counts as a mistake in this world, for a tooltip. */
  readonly mistakeMeans: string;
  /** The scenario's own in order, and then the reference of each program that is `like` one. */
  readonly learners: readonly LearnerOverview[];
  /** For a table of forecasts, once its run has ended; otherwise null. The best comes first. */
  readonly ranking: readonly Standing[] | null;
  /** For a table that has rows with forecasts and no outcome, once its run has ended; otherwise null. */
  readonly outlook: Outlook | null;
}

/** A learner or an expert, scored on the days on which it gave a forecast. References are left out. */
export interface Standing {
  /** From 1, by `excess`. Those who are level share one. */
  readonly rank: number;
  readonly kind: "learner" | "expert";
  /** Into the overview's `learners` or `experts`. */
  readonly index: number;
  /** How many days it was scored on, and the first and last of them. An expert may have slept in between. */
  readonly days: number;
  readonly from: number;
  readonly to: number;
  /** Its own, on those days alone. */
  readonly cost: number;
  readonly meanCost: number;
  /**
   * `meanCost` less that of the plain average of the forecasts on the same days, so that sleeping through hard days
   * earns nothing. Negative is better than the average. Where nobody sleeps, it orders them as `meanCost` does.
   */
  readonly excess: number;
}

/** Rows that wait for their outcome. They are not days, and change no figure. */
export interface Outlook {
  /** In the file's order; the last `MAX_OUTLOOK_ROWS` of them. */
  readonly rows: readonly OutlookRow[];
  /** How many earlier ones are left out. */
  readonly omitted: number;
}

export const MAX_OUTLOOK_ROWS = 100;

export interface OutlookRow {
  readonly label: string | null;
  /** In the file, from 1. */
  readonly line: number;
  /** The days that come before it in the file, from which its weights were learnt. */
  readonly after: number;
  /**
   * One for each of the scenario's own learners; for one that draws, the mean over the draw. Null for a user's program,
   * and for a learner that cannot play such a row, as a voter cannot where an expert is asleep.
   */
  readonly forecasts: readonly (number | null)[];
}

export interface LearnerOverview {
  /** The user's name for it, or else its algorithm. Unique in the scenario. */
  readonly name: string;
  /** Such as "weighted majority, β = ½". */
  readonly algorithm: string;
  /** Its entry in the scenario's text. */
  readonly span: Span;
  /** Its cost is a count of mistakes. */
  readonly unit: "mistakes" | "cost";
  /** Days played so far: fewer than the scenario's while the run goes on or after a failure, and 0 if held back. */
  readonly through: number;
  /** As of day `through`, such as "8 mistakes ≤ 12.05 ✓". */
  readonly result: string;
  /** The experts that the strip and the weights chart follow: all of a small panel, else the heaviest few. */
  readonly featured: readonly number[];
  /** It keeps weights, so that "before" and "after" and the potential mean something. */
  readonly weighted: boolean;
  /** It draws one expert by chance. Its `cost` and `regret` are then the realised ones, and must be labelled so. */
  readonly draws: boolean;
  /** It is shown the cost of the expert that it chose, and no other. */
  readonly bandit: boolean;
  /** The headings of each `ExpertDay`'s `columns`. */
  readonly columns: readonly string[];
  /** What its bounds compare with, as of day `through`, where that is a sequence of experts. */
  readonly comparator: { readonly name: string; readonly path: readonly Stint[] } | null;
  /** Why its run ended early, if the world ended it. */
  readonly stopped: string | null;
  readonly bounds: readonly BoundInfo[];
  /** The bound to show unless the user picks another: the first that applies on day `through`. */
  readonly mainBound: number | null;
  readonly claims: readonly ClaimInfo[];
  /** For a user's learner. Its `bounds` are those of its reference, checked on its own cost. */
  readonly program: ProgramOverview | null;
  /** For a reference: the user's learner on whose days it was run. */
  readonly referenceOf: number | null;
  /** Of any program in its run, the world's too. Its figures stop the day before. */
  readonly failure: Failure | null;
}

/** A sequence follows this expert from this day until the next stint. */
export interface Stint {
  readonly expert: number;
  readonly from: number;
}

export interface ProgramOverview {
  /** As the scenario spells it; null for a command. */
  readonly file: string | null;
  /** Of the method that answers each day, if the program has said. */
  readonly place: Place | null;
  /** The learner that it is `like`. */
  readonly reference: number | null;
  readonly difference: Difference | null;
  readonly diagnosis: Diagnosis | null;
}

export type Verdict = "holds" | "violated" | "not-applicable";

export interface BoundState {
  /** `violated` if it has failed on any day so far. */
  readonly status: Verdict;
  /** What the bound is `on`, and the limit on it. Null when not applicable, unless the bound is on the mean. */
  readonly value: number | null;
  readonly limit: number | null;
  /** The expert that `limit` compares with: the tightest, unless the query picks one. Null if it is no one expert. */
  readonly expert: number | null;
  readonly firstViolation: number | null;
  /** Why it is not applicable. */
  readonly reason: string | null;
}

/** A theorem, and its state as of the last day played. */
export interface BoundInfo extends BoundState {
  readonly name: string;
  /** TeX, written by the engine alone: it never holds a user's text. */
  readonly formula: string;
  readonly assumptions: string;
  /** One run neither keeps nor breaks a bound on `meanCost`: its line is drawn, but its status is `not-applicable`. */
  readonly on: "cost" | "expectedCost" | "meanCost" | "gap" | "trainingError";
  /** What it compares with, where that is not one expert. */
  readonly against: string | null;
}

export interface ClaimState {
  readonly status: Verdict;
  /** Null where not applicable or not a finite number. */
  readonly left: number | null;
  readonly right: number | null;
  /** For a claim about every expert, the one who comes closest to breaking it. */
  readonly expert: number | null;
  /** Whether it holds on this very day, whatever happened earlier. */
  readonly holdsToday: boolean;
  readonly firstViolation: number | null;
  readonly reason: string | null;
}

export interface ClaimInfo extends ClaimState {
  /** The user's own text. */
  readonly claim: string;
  readonly span: Span;
  readonly relation: "≤" | "<" | "≥" | ">" | "=";
  /** The chart that its right side belongs on; with `own`, both sides get a chart of their own. */
  readonly chart: "cost" | "regret" | "own";
}

export interface Query {
  readonly revision: number;
  readonly learner: number;
}

export interface DaysQuery extends Query {
  readonly from: number;
  readonly to: number;
  /** The bound whose proof is wanted; by default each day's first that applies. */
  readonly bound?: number;
  /** The expert to hold the bounds against; by default the tightest. */
  readonly against?: number;
}

export interface GlanceQuery extends Omit<DaysQuery, "from" | "to"> {
  /**
   * Ones that have been played. Play asks for several at once, since each message costs the editor a millisecond or
   * two.
   */
  readonly days: readonly number[];
  /** How many neighbours on either side. */
  readonly reach: number;
}

export interface Glance {
  readonly today: DayRecord;
  /** In order, with today among them. */
  readonly nearby: readonly BriefDay[];
}

export interface SceneQuery extends Query {
  readonly day: number;
}

/** What the strip shows of a day. */
export interface BriefDay {
  readonly day: number;
  /** A table's date or key. */
  readonly label: string | null;
  /** Null against cost vectors. */
  readonly outcome: number | null;
  readonly forecast: number | null;
  /** The outcome is written in the scenario, as rain or dry. */
  readonly flippable: boolean;
  /** The expert who was drawn, for a learner that answers with one. */
  readonly chosen: number | null;
  /** By users' programs, on this day. */
  readonly printed: string | null;
  readonly paid: number;
  readonly mistake: boolean;
  /** One for each of the learner's `featured` experts, in that order. */
  readonly strip: readonly Advice[];
  /** Those of them who began the day with a weight of 0. */
  readonly eliminated: readonly number[];
}

export interface DayRecord extends BriefDay {
  /** Totals through this day. */
  readonly cost: number;
  readonly bestExpert: number;
  readonly bestCost: number;
  readonly regret: number;
  /** Those that this run has. */
  readonly gauges: Readonly<Partial<Record<GaugeName, number>>>;
  readonly sentence: readonly Phrase[];
  /** All of a small panel in order; else today's heaviest few, with the best and the one picked. */
  readonly panel: readonly ExpertDay[];
  /** Everyone who is not in `panel`. */
  readonly others: { readonly count: number; readonly share: number | null } | null;
  /** Natural logs of the total weight after the day and of its two sides in `proof`. */
  readonly potential: { readonly log: number; readonly floor: number | null; readonly ceiling: number | null } | null;
  readonly bounds: readonly BoundState[];
  /** The bound that `proof` belongs to; null if none applies. */
  readonly provenBound: number | null;
  /** Empty if that bound does not apply today. */
  readonly proof: readonly ProofLine[];
  readonly claims: readonly ClaimState[];
}

/** Plain text, which may hold users' names. */
export interface Phrase {
  readonly text: string;
  readonly strong?: boolean;
}

export interface Advice {
  /** Null when asleep, and against cost vectors. */
  readonly forecast: number | null;
  readonly asleep: boolean;
  /** A sleeper is charged what the learner paid or, if it draws, expected to pay. */
  readonly cost: number;
  /** On the wrong side of ½; only where outcomes are rain or dry. */
  readonly wrong: boolean;
  readonly flippable: boolean;
}

export interface ExpertDay extends Advice {
  readonly expert: number;
  /** Of today's vote, as used: the shares sum to 1 over those awake. Null if a program's is not known. */
  readonly share: number | null;
  /** For a user's learner, the share that its reference gave; otherwise null. */
  readonly referenceShare: number | null;
  /** Natural logs of its weight, which starts at 1. Null is a weight of 0: eliminated. */
  readonly logBefore: number | null;
  readonly logAfter: number | null;
  /** Through this day. */
  readonly total: number;
  readonly columns: readonly (number | null)[];
}

export interface ProofLine {
  readonly says: string;
  /** TeX: the line in symbols, and again with today's numbers. */
  readonly formula: string;
  readonly numbers: string;
  /** Null where one run cannot say. */
  readonly holds: boolean | null;
  /** Such as "tight" or "1.82 spare"; may be empty. */
  readonly remark: string;
}

export interface WindowQuery extends Query {
  readonly from: number;
  readonly to: number;
  readonly pixels: number;
  /** The learner is only laid over another's charts, so `heat` and the samples' `totals` are left out. */
  readonly overlaid?: boolean;
}

/** The least and greatest value in each of a window's buckets. Null is a gap. */
export interface Series {
  readonly low: readonly (number | null)[];
  readonly high: readonly (number | null)[];
}

/** A stretch of days cut into at most `pixels` buckets. A bucket of one day has `low` equal to `high`. */
export interface Window {
  /** Each bucket's last day; the first bucket starts on day `from`, which may lie just before the one asked for. */
  readonly from: number;
  readonly ends: readonly number[];
  readonly cost: Series;
  readonly best: Series;
  readonly regret: Series;
  /** Regret divided by the days so far. */
  readonly averageRegret: Series;
  /** Natural logs; all gaps for a learner that is not `weighted`. */
  readonly potential: Series;
  readonly floor: Series;
  /**
   * Against the tightest expert. `limit` is on what the bound is `on`, and `ceiling` on the log potential.
   * `allowance` is on regret, which is against the learner's `comparator` if it has one.
   */
  readonly bounds: readonly { readonly limit: Series; readonly allowance: Series; readonly ceiling: Series }[];
  readonly claims: readonly { readonly left: Series; readonly right: Series }[];
  readonly gauges: Readonly<Partial<Record<GaugeName, Series>>>;
  /** One for each `featured` expert. */
  readonly shares: readonly Series[];
  /**
   * Every expert's share, in at most 64 bands of neighbours. Null when all are featured, unless a sequence is drawn on
   * it.
   */
  readonly heat: HeatMap | null;
  readonly samples: Samples;
  /** The buckets that hold a day on which a bound or claim fails. */
  readonly violations?: readonly number[];
}

/** Single days, as they were: every day of a short run, and a couple of thousand spread over a long one. */
export interface Samples {
  readonly days: readonly number[];
  /** The expert who was drawn; empty for a learner that does not answer with one. */
  readonly chosen: readonly number[];
  /** The strategies of a player with three actions. */
  readonly trails: Readonly<Partial<Record<GaugeName, readonly number[]>>>;
  /** `[expert][sample]`: the total cost. Empty for a large panel. */
  readonly totals: readonly (readonly number[])[];
}

export interface HeatMap {
  /** The first expert of each band. */
  readonly bands: readonly number[];
  /** `[band][bucket]`: the greatest share that one of the band's experts had. */
  readonly peaks: readonly (readonly number[])[];
}

export interface FindQuery extends Query {
  /** `tightest` is the day on which regret uses most of the bound's allowance, wherever it lies. */
  readonly event: "mistake" | "leader" | "tightest" | "violation";
  /** The search starts next to this day. */
  readonly from: number;
  readonly direction: 1 | -1;
  /** For `tightest`; by default the main bound. */
  readonly bound?: number;
}

/** A change to the scenario's text, asked for from the view. Flipping with no expert flips the weather. */
export type Play =
  | { readonly kind: "flip"; readonly day: number; readonly expert: number | null }
  | { readonly kind: "append"; readonly outcome: 0 | 1 };

/** Offsets into the text from which the trace was made, in UTF-16 units. */
export interface TextEdit {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}
