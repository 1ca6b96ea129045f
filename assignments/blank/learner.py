class Learner:
    def __init__(self, experts, days):
        """Both are counts."""

    def predict(self, forecasts):
        """Each expert says 1 (rain) or 0 (dry). Return your probability of rain."""
        return sum(forecasts) / len(forecasts)

    def update(self, forecasts, outcome):
        """The outcome is 1 (rain) or 0 (dry)."""
