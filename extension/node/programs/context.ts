export interface LaunchContext {
  /** The scenario's: the base for paths, and the programs' working folder. */
  readonly folder: string;
  readonly trusted: boolean;
  /** The interpreter's name or path. Without it, one is sought on PATH. */
  readonly python?: string;
  /** In place of this process's own environment and user. */
  readonly runAs?: { readonly env: NodeJS.ProcessEnv; readonly uid?: number; readonly gid?: number };
  /** Listen for a debugger, with no time limit. Python needs the folder of the debugpy package. */
  readonly debug?: { readonly debugpy?: string };
  /** Told the absolute path of each of the user's source files that a program loads, even if it then fails. */
  loaded?(file: string): void;
}
