class Learner:
    def __init__(self, experts: int, days: int) -> None:
        """Both are counts."""

    def predict(self, forecasts: "list[float]") -> float:
        """Each expert says 1 (rain) or 0 (dry). Return your probability of rain."""
        return sum(forecasts) / len(forecasts)

    def update(self, forecasts: "list[float]", outcome: int) -> None:
        """The outcome is 1 (rain) or 0 (dry)."""
