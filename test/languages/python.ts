import { spawnSync } from "node:child_process";
import which from "which";

/** The first on PATH that has NumPy, unless WEATHER_PANEL_PYTHON names one. */
export function findPython(): string {
  const chosen = process.env.WEATHER_PANEL_PYTHON;
  const onPath = ["python3", "python"].flatMap((name) => which.sync(name, { all: true, nothrow: true }) ?? []);
  const found = (chosen ? [chosen] : onPath).find((each) => spawnSync(each, ["-c", "import numpy"]).status === 0);
  if (!found) throw new Error("These tests need Python with NumPy. Put it on PATH, or set WEATHER_PANEL_PYTHON.");
  return found;
}
