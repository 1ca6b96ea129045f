// The page's own short names for things.
import { formatNumber, formatShare } from "../core/text/numbers";
import type { LearnerOverview, Overview } from "../core/trace/source";

/** How forecasts and outcomes are written: as rain or dry, as a chance of rain, or as they are. */
export type Notation = "calls" | "chances" | "numbers";

export function adviceNotation({ world, calls }: Overview): Notation {
  if (world !== "rain") return "numbers";
  return calls ? "calls" : "chances";
}

export function formatForecast(value: number, notation: Notation): string {
  if (notation === "numbers") return formatNumber(value);
  if (notation === "calls" && isCall(value)) return value === 1 ? "rain" : "dry";
  return formatShare(value);
}

function isCall(forecast: number): boolean {
  return forecast === 0 || forecast === 1;
}

export function totalHeading({ unit }: LearnerOverview): string {
  return unit === "mistakes" ? "Mistakes" : "Total cost";
}

export function claimName({ claims }: LearnerOverview, index: number): string {
  return claims.length === 1 ? "claim" : `claim #${index + 1}`;
}

/** Just enough of a name to tell learners apart: of "Hedge, η = 1" beside "Hedge, η = 2", only "η = 1". */
export function shortName({ learners, world }: Overview, index: number): string {
  const { name, algorithm, referenceOf } = learners[index];
  if (referenceOf !== null && learners.filter((other) => other.referenceOf !== null).length === 1) return "reference";
  if (name !== algorithm) return name;
  if (learners.length === 1) return world === "rain" ? "Station" : "Learner";
  const [family, ...details] = name.split(", ");
  const kin = learners.map((other) => other.name.split(", ")).filter((parts) => parts[0] === family);
  return details.filter((detail) => !kin.every((parts) => parts.includes(detail))).join(", ") || family;
}
