// The page's own short names for things.
import { namesFor } from "../core/text/arms";
import { GAUGE_LABELS } from "../core/text/gauges";
import { formatNumber, formatShare } from "../core/text/numbers";
import type { BoundInfo, LearnerOverview, Overview } from "../core/trace/source";
import { inNotation, mirror, totalReward } from "../core/worlds/notation";

/** How forecasts and outcomes are written: as rain or dry, as a chance of rain, from −1 to +1, or as they are. */
export type Notation = "calls" | "chances" | "signs" | "numbers";

/** `calls` says that all of the forecasts in question are rain or dry. */
export function adviceNotation(overview: Overview, calls = overview.calls): Notation {
  if (overview.world !== "rain") return "numbers";
  if (overview.signs) return "signs";
  return calls ? "calls" : "chances";
}

export function formatForecast(value: number, notation: Notation): string {
  if (notation === "numbers") return formatNumber(value);
  if (notation === "signs") return formatSigned(inNotation(value, { signs: true }));
  if (notation === "calls" && isCall(value)) return value === 1 ? "rain" : "dry";
  return formatShare(value);
}

export function formatSigned(value: number): string {
  return (value > 0 ? "+" : "") + formatNumber(value);
}

/** What the scenario gives. The trace has costs in each case. */
export type Score = "cost" | "reward" | "payoff";

export function scoreNoun({ rewards, game }: Overview): Score {
  return rewards ? "reward" : game ? "payoff" : "cost";
}

/** A day's cost as the scenario gives it. */
export function scoreOf({ rewards, game }: Overview, cost: number): number {
  const gains = rewards ?? game;
  return gains ? mirror(cost, { low: 0, high: gains.offset }) : cost;
}

export function totalScoreOf({ rewards, game }: Overview, cost: number, day: number): number {
  const gains = rewards ?? game;
  return gains ? totalReward(cost, day, { low: 0, high: gains.offset }) : cost;
}

function isCall(forecast: number): boolean {
  return forecast === 0 || forecast === 1;
}

/** What this world calls a day and an expert, and what the weights are shares of. */
interface Nouns {
  readonly day: string;
  readonly expert: string;
  readonly whole: string;
  /** A learner may pick its expert by chance or by rule. */
  readonly drawn: string;
}

export function nounsOf({ game, boosting, learners }: Overview, learner: number): Nouns {
  const { bandit, draws } = learners[learner];
  const drawn = draws ? "drawn" : "chosen";
  if (boosting) return { day: "round", expert: "example", whole: "the weight", drawn };
  if (game) return { day: "day", expert: "action", whole: "the play", drawn };
  return { day: "day", expert: bandit ? "arm" : "expert", whole: bandit || draws ? "the draw" : "the vote", drawn };
}

/** A panel can be large, and a step must not rename it again. */
const withArms = new WeakMap<Overview, Overview>();

/** The overview with the experts named as in this learner's sentences. */
export function namedFor(overview: Overview, learner: number): Overview {
  const subject = overview.learners[learner];
  if (!subject.bandit) return overview;
  const named = withArms.get(overview) ?? { ...overview, experts: namesFor(subject, overview.experts) };
  withArms.set(overview, named);
  return named;
}

/** For a file's name or a word on the command line. */
export function slug(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 60);
}

/** The end of a trace's file name. */
export function traceName({ learners }: Overview, learner: number): string {
  return learners.length > 1 ? `trace-${slug(learners[learner].name)}` : "trace";
}

/** What a bound limits, where a reader could take it for something else. */
export function boundSubject({ on }: BoundInfo, { draws }: LearnerOverview): string {
  if (on === "cost") return draws ? "realised cost" : "";
  return on === "meanCost" ? "mean cost over seeds" : GAUGE_LABELS[on];
}

export function totalHeading({ unit }: LearnerOverview, score: Score = "cost"): string {
  if (score !== "cost") return `Total ${score}`;
  return unit === "mistakes" ? "Mistakes" : "Total cost";
}

/** In an assignment's test, the claim is the instructor's. */
export function claimName({ claims }: LearnerOverview, index: number, graded = false): string {
  const noun = graded ? "requirement" : "claim";
  return claims.length === 1 ? noun : `${noun} #${index + 1}`;
}

export function claimTitle(learner: LearnerOverview, index: number, graded = false): string {
  return `${graded ? "The" : "Your"} ${claimName(learner, index, graded)}`;
}

export function roleName({ world, game }: Overview): string {
  return world === "rain" ? "Station" : game ? "Row player" : "Learner";
}

/** Just enough of a name to tell learners apart: of "Hedge, η = 1" beside "Hedge, η = 2", only "η = 1". */
export function shortName(overview: Overview, index: number): string {
  const { learners } = overview;
  const { name, algorithm, referenceOf } = learners[index];
  if (referenceOf !== null && learners.filter((other) => other.referenceOf !== null).length === 1) return "reference";
  if (name !== algorithm) return name;
  if (learners.length === 1) return roleName(overview);
  const [family, ...details] = name.split(", ");
  const kin = learners.map((other) => other.name.split(", ")).filter((parts) => parts[0] === family);
  return details.filter((detail) => !kin.every((parts) => parts.includes(detail))).join(", ") || family;
}
