"""UCB1: pulls each arm once, and then the one whose mean reward could plausibly be the highest."""

from __future__ import annotations

import math


class Learner:
    def __init__(self, arms: int, days: int) -> None:
        self.pulls = [0] * arms
        self.means = [0.0] * arms

    def choose(self) -> int:
        if 0 in self.pulls:
            return self.pulls.index(0)
        reach = 2 * math.log(sum(self.pulls))
        indices = [mean + math.sqrt(reach / pulls) for mean, pulls in zip(self.means, self.pulls)]
        return indices.index(max(indices))

    def observe_arm_reward(self, arm: int, reward: float) -> None:
        self.pulls[arm] += 1
        self.means[arm] += (reward - self.means[arm]) / self.pulls[arm]
