"""Randomised weighted majority: follows one expert, drawn in proportion to its weight."""

from __future__ import annotations

import random

EPSILON = 0.2


class Learner:
    def __init__(self, experts: int, days: int) -> None:
        self.weights = [1.0] * experts

    def choose(self) -> int:
        return random.choices(range(len(self.weights)), self.weights)[0]

    def observe(self, costs: list[float]) -> None:
        weights = [w * (1 - EPSILON) ** cost for w, cost in zip(self.weights, costs)]
        total = sum(weights)
        self.weights = [w / total for w in weights]
