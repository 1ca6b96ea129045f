"""The runner's part in "Debug this day"."""

from __future__ import annotations

import os
import sys
from types import FrameType

from .loader import LIBRARIES


class Debugger:
    def __init__(self, package: str) -> None:
        """Made before the user's folder is on the path, where a file might take the place of one that debugpy needs."""
        LIBRARIES.append(package + os.sep)
        sys.path.insert(0, os.path.dirname(package))
        import debugpy

        debugpy.configure(subProcess=False)
        self._port = debugpy.listen(("127.0.0.1", 0))[1]
        # What is bundled beside debugpy must not take the place of the user's packages.
        sys.path.remove(os.path.dirname(package))

    def step(self, step: str, files: set[str]) -> dict[str, object]:
        """`files` are the user's."""
        import debugpy
        import pydevd

        def stop_if_users(frame: FrameType, event: str, _argument: object) -> None:
            if event == "call" and frame.f_code.co_filename in files:
                sys.setprofile(None)
                # What debugpy.breakpoint() does for its caller's frame.
                pydevd.settrace(stop_at_frame=frame, trace_only_current_thread=True, patch_multiprocessing=False)

        if step == "address":
            return {"address": self._port}
        if step == "wait":
            debugpy.wait_for_client()
        else:
            # The debugger has the hook for tracing, and leaves this one free.
            sys.setprofile(stop_if_users)
        return {}
