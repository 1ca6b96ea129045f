"""The pipes. What the program prints waits for the reply, so that a day takes one write."""

from __future__ import annotations

import io
import json
import math
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Set

FLUSH_AT = 1 << 16


class Output(io.RawIOBase):
    def __init__(self, most_printed: int, flooded: Callable[[], None]) -> None:
        self.tag = ""
        self.printed = 0
        self._most_printed = most_printed
        self._flooded = flooded
        self._waiting = bytearray()
        self._pipe = os.dup(1)
        sys.stdout = sys.stderr = io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """The replies need it open."""

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.printed += len(data)
        if self.printed > self._most_printed:
            self._flooded()
        self._waiting += data
        if len(self._waiting) > FLUSH_AT:
            self.flush()
        return len(data)

    def flush(self) -> None:
        data, self._waiting = self._waiting, bytearray()
        while data:
            del data[: os.write(self._pipe, data)]

    def note(self, message: dict[str, object]) -> None:
        """Goes out with the next flush."""
        for key, value in message.items():
            if hasattr(value, "__next__"):  # It could be read only once.
                message[key] = list(value)  # type: ignore[call-overload]
        try:
            text = _encode(message)
        except ValueError:
            text = _encode({key: _spell_out(value) for key, value in message.items()})
        self._waiting += f"{self.tag}{text}\n".encode()

    def send(self, message: dict[str, object]) -> None:
        self.note(message)
        self.flush()


class NoInput(io.TextIOBase):
    def __init__(self, asked: Callable[[], None]) -> None:
        self._asked = asked
        self.buffer = self

    def read(self, size: int | None = -1) -> str:
        self._asked()
        return ""

    readline = read  # type: ignore[assignment]


def take_input(asked: Callable[[], None]) -> Iterable[str]:
    """Gives the requests, and puts them out of reach of the program and its children."""
    requests = open(os.dup(0), encoding="utf-8", newline="\n")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = NoInput(asked)
    return requests


def _plain(value: object) -> object:
    """For what JSON does not know: NumPy's arrays and scalars, fractions, ranges."""
    if getattr(value, "ndim", 0) > 0 and hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__float__") and not isinstance(value, complex):
        return float(value)
    if isinstance(value, Iterable) and not isinstance(value, (Set, Mapping, bytes)):
        return list(value)
    return repr(value)


def _spell_out(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if isinstance(value, (list, tuple)):
        return [_spell_out(each) for each in value]
    return value if value is None or isinstance(value, (int, float, str)) else _spell_out(_plain(value))


_encode = json.JSONEncoder(allow_nan=False, check_circular=False, separators=(",", ":"), default=_plain).encode
