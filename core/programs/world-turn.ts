// Asks a user's expert, weather or costs for the day's answer, and records it.
import type { Run } from "../trace/run";
import { finite } from "../trace/tolerance";
import type { WorldProgram } from "../worlds/world";
import { readCosts, readForecast, readRainOrDry } from "./answers";
import type { Conversation } from "./conversation";
import { forecastsOf } from "./learner-turn";

export interface Participant {
  readonly program: WorldProgram;
  readonly tape: Float64Array;
  readonly conversation: Conversation;
}

export function askWorld({ program, tape, conversation }: Participant, run: Run, day: number): Promise<void> {
  const { setting, used, round } = run;
  if (program.role === "expert") {
    return conversation.ask({ day }, ({ forecast }) => {
      tape[day - 1] = setting.votes
        ? readRainOrDry(forecast, "The forecast", "a learner here takes a vote, and so needs")
        : readForecast(forecast, true);
    });
  }
  const weights = Number.isNaN(used.relative[0]) ? null : Array.from(used.relative, (_, expert) => used.share(expert));
  if (program.role === "costs") {
    return conversation.ask({ day, weights }, ({ costs }) =>
      tape.set(readCosts(costs, setting), (day - 1) * setting.experts),
    );
  }
  return conversation.ask(
    { day, forecasts: forecastsOf(run), weights, forecast: finite(round.chance) },
    ({ outcome }) => {
      tape[day - 1] = readRainOrDry(outcome, "The outcome", "weather is");
    },
  );
}
