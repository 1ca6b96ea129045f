// Experts, weather and costs that users write. Their answers are recorded on tapes, which the world then reads.
import { MAX_PROGRAM_ANSWERS } from "../scenario/limits";
import { type Path, reject } from "../scenario/problem";
import { checkProgram, programName } from "../scenario/program-schema";
import type { ExpertSpec, ScenarioSpec } from "../scenario/schema";
import type { SequenceSpec } from "../scenario/sequence-schema";
import { formatCount } from "../text/numbers";
import { isWritten } from "./sequence";
import type { World, WorldProgram } from "./world";

export const BANDIT_AMONG_SLEEPERS =
  "A bandit needs every arm on every day, and some experts here sleep. Fill in their gaps, or leave them out.";

export type PlainExpert = ExpertSpec & { readonly forecasts: SequenceSpec };

/** A program's place on the panel is held by a generator of the same values, whose draws the tape overwrites. */
export function withStandIns(experts: readonly ExpertSpec[], votes: boolean): PlainExpert[] {
  return experts.map((expert, index) => {
    const { forecasts } = expert;
    if (isWritten(forecasts) || forecasts.type !== "program") return { ...expert, forecasts };
    if (expert.count > 1) reject(["experts", index, "count"], "A program is one expert. List it once for each.");
    const name = expert.name ?? programName(checkProgram(forecasts, ["experts", index, "forecasts"]));
    return { name, count: 1, forecasts: votes ? { type: "coin", p: 0.5 } : { type: "uniform", low: 0, high: 1 } };
  });
}

/** `world` was built with stand-ins, and with contrary weather in place of a program's. */
export function withPrograms(
  world: World,
  { weather, experts }: ScenarioSpec,
  standIns: readonly PlainExpert[],
): World {
  const seats = (Array.isArray(experts) ? experts : []).flatMap(({ forecasts }, index) => {
    if (isWritten(forecasts) || forecasts.type !== "program") return [];
    const path = ["experts", index, "forecasts"];
    if (world.setting.kind !== "rain")
      reject(
        path,
        "A program forecasts rain, and this weather has values other than rain and dry. Make each day rain or dry.",
      );
    const program: WorldProgram = { spec: checkProgram(forecasts, path), role: "expert", stream: index + 1, width: 1 };
    return [{ program, expert: world.names.indexOf(standIns[index].name ?? "") }];
  });
  const programs = seats.map(({ program }) => program);
  const sky = weather !== undefined && !isWritten(weather) && weather.type === "program" ? weather : undefined;
  if (sky) programs.push({ spec: checkProgram(sky, ["weather"]), role: "weather", stream: 0, width: 1 });
  if (programs.length === 0) return world;
  checkTapes(programs, world.setting.days, ["days"]);

  return {
    ...world,
    programs,
    description: sky ? `weather from ${programName(sky)}` : world.description,
    watchesForecast: world.watchesForecast && !sky,
    // The stand-ins, and not the programs, are what the law describes.
    chanceOfRain: undefined,
    meet(meeting) {
      const { tapes } = meeting;
      const inner = world.meet(meeting);
      return {
        state: inner.state,
        advise(round) {
          inner.advise(round);
          for (let i = 0; i < seats.length; i++) round.advice[seats[i].expert] = tapes[i][round.day - 1];
        },
        reveal(round) {
          if (sky) round.outcome = tapes[seats.length][round.day - 1];
          else inner.reveal(round);
        },
      };
    },
  };
}

export function checkTapes(programs: readonly WorldProgram[], days: number, path: Path): void {
  const numbers = programs.reduce((sum, { width }) => sum + width * days, 0);
  if (numbers > MAX_PROGRAM_ANSWERS) {
    const sizes = `${formatCount(numbers)} numbers, past the limit of ${formatCount(MAX_PROGRAM_ANSWERS)}`;
    reject(path, `The world's programs would answer with ${sizes}. Use fewer days or experts.`);
  }
}
