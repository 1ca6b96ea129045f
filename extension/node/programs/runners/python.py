"""Runs a user's Python file over the line protocol: python.py FILE LIMITS [DEBUGPY]. Any Python can parse this much."""

import json
import os
import sys

if sys.version_info < (3, 8):
    error = (
        "Python 3.8 or later is needed, and this is %d.%d. " % sys.version_info[:2]
        + "Choose another with the setting weatherPanel.pythonPath or the option --python."
    )
    print(json.loads(sys.stdin.readline())["tag"] + json.dumps({"error": error}))
    sys.exit(1)

HERE = os.path.dirname(os.path.abspath(__file__))
sys.path.insert(0, HERE)
from weather_panel.serve import serve

# Every module that the runner needs is now loaded, so none of the user's files can take the place of one.
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.path.realpath(HERE)]
serve(*sys.argv[1:])
