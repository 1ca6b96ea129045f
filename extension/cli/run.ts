import { hasFailed, type Result, resultOf } from "../../core/trace/result";
import { dayNamed } from "./choices";
import { type Command, EXIT, readArguments } from "./command";
import { RUN_OPTIONS, runChooser, runExperiment, wantsOneRun } from "./experiment";
import { jsonReport } from "./json-report";
import { openScenario } from "./open";
import { launcherBeside, PYTHON_OPTION, printFaults } from "./programs";
import { textReport } from "./text-report";

export const runCommand: Command = {
  help: `weather-panel run FILE [--day N] [--seed N] [--value X] [--json] [--python PATH]
  Reports each learner's cost, regret, bounds and claims; with repeats or a sweep, their means.
  --day N        Stop after day N, and tell that day
  --seed N       Just the run with this seed
  --value X      Just a run at this value of the sweep
  --json         Print the figures in full, for programs
  --python PATH  The interpreter for .py files; by default WEATHER_PANEL_PYTHON, or the one on PATH`,

  async run(args) {
    const { file, values } = readArguments(args, "a scenario", {
      day: { type: "string" },
      json: { type: "boolean" },
      ...RUN_OPTIONS,
      ...PYTHON_OPTION,
    });
    const opened = await openScenario(file, runChooser(values));
    if (!opened) return EXIT.unusable;
    if (opened.experiment && !wantsOneRun(values)) return runExperiment(file, opened.experiment, values);
    const { scenario } = opened;
    const day = dayNamed(values.day, scenario.world.setting.days, "scenario");
    const launch = launcherBeside(file, values.python);
    const results: Result[] = [];
    for (const entrant of scenario.learners) {
      const result = await resultOf(scenario, entrant, day, launch);
      const { failure, program } = result.overview;
      printFaults(file, scenario, entrant, { failure, difference: program?.difference });
      results.push(result);
    }
    console.log(values.json ? jsonReport(scenario, results) : textReport(scenario, results, values.day !== undefined));
    return results.some(hasFailed) ? EXIT.failed : EXIT.ok;
  },
};
