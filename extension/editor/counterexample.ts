// "Find a Counterexample": searches in the scenario's worker, and saves what it finds beside the scenario.
import { posix } from "node:path";
import * as vscode from "vscode";
import { type Counterexample, DEFAULT_SECONDS } from "../../core/analysis/counterexample/contract";
import type { Answer, Overview } from "../../core/trace/source";
import type { SearchAnswer, SearchQuery } from "../node/worker-protocol";
import type { Cues } from "./cues";
import { createFiles, freeNames } from "./new-files";
import { plain } from "./plain";
import type { Run } from "./run";
import type { Runs } from "./runs";
import { activeScenario, homeOf, SCENARIO_SUFFIX, tabOf, textIn } from "./scenarios";
import type { TraceTabs } from "./trace-tabs";

const LONGER_SECONDS = 120;
const CHANGED = "The scenario has changed or was closed, so nothing was searched. Try again.";

export function offerCounterexamples(runs: Runs, traceTabs: TraceTabs, cues: Cues): vscode.Disposable {
  return vscode.commands.registerCommand(
    "weatherPanel.findCounterexample",
    async (scenario = activeScenario(), revision?: number, chosen?: number): Promise<void> => {
      const run = runs.at(scenario);
      if (!run) return void tell("Open the scenario whose learner you want to test.");
      if (run.document.isUntitled) return void tell("Save the scenario first: a counterexample is saved beside it.");
      const status = run.current;
      if (!status?.overview || status.stale) return void tell("The trace is stale. Mend and save the scenario first.");
      if (status.progress !== null) return void tell("The scenario is still running. Try again when it has ended.");
      const learner = chosen ?? (await pickLearner(status.overview));
      if (learner === undefined) return;
      if ((revision ?? status.revision) !== run.current?.revision) return void tell(CHANGED);
      // A search starts only programs that the trace has already been allowed to start.
      const { through, failure } = status.overview.learners[learner];
      if (through === 0 && !failure) return void tell("This learner's programs are held back. The trace says why.");

      const found = await find(run, { revision: status.revision, learner, seconds: DEFAULT_SECONDS });
      const saved = found && (await save(found, homeOf(run.document.uri)));
      if (!saved) return;
      cues.give(saved, { learner: 0, day: found.day, stopped: false });
      const viewColumn = tabOf(run.document.uri, textIn)?.group.viewColumn;
      await vscode.commands.executeCommand("vscode.open", saved, { viewColumn, preview: false });
      await traceTabs.open(saved);
    },
  );
}

async function pickLearner({ learners }: Overview): Promise<number | undefined> {
  const choices = learners.flatMap(({ name, result, referenceOf }, index) =>
    referenceOf === null ? [{ label: plain(name), description: result, index }] : [],
  );
  if (choices.length === 1) return choices[0].index;
  return (
    await vscode.window.showQuickPick(choices, { title: "Find a Counterexample", placeHolder: "For which learner?" })
  )?.index;
}

async function find(run: Run, query: SearchQuery): Promise<Counterexample | undefined> {
  const answer = await search(run, query);
  if (!answer || "refusal" in answer) return void tell(answer?.refusal ?? CHANGED);
  const { found, cancelled, summary } = answer;
  if (found) return !cancelled || (await tell(`Cancelled, but: ${summary}`, "Save it")) ? found : undefined;
  if (cancelled) return undefined;
  const again = await tell(summary, `Search for ${LONGER_SECONDS / 60} minutes`);
  return again ? find(run, { ...query, seconds: LONGER_SECONDS }) : undefined;
}

function search(run: Run, query: SearchQuery): Thenable<Answer<SearchAnswer>> {
  const options = { location: vscode.ProgressLocation.Notification, title: "Counterexample", cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    let before = 0;
    return run.search(
      query,
      ({ message, used }) => {
        progress.report({ message, increment: 100 * (used - before) });
        before = used;
      },
      token,
    );
  });
}

async function save({ text }: Counterexample, original: vscode.Uri): Promise<vscode.Uri | undefined> {
  const folder = vscode.Uri.joinPath(original, "..");
  const stem = posix.basename(original.path, SCENARIO_SUFFIX).replace(/-counterexample(-\d+)?$/, "");
  const [name] = await freeNames(folder, `${stem}-counterexample`, SCENARIO_SUFFIX);
  return (await createFiles(folder, { [name]: text })) ? vscode.Uri.joinPath(folder, name) : undefined;
}

function tell(message: string, ...buttons: string[]): Thenable<string | undefined> {
  return vscode.window.showInformationMessage(plain(message), ...buttons);
}
