"""An expert who says that today will be like yesterday."""


class Expert:
    def __init__(self, experts: int, days: int) -> None:
        self.yesterday = 0

    def predict(self) -> int:
        return self.yesterday

    def update(self, outcome: int) -> None:
        self.yesterday = outcome
