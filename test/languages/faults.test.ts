// Diagnosis and the search against Python's own arithmetic and errors.
import { expect, test } from "vitest";
import { findCounterexample } from "../../core/analysis/counterexample/search";
import { launcher } from "../../extension/node/programs/launcher";
import * as p from "../unit/analysis/pupils";
import { record } from "../unit/programs/support";
import { folderOf } from "../unit/support/folders";
import { load } from "../unit/support/scenarios";
import { findPython } from "./python";

const python = findPython();

function learner(factor: string): Record<string, string> {
  const text = `import math
class Learner:
    def __init__(self, n, T):
        self.w, self.t = [1.0] * n, 0
    def predict(self, forecasts):
        return sum(w * f for w, f in zip(self.w, forecasts)) / sum(self.w)
    def update(self, forecasts, outcome):
        self.t += 1
        self.w = [w * ${factor} for w, cost in zip(self.w, (abs(f - outcome) for f in forecasts))]
`;
  return { "learner.py": text };
}

test("a ZeroDivisionError is traced to underflow", async () => {
  const world = { ...p.CONTRARY_PAIR, days: 2400 };
  const { failure, diagnosis } = await record(learner("0.5 ** cost"), { world, python });
  expect([failure?.day, failure?.message]).toEqual([2151, expect.stringContaining("ZeroDivisionError")]);
  expect(diagnosis?.fault).toBe("underflow");
});

test("the search finds the late leader that a falling rate multiplied in place misses", async () => {
  const folder = folderOf(learner("math.exp(-cost * 2 * math.sqrt(math.log(2) / self.t))"));
  const learners = [{ type: "program", file: "learner.py" }];
  const scenario = await load({ ...p.CONTRARY_PAIR, learners, claims: [p.ALLOWANCE] });
  let runs = 0;
  const { found } = await findCounterexample(
    scenario,
    { learner: 0, goal: "strongest", seconds: 1 },
    {
      launch: launcher({ folder, trusted: true, python }),
      now: () => runs,
      pause: async () => runs++,
      progress() {},
      signal: new AbortController().signal,
    },
  );
  expect(found).toMatchObject({ kind: "claim", diagnosis: { fault: "rate-in-place" } });
});
