import assert from "node:assert/strict";
import * as vscode from "vscode";
import { dryDays, fromTable, twoWhoDisagree } from "../scenarios";
import {
  aWhile,
  command,
  create,
  eventually,
  find,
  hints,
  open,
  replace,
  seeNoProblem,
  seeProblem,
  seeResult,
  type Tests,
} from "./user";

function openText(text: string): Promise<vscode.TextDocument> {
  return open(create({ "a.panel.json": text })[0]);
}

export const text: Tests = {
  async "a learner's result is on its line, and moves with it"() {
    const document = await openText(twoWhoDisagree());
    await seeResult(document, /^8 mistakes ≤ 12\.05 ✓$/);
    await replace(document, '"learners"', '\n\n"learners"');
    const { line } = find(document, "weighted-majority").start;
    await eventually(async () =>
      assert.deepEqual(
        (await hints(document)).map((hint) => hint.position.line),
        [line],
      ),
    );
  },

  async "invalid text shows no result, and its syntax error once"() {
    const document = await openText(twoWhoDisagree());
    await seeResult(document, /8 mistakes/);
    await replace(document, '"DRDRDRDR",', '"DRDRDRDR"');
    assert.deepEqual(await hints(document), []);
    await seeProblem(document, /comma/i);
    await aWhile();
    await seeProblem(document, /comma/i);
    assert.deepEqual(await hints(document), []);
  },

  async "a claim's line tells the first day on which it fails"() {
    // The learner is wrong every day, so its cost is the day.
    const claims = '"claims": [\n"cost <= 5",\n"cost <= t"\n],\n"learners"';
    const document = await openText(twoWhoDisagree().replace('"learners"', claims));
    await seeResult(document, /fails, first on day 6 ✗\nholds ✓/);
    assert.equal((await hints(document))[0].position.line, find(document, "cost <= 5").start.line);
  },

  async "a mistyped key is marked once, on the key, and a quick fix mends it"() {
    const document = await openText(twoWhoDisagree().replace('"beta"', '"betta"'));
    const { range, severity } = await seeProblem(document, /betta/);
    assert.equal(document.getText(range), '"betta"');
    assert.equal(severity, vscode.DiagnosticSeverity.Error);
    const [fix] = await command<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      document.uri,
      range,
      "quickfix",
    );
    await vscode.workspace.applyEdit(fix.edit);
    assert.equal(document.getText(), twoWhoDisagree());
    await seeNoProblem(document.uri);
  },

  async "a bad cell is marked on the file's name, and points into the table"() {
    const [scenario, table] = create({
      "a.panel.json": fromTable("days.csv"),
      "days.csv": dryDays(9).replace("12,1,1", "12,1,l"),
    });
    const { relatedInformation } = await seeProblem(await open(scenario), /Ben/);
    assert.equal(relatedInformation[0].location.uri.path, table.path);
    assert.equal(relatedInformation[0].location.range.start.line, 3);
  },

  async "a skipped row is information, and the result still shows"() {
    const [scenario] = create({ "a.panel.json": fromTable("days.csv"), "days.csv": `${dryDays(3)}2024-04-01,1,1,\n` });
    const document = await open(scenario);
    assert.equal((await seeProblem(document, /skipped/i)).severity, vscode.DiagnosticSeverity.Information);
    await seeResult(document, /^3 mistakes/);
  },

  async "a learner's name stays text in a hover"() {
    const named = '"name": "[x](command:y) <b>", "type": "weighted-majority"';
    const document = await openText(
      twoWhoDisagree()
        .replace('"type": "weighted-majority"', named)
        .replace('"learners"', '"claims": ["cost <= t"],\n"learners"'),
    );
    await seeResult(document, /holds/);
    const { value, isTrusted, supportHtml } = (await hints(document))[0].tooltip as vscode.MarkdownString;
    assert.ok(value.includes("\\[x\\]\\(command:y\\)"), value);
    assert.ok(!isTrusted && !supportHtml);
  },
};
