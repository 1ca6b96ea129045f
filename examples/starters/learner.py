# As it stands, this learner plays the plain average.
# Make it learn in update(), and name the algorithm that
# you mean under "like" in its scenario. Saving reruns it.


class Learner:
    def __init__(self, experts: int, days: int) -> None:
        """Both are counts."""
        # Optional, and on any scale. Weights are read after
        # predict(), shown, and compared with the reference's.
        self.weights = [1.0] * experts
        self.days = days

    def predict(self, forecasts: "list[float]") -> float:
        """Each expert says 1 (rain), 0 (dry) or a chance
        between. Return your own chance of rain."""
        rain = sum(w * f for w, f in zip(self.weights, forecasts))
        return rain / sum(self.weights)

    def update(self, forecasts: "list[float]", outcome: int) -> None:
        """The outcome is 1 (rain) or 0 (dry)."""
        for i, forecast in enumerate(forecasts):
            cost = abs(forecast - outcome)
            # Put your own factor here: this one is always 1.
            # Whatever you print() is shown with its day.
            self.weights[i] *= 1**cost
