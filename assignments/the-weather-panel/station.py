class Learner:
    """Part C. As it stands, this station trusts every forecaster equally, for ever."""

    def __init__(self, experts: int, days: int) -> None:
        """experts is n, the size of the panel, and days is T."""
        self.weights = [1.0] * experts  # The trace shows these.

    def predict(self, forecasts: "list[float]") -> float:
        """Each forecast is 1 (rain) or 0 (dry). Return your probability of rain."""
        return sum(w * f for w, f in zip(self.weights, forecasts)) / sum(self.weights)

    def update(self, forecasts: "list[float]", outcome: int) -> None:
        """The day's weather is known: 1 (rain) or 0 (dry). Learn from it here."""
