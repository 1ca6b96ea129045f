"""Meant to be Hedge with a rate that falls as the days pass. It has one fault."""

from __future__ import annotations

import math


class Learner:
    def __init__(self, experts: int, days: int) -> None:
        self.weights = [1.0] * experts
        self.day = 1

    def predict(self, forecasts: list[float]) -> float:
        return sum(w * f for w, f in zip(self.weights, forecasts)) / sum(self.weights)

    def update(self, forecasts: list[float], outcome: int) -> None:
        self.day += 1
        eta = math.sqrt(8 * math.log(len(forecasts)) / self.day)
        self.weights = [w * math.exp(-eta * abs(f - outcome)) for w, f in zip(self.weights, forecasts)]
