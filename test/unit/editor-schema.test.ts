// The schema, through the language service that VS Code itself runs.
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { ClientCapabilities, type CompletionItem, getLanguageService, TextDocument } from "vscode-json-languageservice";
import { LEARNERS } from "../../core/learners/registry";
import { editorSchema } from "../../core/scenario/editor-schema";
import { tryLoad } from "./support/scenarios";

const service = getLanguageService({ clientCapabilities: ClientCapabilities.LATEST });
const schema = JSON.parse(JSON.stringify(editorSchema()));
service.configure({ schemas: [{ uri: "test://scenario", fileMatch: ["*.panel.json"], schema }] });

/** The | in the text is the cursor. */
function open(text: string) {
  const document = TextDocument.create("file:///a.panel.json", "jsonc", 1, text.replace("|", ""));
  return [document, document.positionAt(text.indexOf("|")), service.parseJSONDocument(document)] as const;
}

async function completions(text: string): Promise<CompletionItem[]> {
  return (await service.doComplete(...open(text)))?.items ?? [];
}

/** The text once the completion is accepted with its placeholders as they stand. */
function accept(text: string, { textEdit }: CompletionItem): string {
  if (!textEdit || !("range" in textEdit)) throw new Error("The completion has no edit.");
  const newText = textEdit.newText.replace(/\$\{\d+(?::((?:\\.|[^}])*))?\}|\$\d+/g, "$1").replace(/\\([$}\\])/g, "$1");
  return TextDocument.applyEdits(open(text)[0], [{ range: textEdit.range, newText }]);
}

const WORLD = '"days": 4, "weather": { "type": "coin" }, "experts": [{ "forecasts": "RRRR" }]';
const LEARNER = '"learners": [{ "type": "hedge" }]';
const TYPES = LEARNERS.map(({ type }) => type).filter((type) => type !== "adaboost");

test.each([
  ["{ | }", ["days", "experts", "weather", "costs", "table", "learners", "claims"], []],
  ['{ "learners": [|] }', TYPES, []],
  ['{ "learners": [{ "type": | }] }', TYPES.map((type) => `"${type}"`), []],
  ['{ "learners": [{ "type": "hedge", | }] }', ["eta", "prior", "name"], ["beta", "epsilon"]],
  ['{ "learners": [{ "type": "hedge", "eta": | }] }', ['"tuned"', '"doubling"', '"anytime"'], []],
  ['{ "weather": | }', ['"DRDR"', "coin", "contrary", "splitter", "phases"], ["noisy"]],
  ['{ "experts": [{ "forecasts": | }] }', ["coin", "noisy", "repeat"], ["contrary"]],
  ['{ "weather": { "type": "phases", "phases": [{ "sequence": { "type": "coin", | } }] } }', ["p"], ["pattern"]],
  ['{ "table": { | } }', ["file", "outcome", "scale"], ["rows"]],
])("%s offers what belongs there", async (text, wanted, unwanted) => {
  const labels = (await completions(text)).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(wanted));
  expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
});

test.each([
  ["|", ["A scenario"]],
  [`{ ${WORLD}, "learners": [|] }`, TYPES],
  [`{ ${WORLD}, "learners": [{ "type": "hedge", "eta": | }] }`, ['"doubling"', '"anytime"']],
  [`{ ${WORLD}, ${LEARNER}, "claims": [|] }`, ['"regret <= 2 * sqrt(t * ln(n))"']],
  [
    `{ "days": 4, "weather": |, "experts": [{ "forecasts": "RRRR" }], ${LEARNER} }`,
    ["repeat", "coin", "uniform", "contrary"],
  ],
  [`{ "weather": "DRDR", "experts": [{ "forecasts": | }], ${LEARNER} }`, ["repeat", "coin", "uniform", "noisy"]],
  [`{ "days": 4, "costs": { "columns": [{ "costs": | }] }, ${LEARNER} }`, ["repeat", "coin", "uniform"]],
])("at %s every suggestion is JSON, and the snippets run as they are", async (text, runnable) => {
  const items = await completions(text);
  for (const item of items) {
    const errors: never[] = [];
    parse(accept(text, item), errors);
    expect(errors, item.label).toEqual([]);
  }
  for (const label of runnable) {
    const [item] = items.filter((each) => each.label === label);
    expect((await tryLoad(accept(text, item))).problems, label).toEqual([]);
  }
});

test.each([
  ['{ "se|ed": 1 }', /random draw/],
  ['{ "learners": [{ "type": "hal|ving" }] }', /never been wrong/],
  ['{ "learners": [{ "type": "hedge", "e|ta": 1 }] }', /The rate η/],
  ['{ "experts": [{ "forecasts": { "type": "noisy", "error|Rate": 1 } }] }', /chance of being wrong/],
])("hovering over %s explains it", async (text, words) => {
  expect(JSON.stringify((await service.doHover(...open(text)))?.contents)).toMatch(words);
});

test.each([
  '// A comment\n{ "days": 4, }',
  "[]",
  '{ "dayz": 1, "days": "many", "loss": "cubic", "version": 2, "weather": { "type": "fog" }, "costs": 3 }',
  '{ "learners": [{ "type": "hedge", "eta": -1, "beta": 2 }, { "type": 7 }, {}, null], "experts": [{}] }',
])("the editor reports nothing of its own about %s", async (text) => {
  const [document, , json] = open(text);
  expect(await service.doValidation(document, json)).toEqual([]);
});
