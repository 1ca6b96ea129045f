"""Turns requests into calls on the user's class."""

from __future__ import annotations

from collections.abc import Callable
from types import MethodType, ModuleType

from .frames import code_of, definition_of

ANSWERS = {"predict": "forecast", "distribute": "distribution", "choose": "expert"}
OBSERVES = {
    "observe": "costs",
    "observe_rewards": "rewards",
    "observe_arm_cost": "arm-cost",
    "observe_arm_reward": "arm-reward",
}
FULL = ("observe(costs)", "observe_rewards(rewards)")
BANDIT = ("observe_arm_cost(arm, cost)", "observe_arm_reward(arm, reward)")
VARARGS = 0x04


class Missing(Exception):
    def __init__(self, message: str, wanted: list[str], found: list[str]) -> None:
        super().__init__(message)
        self.names = {"wanted": wanted, "found": found}


class Player:
    def __init__(self) -> None:
        # Blamed for a fault with no frame of the user's, such as a wrong number of parameters.
        self.calling: object = None

    def start(self, module: ModuleType, request: dict) -> dict[str, object]:
        self.role = request["role"]
        self.forecasts = None
        name = self.role.capitalize()
        kind = getattr(module, name, None)
        if not callable(kind):
            classes = [key for key, value in vars(module).items() if isinstance(value, type)]
            raise Missing(f"The file has no class called {name}.", [name], classes)
        self.calling = kind.__init__
        self.instance = kind(request["experts"], request["days"])
        # A property's own AttributeError is a fault, and must not pass for a learner with no weights.
        self.computes_weights = isinstance(getattr(kind, "weights", None), property)

        reply: dict[str, object] = {"protocol": 1}
        if self.role == "learner":
            reply.update(self._start_learner(request["world"], request.get("bandit", False)))
        elif self.role == "expert":
            self.answerer = self._find("predict()")[1]
            self.learner = getattr(self.instance, "update", None)
        else:
            signature = "reveal(forecasts, weights, forecast)" if self.role == "weather" else "reveal(weights)"
            self.answerer = self._find(signature)[1]
        return {**reply, "place": next(iter(definition_of(self.answerer)), None)}

    def learn(self, yesterday: dict) -> None:
        learner = self.calling = self.learner
        if not learner:  # An expert need not learn.
            return
        if self.role == "expert":
            learner(yesterday["outcome"])
        elif "arm" in yesterday:
            learner(yesterday["arm"], yesterday["cost" if self.observes == "arm-cost" else "reward"])
        elif self.observes:
            learner(yesterday[self.observes])
        else:
            learner(self.forecasts, yesterday["outcome"])

    def answer(self, request: dict) -> dict[str, object]:
        answerer = self.calling = self.answerer
        if self.role == "learner":
            # The program gets a copy, since update needs them as they were.
            forecasts = self.forecasts = request.get("forecasts")
            answer = answerer(forecasts and forecasts[:]) if self.takes_forecasts else answerer()
            weights = self.instance.weights if self.computes_weights else getattr(self.instance, "weights", None)
            if weights is None:
                return {self.key: answer}
            return {self.key: answer, "weights": weights() if callable(weights) else weights}
        if self.role == "expert":
            return {"forecast": answerer()}
        if self.role != "weather":
            return {self.role: answerer(request["weights"])}
        return {"outcome": answerer(request["forecasts"], request["weights"], request["forecast"])}

    def _start_learner(self, world: str, bandit: bool) -> dict[str, object]:
        if bandit:
            name, self.answerer = self._find("choose()")
            way, self.learner = self._find(*BANDIT)
        elif world == "costs":
            name, self.answerer = self._find("distribute()", "choose()")
            way, self.learner = self._find(*FULL, *BANDIT)
        else:
            name, self.answerer = self._find("predict(forecasts)", "distribute(forecasts)", "choose(forecasts)")
            way, self.learner = self._find("update(forecasts, outcome)", *FULL, *BANDIT)
        self.key = ANSWERS[name]
        self.observes = OBSERVES.get(way, False)
        self.takes_forecasts = name == "predict" or _takes_argument(self.answerer, world != "costs")
        return {"answers": self.key, "observes": self.observes}

    def _find(self, *signatures: str) -> tuple[str, Callable]:
        """The first of these methods that the class has."""
        names = [signature.split("(")[0] for signature in signatures]
        for name in names:
            method = getattr(self.instance, name, None)
            if callable(method):
                return name, method
        found = [name for name in dir(self.instance) if not name.startswith("__")]
        raise Missing(f"The class needs a method {' or '.join(signatures)}.", names, found)


def _takes_argument(method: Callable, if_optional: bool) -> bool:
    code = code_of(method)
    if code is None:
        return if_optional
    parameters = code.co_argcount - isinstance(method, MethodType)
    if if_optional:
        return parameters > 0 or bool(code.co_flags & VARARGS)
    return parameters > len(getattr(method, "__defaults__", None) or ())
