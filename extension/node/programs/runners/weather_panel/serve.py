"""The loop over requests, and the report of whatever ends it."""

from __future__ import annotations

import _thread
import json
import os
import sys
import time

from .debug import Debugger
from .frames import definition_of, frames_of_error, frames_of_stack
from .loader import Modules
from .player import Missing, Player
from .seeds import seed_all
from .watchdog import call_often
from .wire import Output, take_input


class Server:
    def __init__(self, path: str, limits: dict, debugpy: str | None) -> None:
        self.debugger = Debugger(debugpy) if debugpy else None
        self.limits = limits
        self.thread = _thread.get_ident()
        self.request: dict | None = None
        self.watched: dict | None = None
        self.since = 0.0
        self.learning = False
        self.player = Player()
        self.output = Output(limits["printed"], lambda: self.interrupt("flood", "print"))
        self.requests = take_input(lambda: self.interrupt("input", "input() or sys.stdin"))
        self.modules = Modules(path, lambda file: self.output.send({"loaded": file}))

    def run(self) -> None:
        if self.limits["toAnswer"]:
            call_often(self.check_time)
        decode = json.JSONDecoder().raw_decode
        try:
            for line in self.requests:
                self.request = decode(line)[0]
                self.output.printed = 0
                self.output.note(self.reply(self.request))
                self.request = None
                self.output.flush()
        except Missing as error:
            self.fail({"error": str(error), **error.names}, [])
        except SystemExit as error:
            self.fail({"error": "sys.exit", "cause": "exit"}, frames_of_error(error))
        except BaseException as error:
            text = error.msg if isinstance(error, SyntaxError) else str(error)
            self.fail({"error": type(error).__name__ + (f": {text}" if text else "")}, frames_of_error(error))

    def reply(self, request: dict) -> dict[str, object]:
        if "yesterday" in request:
            self.learning = True
            self.player.learn(request["yesterday"])
            self.learning = False
            if self.output.printed:
                self.output.note({"learnt": True})
        if "day" in request:
            return self.player.answer(request)
        if "end" in request:
            return {}
        self.output.tag = request["tag"]
        if self.debugger and "debug" in request:
            return self.debugger.step(request["debug"], self.modules.files)
        self.player = Player()
        seed_all(request["seed"])
        return self.player.start(self.modules.load(), request)

    def check_time(self) -> None:
        request = self.request
        if request is None or request is not self.watched:
            self.watched, self.since = request, time.monotonic()
        elif time.monotonic() - self.since >= self.limits["toStart" if "tag" in request else "toAnswer"]:
            self.interrupt("timeout", "stuck")

    def interrupt(self, cause: str, error: str) -> None:
        """Raises nothing, since the program might catch it and carry on."""
        self.fail({"error": error, "cause": cause}, frames_of_stack(sys._current_frames()[self.thread]))

    def fail(self, reply: dict[str, object], frames: list[dict[str, object]]) -> None:
        own = [frame for frame in frames if frame["file"] in self.modules.files]
        own = own or [frame for frame in definition_of(self.player.calling) if frame["file"] in self.modules.files]
        self.output.send({**reply, "yesterday": self.learning, "frames": own})
        os._exit(1)


def serve(path: str, limits: str, debugpy: str | None = None) -> None:
    Server(path, json.loads(limits), debugpy).run()
