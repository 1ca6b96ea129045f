"""Gets a word in while the user's code runs."""

from __future__ import annotations

import _thread
import atexit
import signal
import time
from collections.abc import Callable

EVERY = 0.05


def call_often(check: Callable[[], None]) -> None:
    def keep_checking() -> None:
        while True:
            time.sleep(EVERY)
            check()

    _thread.start_new_thread(keep_checking, ())
    # One long call, such as a huge power, shuts out other threads but heeds signals. Windows has no such timer.
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGVTALRM, lambda number, frame: check())
        signal.setitimer(signal.ITIMER_VIRTUAL, EVERY, EVERY)
        # A tick after Python has dropped its handlers would kill the process.
        atexit.register(signal.setitimer, signal.ITIMER_VIRTUAL, 0)
