// Assignments and their tests, as the Test Explorer's items.
import { posix } from "node:path";
import * as vscode from "vscode";
import { total } from "../../../core/grading/result";
import { counted } from "../../../core/text/numbers";
import { plain } from "../plain";
import { rangeOf } from "../scenarios";
import type { Assignment } from "./assignment";
import { obstacleTo } from "./grader";

export const DEBUGGABLE = new vscode.TestTag("program");

/** By name, so that a result stays with its test when others are added. An id may not hold every character. */
export function itemFor(root: vscode.TestItem, test: string): vscode.TestItem | undefined {
  return root.children.get(JSON.stringify(test));
}

/** Changes the items that there are, since a run under way holds on to them. */
export function showAssignment(
  controller: vscode.TestController,
  { uri, contents, tests, problems }: Assignment,
): void {
  let root = controller.items.get(uri.toString());
  if (!root) {
    root = controller.createTestItem(uri.toString(), plain(posix.basename(uri.path)), uri);
    root.canResolveChildren = true;
    root.tags = [DEBUGGABLE];
    controller.items.add(root);
  }
  const folder = posix.dirname(vscode.workspace.asRelativePath(uri));
  const worth = contents ? [counted(total(tests.map(({ points }) => points)), "point")] : [];
  const [problem] = problems ?? [];
  const error = problem ? `Line ${problem.span.line}: ${problem.message}` : obstacleTo(uri);
  if (contents) root.label = plain(contents.title);
  root.description = [...worth, ...(folder === "." ? [] : [folder])].join(" · ");
  root.error = error && plain(error);

  const items = tests.map(({ name, span, points, hidden, isQuestion, lacksAnswer }, index) => {
    const item = itemFor(root, name) ?? controller.createTestItem(JSON.stringify(name), plain(name), uri);
    item.description = `${counted(points, "point")}${hidden ? " · hidden" : ""}${lacksAnswer ? " · checked once handed in" : ""}`;
    item.range = rangeOf(span);
    item.sortText = String(index).padStart(6, "0");
    item.tags = isQuestion ? [] : [DEBUGGABLE];
    return item;
  });
  root.children.replace(items);
}
