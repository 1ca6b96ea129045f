// What an instructor makes of an assignment. Each lands beside it, under a name that is not taken.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { GRADEBOOK, type GraderCalls, type Job, SUMMARY } from "../../node/grading/protocol";
import { freeNames } from "../new-files";
import { plain } from "../plain";
import type { Assignment } from "./assignment";
import type { Grader } from "./grader";

const CHECKING = "Checking the tests against the solution";
const HANDOUTS = [
  { label: "A zip", description: "for a course site", suffix: ".zip", classroom: false },
  { label: "A folder", description: "to look through first", suffix: "", classroom: false },
  { label: "A GitHub Classroom template", description: "a folder with a workflow", suffix: "", classroom: true },
];

export async function makeHandout(grader: Grader, assignment: Assignment): Promise<void> {
  const kind = await vscode.window.showQuickPick(HANDOUTS, { title: "Make the Handout", placeHolder: "In what form?" });
  if (!kind) return;
  const out = await freePath(assignment, "handout", kind.suffix);
  const warning = await work(grader, assignment, CHECKING, (calls, job) =>
    calls.handout(job, out.fsPath, kind.classroom),
  );
  await announce(out, "is ready for students. The solution gets full marks, and the starter does not.", warning);
}

export async function makeAutograder(grader: Grader, assignment: Assignment): Promise<void> {
  const out = await freePath(assignment, "autograder", ".zip");
  const warning = await work(grader, assignment, CHECKING, (calls, job) => calls.autograder(job, out.fsPath));
  await announce(out, "is ready for Gradescope. It holds your hidden tests, so keep it from students.", warning);
}

export async function gradeClass(grader: Grader, assignment: Assignment): Promise<void> {
  const [submissions] =
    (await vscode.window.showOpenDialog({
      title: "Choose the folder of submissions. They will run with your rights, in no sandbox",
      defaultUri: vscode.Uri.joinPath(assignment.uri, ".."),
      canSelectFiles: false,
      canSelectFolders: true,
    })) ?? [];
  const out = submissions && (await chooseGrades(assignment));
  if (!out) return;
  const headline = await work(grader, assignment, "Grading", (calls, job) =>
    calls.gradeClass(job, submissions.fsPath, out.fsPath),
  );
  for (const name of [GRADEBOOK, SUMMARY])
    await vscode.commands.executeCommand("vscode.open", vscode.Uri.joinPath(out, name), { preview: false });
  void vscode.window.showInformationMessage(
    plain(`${headline} The grades are in ${vscode.workspace.asRelativePath(out)}.`),
  );
}

/** The latest earlier grades are replaced only if the user says so. */
async function chooseGrades(assignment: Assignment): Promise<vscode.Uri | undefined> {
  const fresh = await freePath(assignment, "grades", "");
  const copy = Number(/\d+$/.exec(fresh.path)?.[0] ?? 1) - 1;
  const latest = vscode.Uri.joinPath(fresh, "..", copy > 1 ? `grades-${copy}` : "grades");
  if (!existsSync(vscode.Uri.joinPath(latest, GRADEBOOK).fsPath)) return fresh;
  const choices = [
    {
      label: `Grade everyone into ${basename(fresh.fsPath)}`,
      detail: "Leaves the earlier grades as they are",
      out: fresh,
    },
    {
      label: `Go on from ${basename(latest.fsPath)}`,
      detail: "Grades only what is new or has changed, and replaces the gradebook, summary and feedback there",
      out: latest,
    },
  ];
  return (await vscode.window.showQuickPick(choices, { title: "This assignment has been graded before" }))?.out;
}

async function freePath({ uri }: Assignment, stem: string, suffix: string): Promise<vscode.Uri> {
  const folder = vscode.Uri.joinPath(uri, "..");
  return vscode.Uri.joinPath(folder, ...(await freeNames(folder, stem, suffix)));
}

/** Under a notification that can cancel it. */
async function work<T>(
  grader: Grader,
  assignment: Assignment,
  title: string,
  task: (calls: GraderCalls, job: Job) => Promise<T>,
): Promise<T> {
  await assignment.save();
  const job = await grader.jobFor(assignment.uri);
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const graded = (done: number, all: number): void =>
      progress.report({ message: `${done} of ${all} submissions`, increment: 100 / all });
    return grader
      .ask((calls) => task(calls, job), { graded }, token)
      .catch((error) => Promise.reject(token.isCancellationRequested ? new vscode.CancellationError() : error));
  });
}

async function announce(out: vscode.Uri, news: string, warning = ""): Promise<void> {
  const message = plain(`${vscode.workspace.asRelativePath(out)} ${news} ${warning}`.trim());
  if (await vscode.window.showInformationMessage(message, "Show")) {
    const where = vscode.workspace.getWorkspaceFolder(out) ? "revealInExplorer" : "revealFileInOS";
    await vscode.commands.executeCommand(where, out);
  }
}
