import math


class Learner:
    """Hedge, tuned to the number of days."""

    def __init__(self, experts, days):
        self.beta = math.exp(-math.sqrt(8 * math.log(experts) / days))
        self.weights = [1 / experts] * experts

    def predict(self, forecasts):
        return sum(w * f for w, f in zip(self.weights, forecasts)) / sum(self.weights)

    def update(self, forecasts, outcome):
        total = sum(self.weights)
        self.weights = [w / total * self.beta ** abs(f - outcome) for w, f in zip(self.weights, forecasts)]
