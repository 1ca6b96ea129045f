// "Debug This Day", from the trace's button or the palette. The trace follows the debugger.
import * as vscode from "vscode";
import type { Overview, Status } from "../../core/trace/source";
import { clamp } from "../../webview/clamp";
import { subjectOf } from "../../webview/state/faults";
import { chosenLearner, type Position, START } from "../../webview/state/position";
import type { Cues } from "./cues";
import type { DayDebugger } from "./debug-day";
import { plain } from "./plain";
import { NEEDS_A_FOLDER } from "./programs";
import type { Runs } from "./runs";
import { activeScenario, homeOf } from "./scenarios";

export function offerDebugging(
  runs: Runs,
  cues: Cues,
  positions: ReadonlyMap<string, Position>,
  dayDebugger: DayDebugger,
): vscode.Disposable {
  return vscode.commands.registerCommand(
    "weatherPanel.debugDay",
    async (scenario = activeScenario(), revision?: number, chosen?: number, chosenDay?: number): Promise<void> => {
      const run = runs.at(scenario);
      if (!run) return tell("Open the scenario whose learner you want to debug.");
      const { document, current: status } = run;
      if (homeOf(document.uri).scheme !== "file") return tell(NEEDS_A_FOLDER);
      if (!vscode.workspace.isTrusted) return tell("Programs run only in a trusted workspace. Trust this one first.");
      if (!status?.overview || status.stale) return tell("The trace is stale. Mend and save the scenario first.");
      // The revision moves on with a long run's progress, but its learners stay.
      if ((revision ?? status.revision) !== status.revision && status.progress === null)
        return tell("The scenario has just changed. Try again.");

      const text = document.getText();
      const position = positions.get(document.uri.toString()) ?? START;
      const learner = chosen ?? learnerInView(status.overview, status.hold, position);
      const { name, program, failure } = status.overview.learners[learner];
      if (!program) return tell(`${name} is built in. In the trace, choose a learner that is a program of yours.`);
      if (!program.file) {
        return tell(
          "Only a TypeScript, JavaScript or Python file can be debugged here, and this learner is a command. " +
            "Have it print what you need: the trace shows each day's output.",
        );
      }
      if (status.hold) run.runPrograms();

      const day = chosenDay ?? clamp(position.day, 1, failure?.day ?? status.overview.days);
      const closed = new vscode.CancellationTokenSource();
      const watching = runs.onDidChange(() => runs.of(document) === run || closed.cancel());
      await dayDebugger.debug({
        scenario: homeOf(document.uri),
        text,
        shown: status.experiment?.shown,
        learner,
        file: program.file,
        day,
        failure,
        token: closed.token,
        stoppedOn: (day) =>
          day === null ? cues.release(document.uri) : cues.give(document.uri, { learner, day, stopped: true }),
      });
      vscode.Disposable.from(watching, closed).dispose();
    },
  );
}

/** A built-in learner gives way to the scenario's one program. */
function learnerInView(overview: Overview, hold: Status["hold"], position: Position): number {
  const programs = overview.learners.flatMap(({ program }, index) => (program ? [index] : []));
  return programs.length === 1 ? programs[0] : subjectOf(overview, chosenLearner(overview, hold, position));
}

function tell(message: string): void {
  void vscode.window.showInformationMessage(plain(message));
}
