// A user's Hedge that notes each of its starts, and a synthetic scenario for it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const HEDGE = `import math
import os

ETA = 0.5


class Learner:
    def __init__(self, experts, days):
        with open("starts.log", "a") as log:
            print(os.getpid(), file=log)
        self.weights = [1.0] * experts
        self.day = 0

    def predict(self, forecasts):
        self.day += 1
        rain = sum(w * f for w, f in zip(self.weights, forecasts))
        return rain / sum(self.weights)

    def update(self, forecasts, outcome):
        for i, f in enumerate(forecasts):
            self.weights[i] *= math.exp(-ETA * abs(f - outcome))
`;

export function withProgram(program: object, ...others: object[]): string {
  const learners = [{ type: "program", like: { type: "hedge", eta: 0.5 }, ...program }, ...others];
  return `{
  "weather": "DRDRDRDR",
  "experts": [
    { "name": "Ana", "forecasts": { "type": "repeat", "pattern": "R" } },
    { "name": "Ben", "forecasts": { "type": "repeat", "pattern": "D" } }
  ],
  "learners": [
    ${learners.map((learner) => JSON.stringify(learner)).join(",\n    ")}
  ]
}
`;
}

/** The process of each start so far. */
export function startsIn(folder: string): number[] {
  const log = join(folder, "starts.log");
  return existsSync(log) ? readFileSync(log, "utf8").split(/\s+/).filter(Boolean).map(Number) : [];
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
