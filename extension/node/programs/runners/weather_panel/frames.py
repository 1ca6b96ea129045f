"""Places in the user's source, as the protocol spells them."""

from __future__ import annotations

from itertools import islice
from types import CodeType, FrameType


def code_of(function: object) -> CodeType | None:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return getattr(function, "__code__", None)


def definition_of(function: object) -> list[dict[str, object]]:
    code = code_of(function)
    return [_frame(code, code.co_firstlineno)] if code else []


def frames_of_stack(frame: FrameType | None) -> list[dict[str, object]]:
    frames = []
    while frame:
        frames.append(_frame(frame.f_code, frame.f_lineno or _line_before(frame)))
        frame = frame.f_back
    return frames[::-1]


def frames_of_error(error: BaseException) -> list[dict[str, object]]:
    frames = []
    entry = error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        frames.append(_frame(code, entry.tb_lineno, _column(code, entry.tb_lasti)))
        entry = entry.tb_next
    if isinstance(error, SyntaxError) and error.filename:
        frames.append({"file": error.filename, "line": error.lineno or 1, "column": error.offset})
    return frames


def _frame(code: CodeType, line: int, column: int | None = None) -> dict[str, object]:
    return {"file": code.co_filename, "line": line, "column": column, "name": code.co_name}


def _line_before(frame: FrameType) -> int:
    """The jump at the foot of a loop may have no line of its own."""
    lines = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def _column(code: CodeType, offset: int) -> int | None:
    """Known from Python 3.11 on."""
    if not hasattr(code, "co_positions"):
        return None
    column = next(islice(code.co_positions(), offset // 2, None))[2]
    return None if column is None else column + 1
