import math


class Learner:
    """Hedge, tuned to the number of days."""

    def __init__(self, experts: int, days: int) -> None:
        self.beta = math.exp(-math.sqrt(8 * math.log(experts) / days))
        self.weights = [1 / experts] * experts

    def predict(self, forecasts: "list[float]") -> float:
        return sum(w * f for w, f in zip(self.weights, forecasts)) / sum(self.weights)

    def update(self, forecasts: "list[float]", outcome: int) -> None:
        total = sum(self.weights)
        self.weights = [w / total * self.beta ** abs(f - outcome) for w, f in zip(self.weights, forecasts)]
