// How large a scenario says that it is, found without building its world or reading a file.
import type { Path } from "../scenario/problem";
import type { ScenarioSpec, WrittenScenario } from "../scenario/schema";
import { headcount } from "./panel";
import { isWritten, lengthOf } from "./sequence";

/** 0 where only a file can say. Only the start of each list need have been validated. */
export function statedExperts(scenario: WrittenScenario): { count: number; path: Path } {
  const { experts, game, boosting } = scenario;
  if (game) return { count: game.payoffs.length, path: ["game", "payoffs"] };
  if (boosting) return { count: boosting.points?.length ?? 0, path: ["boosting", "points"] };
  const key = scenario.rewards ? "rewards" : "costs";
  const vectors = scenario[key];
  if (!vectors) return { count: Array.isArray(experts) ? headcount(experts) : (experts ?? 0), path: ["experts"] };
  const { columns, rows, rowPer, experts: named = [] } = vectors;
  if (columns) return { count: headcount(columns), path: [key, "columns"] };
  if (rows) return { count: (rowPer === "expert" ? rows : rows[0]).length, path: [key, "rows"] };
  return { count: typeof named === "number" ? named : named.length, path: [key, "experts"] };
}

/** Undefined where neither "days" nor the sequences of the weather and its experts say. */
export function statedDays({ days, weather, experts }: ScenarioSpec): number | undefined {
  const sequences = (Array.isArray(experts) ? experts : []).map(({ forecasts }) => forecasts);
  for (const [index, sequence] of [weather, ...sequences].entries()) {
    if (days !== undefined) break;
    if (sequence === undefined || !(isWritten(sequence) || sequence.type === "phases")) continue;
    days = lengthOf(sequence, index === 0 ? ["weather"] : ["experts", index - 1, "forecasts"]);
  }
  return days;
}
