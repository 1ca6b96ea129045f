import { basename, resolve } from "node:path";
import * as vscode from "vscode";

/** The part of the Python extension's API that is used here. */
interface PythonApi {
  readonly environments: {
    /** The path may be that of an environment's folder. */
    getActiveEnvironmentPath(resource: vscode.Uri): { readonly path: string };
    resolveEnvironment(path: string): Promise<{ readonly executable: { readonly uri?: vscode.Uri } } | undefined>;
    readonly onDidChangeActiveEnvironmentPath: vscode.Event<unknown>;
  };
}

/** The user's choice of interpreter. */
export class Python implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  private readonly setting = vscode.workspace.onDidChangeConfiguration(
    (event) => event.affectsConfiguration("weatherPanel.pythonPath") && this.changes.fire(),
  );
  private selection: vscode.Disposable | undefined;

  /** The choice may have changed, for some folder. */
  readonly onDidChange = this.changes.event;

  /** Undefined leaves it to the PATH. */
  async chosenFor(scenario: vscode.Uri): Promise<string | undefined> {
    const setting = vscode.workspace.getConfiguration("weatherPanel", scenario).get("pythonPath", "").trim();
    if (!setting) return this.selectedFor(scenario);
    const { fsPath } = vscode.workspace.getWorkspaceFolder(scenario)?.uri ?? vscode.Uri.joinPath(scenario, "..");
    return basename(setting) === setting ? setting : resolve(fsPath, setting.replace(/^\$\{workspaceFolder\}/, "."));
  }

  dispose(): void {
    for (const part of [this.changes, this.setting, this.selection]) part?.dispose();
  }

  private async selectedFor(scenario: vscode.Uri): Promise<string | undefined> {
    try {
      const api = await vscode.extensions.getExtension<PythonApi>("ms-python.python")?.activate();
      if (!api) return undefined;
      const { environments } = api;
      this.selection ??= environments.onDidChangeActiveEnvironmentPath(() => this.changes.fire());
      const environment = await environments.resolveEnvironment(environments.getActiveEnvironmentPath(scenario).path);
      return environment?.executable.uri?.fsPath;
    } catch {
      // The editor reports an extension that fails, and there may still be a Python on the PATH.
      return undefined;
    }
  }
}
