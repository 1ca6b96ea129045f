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

async function applyQuickFix({ uri }: vscode.TextDocument, range: vscode.Range): Promise<void> {
  const [fix] = await command<vscode.CodeAction[]>("vscode.executeCodeActionProvider", uri, range, "quickfix");
  await vscode.workspace.applyEdit(fix.edit);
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
    await applyQuickFix(document, range);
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

  async "bytes that are not UTF-8 are marked on their line, in a scenario and in a table"() {
    const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");
    const [scenario, withTable, table] = create({
      "a.panel.json": latin1(twoWhoDisagree("Inès")),
      "b.panel.json": fromTable("days.csv"),
      "days.csv": latin1(dryDays(3).replace("2024-03-11", "février")),
    });
    assert.equal((await seeProblem(await open(scenario), /not UTF-8/)).range.start.line, 1);
    const { relatedInformation } = await seeProblem(await open(withTable), /days\.csv is not UTF-8.*line 3/);
    assert.equal(relatedInformation[0].location.uri.path, table.path);
  },

  async "a mistyped type, column and name in a claim each have a quick fix"() {
    const good = fromTable("days.csv").replace('"learners"', '"claims": ["regret <= t"], "learners"');
    const document = await open(create({ "a.panel.json": good, "days.csv": dryDays(3) })[0]);
    for (const [word, slip] of Object.entries({ majority: "majorty", rain: "rian", regret: "regert" })) {
      await replace(document, word, slip);
      await applyQuickFix(document, (await seeProblem(document, new RegExp(slip))).range);
      assert.equal(document.getText(), good);
    }
  },

  async "a skipped row is information, and the result still shows"() {
    const [scenario] = create({ "a.panel.json": fromTable("days.csv"), "days.csv": `${dryDays(3)}2024-04-01,1,1,\n` });
    const document = await open(scenario);
    assert.equal((await seeProblem(document, /skipped/i)).severity, vscode.DiagnosticSeverity.Information);
    await seeResult(document, /^3 mistakes/);
  },

  async "a learner's name stays text in a hover"() {
    const named = '"name": "[x](command:y) <b> https://a.test", "type": "weighted-majority"';
    const document = await openText(
      twoWhoDisagree()
        .replace('"type": "weighted-majority"', named)
        .replace('"learners"', '"claims": ["cost <= t"],\n"learners"'),
    );
    await seeResult(document, /holds/);
    const { value, isTrusted, supportHtml } = (await hints(document))[0].tooltip as vscode.MarkdownString;
    assert.ok(value.includes("\\[x\\]\\(command\\:y\\)"), value);
    assert.doesNotMatch(value, /https:|[^\\]</);
    assert.ok(!isTrusted && !supportHtml);
  },
};
