"""EXP3 in its loss form, with the rate sqrt(ln n / (t n)) multiplied in place."""

from __future__ import annotations

import math
import random


class Learner:
    def __init__(self, arms: int, days: int) -> None:
        self.day = 0
        self.weights = [1 / arms] * arms

    def choose(self) -> int:
        self.day += 1
        return random.choices(range(len(self.weights)), self.weights)[0]

    def observe_arm_reward(self, arm: int, reward: float) -> None:
        arms = len(self.weights)
        rate = math.sqrt(math.log(arms) / (self.day * arms))
        estimate = (1 - reward) / self.weights[arm]
        self.weights[arm] *= math.exp(-rate * estimate)
        total = sum(self.weights)
        self.weights = [weight / total for weight in self.weights]
