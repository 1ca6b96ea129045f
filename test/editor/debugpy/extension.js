// Like the real extension, it connects straight to a program that is listening, and tells where debugpy is.
const { execFileSync } = require("node:child_process");
const vscode = require("vscode");

exports.activate = () => {
  vscode.debug.registerDebugAdapterDescriptorFactory("debugpy", {
    createDebugAdapterDescriptor: ({ configuration: { connect } }) =>
      new vscode.DebugAdapterServer(connect.port, connect.host),
  });
  const python = vscode.workspace.getConfiguration("weatherPanel").get("pythonPath");
  const locate = ["-c", "import debugpy; print(debugpy.__path__[0])"];
  return { debug: { getDebuggerPackagePath: async () => String(execFileSync(python, locate)).trim() } };
};
