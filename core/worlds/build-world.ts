import { takesVotes } from "../learners/registry";
import { builtInOf } from "../scenario/entrants";
import { type Finding, reject } from "../scenario/problem";
import type { ScenarioSpec } from "../scenario/schema";
import type { TableReader } from "../scenario/table/table";
import { costWorld } from "./costs";
import { examplesWorld } from "./examples";
import { gameWorld } from "./game/game";
import { BANDIT_AMONG_SLEEPERS, withPrograms, withStandIns } from "./programs";
import { isWritten } from "./sequence";
import { withoutSigns } from "./signs";
import { splitterWorld } from "./splitter";
import { tableWorld } from "./table";
import { weatherWorld } from "./weather";
import type { World } from "./world";

const WORLDS = ["weather", "costs", "rewards", "table", "game", "boosting"] as const;

/** The scenario's one world. Adds to `notes` whatever it leaves out. */
export async function buildWorld(spec: ScenarioSpec, readTable: TableReader, notes: Finding[]): Promise<World> {
  checkKeys(spec);
  const world = await worldOf(withoutSigns(spec), readTable, notes);
  if (spec.feedback === "bandit" && world.wakesOn) reject(["feedback"], BANDIT_AMONG_SLEEPERS);
  return spec.signs ? { ...world, setting: { ...world.setting, signs: true } } : world;
}

function checkKeys(spec: ScenarioSpec): void {
  const [world, second] = WORLDS.filter((key) => spec[key] !== undefined);
  if (second)
    reject([second], `A scenario has one world, and this one has "${world}" already. Remove one.`, { onKey: true });
  if (world && world !== "weather" && spec.experts !== undefined) {
    reject(["experts"], `This "experts" goes with "weather". Give names or columns inside "${world}".`, {
      onKey: true,
    });
  }
  if (world && world !== "weather" && world !== "table" && spec.loss) {
    reject(
      ["loss"],
      `${world === "costs" ? "Cost vectors have" : "This world has"} no forecasts for a "loss" to score. Remove it.`,
      { onKey: true },
    );
  }
  if (world && world !== "weather" && world !== "table" && spec.signs !== undefined)
    reject(["signs"], '"signs" is about forecasts and outcomes, and this world has none. Remove it.', { onKey: true });
  const program = spec.learners.findIndex(({ type }) => type === "program");
  if (spec.boosting && program >= 0)
    reject(["learners", program, "type"], 'A program cannot play a "boosting" world. Leave "learners" out.');
}

async function worldOf(spec: ScenarioSpec, readTable: TableReader, notes: Finding[]): Promise<World> {
  if (spec.game) return gameWorld(spec, spec.game);
  if (spec.boosting) return examplesWorld(spec, spec.boosting, readTable, notes);
  const vectors = spec.costs ?? spec.rewards;
  if (vectors) return costWorld(spec, vectors, readTable, notes);
  if (spec.table) {
    const { range: _, ...request } = spec.table;
    const table = await readTable({ key: "table", ...request, signs: spec.signs });
    notes.push(...table.notes);
    return tableWorld(spec, spec.table, table);
  }

  const { weather, experts } = spec;
  if (weather === undefined)
    reject(
      [],
      'The scenario has no world. Add "weather" with "experts", "costs", "rewards", "table", "game" or "boosting".',
    );
  if (!isWritten(weather) && weather.type === "splitter") {
    if (typeof experts === "number") return splitterWorld(spec, experts);
    const at = experts ? ["experts"] : ["weather"];
    reject(at, 'The splitter makes the forecasts itself. Give it a count, such as "experts": 16.');
  }
  if (experts === undefined || typeof experts === "number") {
    const example = '"experts": [{ "name": "Ana", "forecasts": { "type": "coin" } }]';
    reject(experts ? ["experts"] : ["weather"], `This weather needs a list of experts, such as ${example}.`);
  }
  const votes = spec.learners.some((learner) => takesVotes(builtInOf(learner)));
  const standIns = withStandIns(experts, votes);
  const fixed =
    !isWritten(weather) && (weather.type === "contrary" || weather.type === "program") ? undefined : weather;
  return withPrograms(weatherWorld(spec, fixed, standIns, notes), spec, standIns);
}
