// Runs and debugs the tests that the Test Explorer asks for.
import { basename } from "node:path";
import * as vscode from "vscode";
import { isMiss, type TestResult } from "../../../core/grading/result";
import type { Approvals } from "../approvals";
import type { Cues } from "../cues";
import type { DayDebugger } from "../debug-day";
import { reach } from "../milestones";
import { namedFile } from "../named-files";
import type { Assignment } from "./assignment";
import type { Catalogue } from "./catalogue";
import { type Grader, obstacleTo } from "./grader";
import { messageFor } from "./message";
import { runAddress, type TestTraces } from "./test-traces";
import { itemFor } from "./test-tree";

export interface RunnerServices {
  readonly catalogue: Catalogue;
  readonly grader: Grader;
  readonly traces: TestTraces;
  readonly approvals: Approvals;
  readonly cues: Cues;
  readonly dayDebugger: DayDebugger;
}

/** One assignment's part in a request. */
interface Batch {
  readonly assignment: Assignment;
  readonly root: vscode.TestItem;
  /** By the tests' names. */
  readonly items: ReadonlyMap<string, vscode.TestItem>;
  /** Why none can run. */
  readonly obstacle: string | undefined;
}

interface Graded {
  readonly assignment: Assignment;
  readonly result: TestResult;
}

export class Runner {
  /** Those whose latest result is no miss. Tests may be run one at a time. */
  private readonly cleared = new WeakSet<vscode.TestItem>();

  constructor(
    private readonly controller: vscode.TestController,
    private readonly services: RunnerServices,
  ) {}

  async run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    // This comes before the run is made, which the saves would otherwise mark as stale.
    const batches = await this.prepare(request);
    const run = this.controller.createTestRun(request);
    const stop = new vscode.CancellationTokenSource();
    const outdated: vscode.TestItem[] = [];
    const listeners = vscode.Disposable.from(
      stop,
      ...[token, run.token].map((each) => each.onCancellationRequested(() => stop.cancel())),
      this.services.catalogue.onDidOutdate(({ assignment, tests }) => {
        const items = batches.find((batch) => batch.assignment === assignment)?.items;
        outdated.push(...tests.flatMap((name) => items?.get(name) ?? []));
      }),
    );
    try {
      for (const { items } of batches) for (const item of items.values()) run.enqueued(item);
      const graded: Graded[] = [];
      for (const batch of batches)
        if (!token.isCancellationRequested) graded.push(...(await this.grade(batch, run, stop.token)));
      if (request.profile?.kind === vscode.TestRunProfileKind.Debug && !stop.token.isCancellationRequested)
        await this.debug(graded, run, stop.token);
    } finally {
      listeners.dispose();
      run.end();
      if (outdated.length > 0) this.controller.invalidateTestResults(outdated);
    }
  }

  private async prepare({ include, exclude = [], profile }: vscode.TestRunRequest): Promise<Batch[]> {
    const batches: Batch[] = [];
    for (const assignment of this.services.catalogue.all) {
      const root = this.controller.items.get(assignment.uri.toString());
      if (!root || exclude.includes(root) || include?.every((item) => (item.parent ?? item) !== root)) continue;
      const unsaved = await assignment.save().catch((error: Error) => error.message);
      await assignment.refresh();
      const isChosen = (item: vscode.TestItem): boolean =>
        (!include || include.includes(root) || include.includes(item)) &&
        !exclude.includes(item) &&
        (!profile?.tag || item.tags.some(({ id }) => id === profile.tag?.id));
      const items = new Map<string, vscode.TestItem>();
      for (const { name } of assignment.tests) {
        const item = itemFor(root, name);
        if (item && isChosen(item)) items.set(name, item);
      }
      batches.push({ assignment, root, items, obstacle: obstacleTo(assignment.uri) ?? unsaved ?? undefined });
    }
    return batches;
  }

  private async grade(batch: Batch, run: vscode.TestRun, token: vscode.CancellationToken): Promise<Graded[]> {
    const { assignment, root, items, obstacle } = batch;
    const { grader } = this.services;
    const waiting = new Map(items);
    const graded: Graded[] = [];
    const started = (name: string): void => run.started(items.get(name) ?? root);
    const finished = (result: TestResult): void => {
      const item = items.get(result.name) ?? root;
      waiting.delete(result.name);
      graded.push({ assignment, result });
      this.approve(assignment, result.name);
      this.cleared[isMiss(result) ? "delete" : "add"](item);
      if ([...root.children].every(([, test]) => this.cleared.has(test))) reach("passed");
      if (result.status === "unchecked") run.skipped(item);
      else if (result.status === "passed") run.passed(item);
      else run[result.status](item, messageFor(result, assignment.uri));
    };
    try {
      if (obstacle) throw new Error(obstacle);
      const job = await grader.jobFor(assignment.uri);
      const report = await grader.ask((calls) => calls.grade(job, [...items.keys()]), { started, finished }, token);
      run.appendOutput(`${report}\n\n`.replaceAll("\n", "\r\n"));
    } catch (error) {
      for (const item of items.size > 0 ? waiting.values() : [root]) {
        if (token.isCancellationRequested) run.skipped(item);
        else run.errored(item, new vscode.TestMessage((error as Error).message));
      }
    }
    return graded;
  }

  /** Running a test was the click that lets its trace start the same programs. */
  private approve(assignment: Assignment, test: string): void {
    const inputs = assignment.test(test)?.inputs;
    if (inputs?.run) this.services.approvals.add(namedFile(assignment.uri, inputs.run.scenario), inputs.programs);
  }

  /** The first test that was missed, on its telling day; if none was, the first of all, on day 1. */
  private async debug(
    graded: readonly Graded[],
    testRun: vscode.TestRun,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const { traces, cues, dayDebugger } = this.services;
    const chosen = graded.find(({ result }) => isMiss(result) && result.run) ?? graded.find(({ result }) => result.run);
    const program = chosen?.assignment.test(chosen.result.name)?.inputs?.work;
    if (!chosen?.result.run || !program) return;
    const { uri } = chosen.assignment;
    const { name, run, day = 1 } = chosen.result;
    const address = runAddress(uri, name, run);
    await traces.open(address, day);
    await dayDebugger.debug({
      scenario: namedFile(uri, run.scenario),
      text: run.text,
      learner: 0,
      file: basename(program),
      day,
      testRun,
      token,
      stoppedOn: (day) =>
        day === null ? cues.release(address) : cues.give(address, { learner: 0, day, stopped: true }),
    });
  }
}
