"""Hedge, with the rate tuned to the number of days."""

from __future__ import annotations

import math


class Learner:
    def __init__(self, experts: int, days: int) -> None:
        self.eta = math.sqrt(8 * math.log(experts) / days)
        self.totals = [0.0] * experts

    def predict(self, forecasts: list[float]) -> float:
        """The chance of rain."""
        # Measured from the leader, the weights cannot all underflow.
        least = min(self.totals)
        self.weights = [math.exp(-self.eta * (total - least)) for total in self.totals]
        return sum(w * f for w, f in zip(self.weights, forecasts)) / sum(self.weights)

    def update(self, forecasts: list[float], outcome: int) -> None:
        self.totals = [total + abs(f - outcome) for total, f in zip(self.totals, forecasts)]
