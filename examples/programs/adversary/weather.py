"""An adversary. It sees the learner's weights, but never a coin that the learner tosses."""

from __future__ import annotations


class Weather:
    def __init__(self, experts: int, days: int) -> None:
        pass

    def reveal(self, forecasts: list[int], weights: list[float], forecast: float) -> int:
        """Goes against the weighted vote."""
        for_rain = sum(w for w, f in zip(weights, forecasts) if f == 1)
        for_dry = sum(w for w, f in zip(weights, forecasts) if f == 0)
        return 0 if for_rain >= for_dry else 1
