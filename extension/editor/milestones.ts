// What completes each step of the walkthrough. package.json waits for these as context keys.
import * as vscode from "vscode";
import type { Overview } from "../../core/trace/source";

export function reach(milestone: "stepped" | "played" | "matched" | "passed"): void {
  void vscode.commands.executeCommand("setContext", `weatherPanel.${milestone}`, true);
}

/**
 * A user's learner has kept to a reference that learns, to the last day. The starter's, the average, does not count.
 */
export function hasMatch({ learners, days }: Overview): boolean {
  return learners.some(
    ({ program, through }) =>
      program?.reference != null && learners[program.reference].weighted && !program.difference && through === days,
  );
}
