import assert from "node:assert/strict";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as vscode from "vscode";
import { dryDays, fromTable, twoWhoDisagree } from "../scenarios";
import {
  allTabs,
  aWhile,
  command,
  create,
  eventually,
  hints,
  open,
  replace,
  seeNoProblem,
  seeProblem,
  seeResult,
  seeTabs,
  type Tests,
  tidyUp,
  workers,
} from "./user";

async function openRunning(): Promise<vscode.TextDocument> {
  const document = await open(create({ "a.panel.json": twoWhoDisagree() })[0], false);
  await seeResult(document, /^8 mistakes/);
  await seeTabs(["a"], ["trace a"]);
  return document;
}

/** What the extension host still holds after a collection. A thread's own heap goes when the thread does. */
function resources(): { megabytes: number; processes: number } {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const processes = process.getActiveResourcesInfo().filter((kind) => kind === "ProcessWrap").length;
  return { megabytes: (heapUsed + arrayBuffers) / 1e6, processes };
}

export const faults: Tests = {
  async "the run follows a table that is made, changed, moved away and deleted"() {
    const [scenario] = create({ "a.panel.json": fromTable("data/days [1].csv") });
    const data = join(scenario.fsPath, "../data");
    const table = join(data, "days [1].csv");
    const document = await open(scenario);
    await seeProblem(document, /no such file/);
    mkdirSync(data);
    writeFileSync(table, dryDays(3));
    await seeResult(document, /^3 mistakes/);
    writeFileSync(table, dryDays(5));
    await seeResult(document, /^5 mistakes/);
    renameSync(data, `${data}-moved`);
    await seeProblem(document, /no such file/);
    renameSync(`${data}-moved`, data);
    await seeResult(document, /^5 mistakes/);
    rmSync(table);
    await seeProblem(document, /no such file/);
  },

  async "each root's scenario reads the table beside it"() {
    for (const root of [0, 1]) {
      const [scenario] = create({ "a.panel.json": fromTable("days.csv"), "days.csv": dryDays(4 + root) }, root);
      await seeResult(await open(scenario), new RegExp(`^${4 + root} mistakes`));
    }
  },

  async "a scenario in a virtual workspace reads and follows its table"() {
    const files = new Map([
      ["/a.panel.json", fromTable("days.csv")],
      ["/days.csv", dryDays(3)],
    ]);
    const changes = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
    const readFile = ({ path }: vscode.Uri): Uint8Array => {
      if (!files.has(path)) throw vscode.FileSystemError.FileNotFound();
      return Buffer.from(files.get(path));
    };
    const stat = (uri: vscode.Uri): vscode.FileStat => ({
      type: vscode.FileType.File,
      ctime: 0,
      mtime: 0,
      size: readFile(uri).length,
    });
    const refuse = (): never => {
      throw vscode.FileSystemError.NoPermissions();
    };
    const unused = {
      readDirectory: refuse,
      createDirectory: refuse,
      writeFile: refuse,
      delete: refuse,
      rename: refuse,
    };
    const provider = {
      ...unused,
      onDidChangeFile: changes.event,
      watch: () => new vscode.Disposable(() => {}),
      stat,
      readFile,
    };
    const registration = vscode.workspace.registerFileSystemProvider("memory", provider, { isReadonly: true });
    const document = await open(vscode.Uri.parse("memory:/a.panel.json"));
    await seeResult(document, /^3 mistakes/);
    files.set("/days.csv", dryDays(6));
    changes.fire([{ type: vscode.FileChangeType.Changed, uri: vscode.Uri.parse("memory:/days.csv") }]);
    await seeResult(document, /^6 mistakes/);
    await seeTabs(["a"], ["trace a"]);
    registration.dispose();
  },

  async "fifty quick edits end on the last one's result"() {
    const document = await openRunning();
    for (let edit = 0; edit < 50; edit++) await replace(document, 'DR",', 'DRDR",');
    await seeResult(document, /^108 mistakes/);
    assert.equal(workers.size, 1);
  },

  async "a worker that dies is reported, and the next edit starts another"() {
    const document = await openRunning();
    await [...workers][0].terminate();
    await seeProblem(document, /stopped unexpectedly/);
    await replace(document, "DRDRDRDR", "DRDR");
    await seeResult(document, /^4 mistakes/);
    await seeNoProblem(document.uri);
  },

  async "two views share one run, which lasts until the last is closed"() {
    const document = await openRunning();
    await command("vscode.openWith", document.uri, "weatherPanel.trace", vscode.ViewColumn.Three);
    await seeTabs(["a"], ["trace a"], ["trace a"]);
    assert.equal(workers.size, 1);
    await vscode.window.tabGroups.close(allTabs().slice(0, 2));
    await seeTabs(["trace a"]);
    await replace(document, "DRDRDRDR", "DRDR");
    await seeResult(document, /^4 mistakes/);
  },

  async "a renamed scenario keeps its trace, and leaves no problem behind"() {
    const document = await openRunning();
    await replace(document, '"beta"', '"betta"');
    await seeProblem(document, /betta/);
    await document.save();
    const renamed = vscode.Uri.joinPath(document.uri, "../b.panel.json");
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(document.uri, renamed);
    await vscode.workspace.applyEdit(edit);
    await seeTabs(["b"], ["trace b"]);
    await seeProblem(await vscode.workspace.openTextDocument(renamed), /betta/);
    await seeNoProblem(document.uri);
    await eventually(() => assert.equal(workers.size, 1));
  },

  async "deleting a scenario ends its run"() {
    const edit = new vscode.WorkspaceEdit();
    edit.deleteFile((await openRunning()).uri);
    await vscode.workspace.applyEdit(edit);
    await seeTabs([]);
    await eventually(() => assert.equal(workers.size, 0));
  },

  async "a long run gives way to a change in its table, and ends with its scenario's name or file"() {
    const long = `{ "days": 10000000, "costs": { "file": "a.csv", "repeat": true }, "learners": [{ "type": "hedge" }] }`;
    // 10¹⁰ expert-days, which outlast any wait here.
    const wide = `${"0.5,".repeat(999)}1\n`;
    const [scenario, table] = create({ "a.panel.json": long, "a.csv": wide });
    const document = await open(scenario, false);
    const whileRunning = async (): Promise<void> => {
      writeFileSync(table.fsPath, wide);
      await seeNoProblem(scenario);
      await aWhile();
      assert.deepEqual([await hints(document), workers.size], [[], 1]);
    };
    await whileRunning();
    writeFileSync(table.fsPath, "0.5,1\n0.5,O.5\n");
    await seeProblem(document, /O\.5/);
    await whileRunning();
    rmSync(table.fsPath);
    await seeProblem(document, /no such file/);
    await whileRunning();

    const renamed = vscode.Uri.joinPath(scenario, "../b.panel.json");
    const [renaming, deleting] = [new vscode.WorkspaceEdit(), new vscode.WorkspaceEdit()];
    renaming.renameFile(scenario, renamed);
    await vscode.workspace.applyEdit(renaming);
    await seeTabs(["b"], ["trace b"]);
    await eventually(() => assert.equal(workers.size, 1));
    deleting.deleteFile(renamed);
    await vscode.workspace.applyEdit(deleting);
    await eventually(() => assert.equal(workers.size, 0));
  },

  async "twenty scenarios in a row leave one thread, and once closed leave nothing"() {
    const visit = async (days: number): Promise<void> => {
      const experts = [{ name: "One of a very large crowd", count: 40_000, forecasts: "R".repeat(days) }];
      const text = JSON.stringify({ experts, weather: "D".repeat(days), learners: [{ type: "weighted-majority" }] });
      const [scenario] = create({ [`${days}.panel.json`]: text });
      await seeResult(await open(scenario), new RegExp(`^${days} mistake`));
    };
    // The first loads code that stays.
    await visit(21);
    await tidyUp();
    const before = resources();
    for (let days = 1; days <= 20; days++) await visit(days);
    await seeTabs(["20"], ["trace 20"]);
    await eventually(() => assert.equal(workers.size, 1));
    await tidyUp();
    await eventually(() => {
      const after = resources();
      assert.ok(after.processes <= before.processes, "A process is left");
      // The experts' names alone take about 2 MB a scenario, so even a third of the traces would show if they were kept.
      assert.ok(after.megabytes - before.megabytes < 12, `${before.megabytes} MB grew to ${after.megabytes}`);
    });
  },
};
