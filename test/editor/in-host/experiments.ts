import assert from "node:assert/strict";
import { aWhile, create, eventually, open, replace, seeProblem, seeResult, type Tests, workers } from "./user";

const SCENARIO = `{
  "days": 200,
  "repeats": 12,
  "costs": { "columns": [{ "costs": { "type": "coin", "p": 0.3 } }, { "costs": { "type": "coin" } }] },
  "learners": [{ "type": "exp3" }],
  "claims": ["regret <= t"]
}`;

export const experiments: Tests = {
  async "an experiment's verdicts are on their lines, and follow edits"() {
    const document = await open(create({ "a.panel.json": SCENARIO })[0]);
    await seeResult(
      document,
      /^mean realised regret .+ ± .+ over 12 runs; bound holds on the mean ✓\nholds in all 12 runs ✓$/,
    );
    await replace(document, '"repeats": 12', '"repeats": 100000');
    await seeResult(document, /^not run yet/);
    await aWhile();
    await seeResult(document, /^not run yet/);
    await replace(document, '"days": 200', '"days": 200000');
    await seeProblem(document, /past the limit of 10,000,000,000/);
    await replace(document, '"repeats": 100000', '"repeats": 25');
    await seeResult(document, /^running…/);
    await replace(document, '"days": 200000', '"days": 50');
    await seeResult(document, /over 25 runs/);
    await eventually(() => assert.equal(workers.size, 1));
  },
};
