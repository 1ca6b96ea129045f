// Asks a user's expert, weather or costs for the day's answer, and records it.
import type { Run } from "../trace/run";
import { finite } from "../trace/tolerance";
import { inNotation } from "../worlds/notation";
import type { WorldProgram } from "../worlds/world";
import { readForecast, readRainOrDry, readVector } from "./answers";
import type { Conversation } from "./conversation";
import { forecastsOf } from "./learner-turn";

interface Participant {
  readonly program: WorldProgram;
  readonly tape: Float64Array;
  readonly conversation: Conversation;
}

export function askWorld({ program, tape, conversation }: Participant, run: Run, day: number): Promise<void> {
  const { setting, used, round } = run;
  if (program.role === "expert") {
    return conversation.ask({ day }, ({ forecast }) => {
      tape[day - 1] = setting.votes
        ? readRainOrDry(forecast, setting, "The forecast", "a learner here takes a vote, and so needs")
        : readForecast(forecast, setting);
    });
  }
  const weights = Number.isNaN(used.relative[0]) ? null : Array.from(used.relative, (_, expert) => used.share(expert));
  const { role } = program;
  if (role === "costs" || role === "rewards") {
    return conversation.ask({ day, weights }, (reply) =>
      tape.set(readVector(reply[role], role, setting), (day - 1) * setting.experts),
    );
  }
  return conversation.ask(
    { day, forecasts: forecastsOf(run), weights, forecast: finite(inNotation(round.chance, setting)) },
    ({ outcome }) => {
      tape[day - 1] = readRainOrDry(outcome, setting, "The outcome", "weather is");
    },
  );
}
