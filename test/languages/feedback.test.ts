// Each of Python's ways to be told of a day.
import { expect, test } from "vitest";
import { record } from "../unit/programs/support";
import { findPython } from "./python";

const python = findPython();
const REWARDS =
  "class Rewards:\n    def __init__(self, n, days): pass\n    def reveal(self, weights): return [0.25, 0.9]\n";
const world = { days: 1, rewards: { program: { file: "rewards.py" }, experts: 2 } };

test.each([
  ["observe", "[0.75, 0.1]"],
  ["observe_rewards", "[0.25, 0.9]"],
  ["observe_arm_cost", "1 0.1"],
  ["observe_arm_reward", "1 0.9"],
])("%s gets %s", async (method, told) => {
  const learner = `class Learner:
    def __init__(self, n, days): pass
    def choose(self): return 1
    def ${method}(self, *told): print(*told)
`;
  const { printed } = await record({ "mine.py": learner, "rewards.py": REWARDS }, { world, python });
  expect(printed.get(1)).toBe(`${told}\n`);
});
