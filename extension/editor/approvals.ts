import type * as vscode from "vscode";
import type { ProgramSpec } from "../../core/scenario/program-schema";
import { namedFile } from "./named-files";

const APPROVED = "approvedPrograms";

/** The programs on which the user has clicked Run in this workspace. */
export class Approvals {
  constructor(private readonly memory: vscode.Memento) {}

  cover(scenario: vscode.Uri, programs: readonly ProgramSpec[]): boolean {
    return programs.every((program) => this.keys.includes(keyOf(scenario, program)));
  }

  add(scenario: vscode.Uri, programs: readonly ProgramSpec[]): void {
    const keys = new Set([...this.keys, ...programs.map((program) => keyOf(scenario, program))]);
    void this.memory.update(APPROVED, [...keys]);
  }

  private get keys(): string[] {
    return this.memory.get(APPROVED, []);
  }
}

/** A file is itself from any scenario, but the same command means something else in another folder. */
function keyOf(scenario: vscode.Uri, { file, command }: ProgramSpec): string {
  return JSON.stringify([namedFile(scenario, file ?? ".").toString(), command]);
}
