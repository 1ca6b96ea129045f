import math


class Learner:
    """Hedge, with its rate tuned to the horizon. Its regret is at most sqrt(T ln n / 2)."""

    def __init__(self, experts: int, days: int) -> None:
        self.rate = math.sqrt(8 * math.log(experts) / days)
        self.mistakes = [0.0] * experts

    def predict(self, forecasts: "list[float]") -> float:
        fewest = min(self.mistakes)  # Counting from the leader keeps the weights from underflowing.
        self.weights = [math.exp(-self.rate * (m - fewest)) for m in self.mistakes]
        return sum(w * f for w, f in zip(self.weights, forecasts)) / sum(self.weights)

    def update(self, forecasts: "list[float]", outcome: int) -> None:
        self.mistakes = [m + abs(f - outcome) for m, f in zip(self.mistakes, forecasts)]
