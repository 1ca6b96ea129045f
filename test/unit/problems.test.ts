// Bad scenarios. In each text, «these marks» surround the token at which the problem must point.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../core/scenario/load";
import type { Problem } from "../../core/scenario/problem";
import { tableReader } from "../../core/scenario/table/read-table";
import { linksOutside } from "../../extension/node/confinement";
import { readText } from "../../extension/node/files";
import { folderOf } from "./support/folders";
import { assertSound } from "./support/numbers";
import { EXAMPLES, OPPOSITES, repeat, traced, tryLoad } from "./support/scenarios";

const LEARNERS = '"learners": [{ "type": "hedge" }]';
const WORLD = '"experts": [{ "forecasts": "RR" }, { "forecasts": "DD" }],\n"weather": "DR"';

const world = (keys: string): string => `{\n${keys},\n${LEARNERS} }`;
const key = (more: string): string => world(`${WORLD},\n${more}`);
const learner = (entries: string): string => `{ ${WORLD},\n"learners": [${entries}] }`;
const forecasts = (sequence: string): string => world(`"weather": "DR", "experts": [{ "forecasts": ${sequence} }]`);
const claim = (text: string): string => key(`"claims": ["${text}"]`);

function marked(text: string, { span }: Problem): string {
  const lines = text.split("\n");
  const insert = (line: number, column: number, mark: string): void => {
    lines[line - 1] = lines[line - 1].slice(0, column - 1) + mark + lines[line - 1].slice(column - 1);
  };
  insert(span.endLine, span.endColumn, "»");
  insert(span.line, span.column, "«");
  return lines.join("\n");
}

const CASES: Record<string, [string, RegExp, string?][]> = {
  JSON: [
    ["«»", /empty/],
    ["«[]»", /must be an object/],
    [key('"seed": 1 «"days"»: 2'), /comma is missing/],
    [key("«'seed'»: 1"), /straight double quotes/],
    [key('"title": «“Rain”»'), /straight double quotes/],
    [key('"seed":«\u00a0»1'), /non-breaking space.*U\+00A0.*plain space/],
    [key('«\u200b»"seed": 1'), /invisible character \(U\+200B\)/],
    [key('"signs": true«\u00a0»'), /non-breaking space/],
    [key('"title": «Wet\u00a0days»'), /straight double quotes/],
    [key('«#» the seed\n"seed": 1'), /comment starts with \/\//],
    [world(String.raw`"costs": { "file": «"data\new.csv"» }`), /backslash.*Write paths with \//],
    [world(String.raw`"costs": { "file": «"\tables.csv"» }`), /backslash.*Write paths with \//],
    [key('«"weather"»: "RR"'), /given twice/],
    [key('"title": "caf«\uFFFD»"'), /not UTF-8/],
    [`${"[".repeat(64)}«[»${"[".repeat(99_999)}`, /limit of 64 levels/],
  ],
  keys: [
    [key('«"sead"»: 1'), /Did you mean "seed"/, '"seed"'],
    [key('«""»: 1'), /Unknown key ""/],
    [key('«"__proto__"»: {}'), /Unknown key/],
    [key('"seed": «1.5»'), /whole number/],
    [key('"seed": «"1"»'), /a number. Remove the quotes around 1/],
    [key('"version": «2»'), /reads version 1/],
    [key('"loss": «"squared"»'), /Did you mean "square"/, '"square"'],
    [key('«"costs"»: { "rows": [[1]] }'), /one world/],
    [`«{ ${LEARNERS} }»`, /no world/],
  ],
  learners: [
    [learner('«"hedge"»'), /Write \{ "type": "hedge" \}/],
    [learner("«{}»"), /"type" is missing.*"halving"/],
    [learner('{ "type": «"weighted majority"» }'), /Did you mean/, '"weighted-majority"'],
    [learner('{ "type": "hedge", "eta": «"ln 2"» }'), /Write a product with/],
    [learner('{ "type": "hedge", "eta": «0» }'), /at least/],
    [learner('{ "type": "weighted-majority", "beta": «1» }'), /below 1/],
    [learner('«{ "type": "multiplicative-weights" }»'), /"epsilon" is missing/],
    [learner('{ "type": "multiplicative-weights", "epsilon": «1» }'), /below 1/],
    [
      learner('{ "type": "multiplicative-weights", "rule": "linear", "epsilon": «1» }'),
      /weight of 0.*below 1, or "hedge"/,
    ],
    [learner('{ "type": "hedge", "prior": «[1]» }'), /1 number.*2 experts/],
    [learner('{ "type": "hedge", "prior": [1, «0»] }'), /above 0/],
    [learner('{ "type": "hedge", "name": "A" }, { "type": "average", "name": «"A"» }'), /Two learners/],
    ['{ "costs": { "rows": [[1]] }, "learners": [{ "type": «"halving"» }] }', /rain or dry.*Use "hedge"/],
  ],
  weather: [
    [forecasts('"R«S»"'), /neither D \(dry\) nor R/],
    [forecasts('«"RRR"»'), /3 days in the forecasts.*2 in the weather/],
    [forecasts("«[80, 20]»"), /Write 80% as 0.8/],
    [forecasts('{ "type": «"contrary"» }'), /^Unknown type "contrary". Use one of "repeat"/],
    [forecasts('{ "type": "repeat", "pattern": «1» }'), /must be text in double quotes or a list/],
    [forecasts('{ "type": "coin", "p": «30» }'), /at most 1/],
    [
      forecasts('{ "type": "phases", "phases": [«{ "sequence": { "type": "coin" } }», { "sequence": "R" }] }'),
      /never ends/,
    ],
    [world('"weather": "DR", "experts": [{ «"forecast"»: "RR" }]'), /Did you mean/, '"forecasts"'],
    [world('"weather": «"contrary"», "experts": [{ "forecasts": "RR" }]'), /Write \{ "type": "contrary" \}/],
    [world('"weather": «[1, null]», "experts": [{ "forecasts": "RR" }]'), /only experts can sleep/],
    [world('"weather": "DR", "experts": «4»'), /list of experts/],
    [world('"weather": «{ "type": "splitter" }», "experts": 4'), /Add "days"/],
    [
      world(
        '"days": 2, "weather": { "type": "contrary" }, "experts": [{ "forecasts": «{ "type": "noisy", "errorRate": 0 }» }]',
      ),
      /Use a "coin"/,
    ],
  ],
  costs: [
    [world('«"costs"»: {}'), /add "rows", "file"/],
    [world('"costs": { "rows": [[0, 1], «[1]»] }'), /1 cost, but the first has 2/],
    [world('"costs": { "rows": [[0, 2]], "range": «[0, 1]» }'), /span \[0, 2\]/],
    [world('"costs": { "rows": [[0]] }, «"loss"»: "square"'), /Remove it/],
    [world('"costs": { "file": «"absent.csv"» }'), /Cannot read absent.csv/],
  ],
  limits: [
    [key('"days": «10000001»'), /limit of 10,000,000/],
    [world('"days": 1, "weather": { "type": "splitter" }, "experts": «100001»'), /limit of 100,000/],
    [
      world('"days": «100001», "weather": { "type": "splitter" }, "experts": 100000'),
      /limit of 10,000,000,000 expert-days/,
    ],
    [
      world('"weather": "R", "experts": «[{ "count": 99999, "forecasts": "R" }, { "count": 2, "forecasts": "R" }]»'),
      /limit of 100,000/,
    ],
    [world('"costs": { "rows": [[«-1e16»]] }'), /limit of -1,000,000,000,000,000/],
    [world('"costs": { "rows": [[«1e999»]] }'), /not infinite/],
    [world('"costs": { "rows": [[0]], "range": «[0, 1e-200]» }'), /narrower than the limit/],
  ],
  claims: [
    [key('"claims": [«"regret"»]'), /compares two sides/],
    [key('"claims": [«"0 <= regret <= 1"»]'), /one comparison/],
    [key('"claims": [«"regret <= 2 sqrt(t)"»]'), /Write a product with \*/],
    [claim("«regrt» <= 1"), /Did you mean/, "regret"],
    [claim("regret <= 1 / «η»"), /Did you mean "eta"/, "eta"],
    [claim("regret <= «√»t"), /sqrt\(t\)/],
    [claim("regret <= «sqrt»"), /is a function/],
    [claim("regret <= «log»(t)"), /ln or log2/],
    [claim("regret <= «Math».sqrt(t)"), /by name alone/],
    [claim("regret <= «constructor»(t)"), /Unknown function/],
    [claim("regret <= «min»(t)"), /two numbers or more/],
    [claim("regret <= t «%» 2"), /not one of/],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases.map(([expected, words, replacement]) => ({ expected, words, replacement })))(
    "$words",
    async ({ expected, words, replacement }) => {
      const text = expected.replace(/[«»]/g, "");
      const { scenario, problems } = await tryLoad(text);
      expect(scenario).toBeNull();
      expect(problems).toMatchObject([{ severity: "error", message: expect.stringMatching(words) }]);
      expect([marked(text, problems[0]), problems[0].replacement]).toEqual([expected, replacement]);
    },
  );
});

describe("a scenario with slips in it gives a trace or located problems", () => {
  const phases = [{ days: 2, sequence: { type: "noisy", errorRate: 0.1 } }, { sequence: [1, null] }];
  const mixers = [
    { type: "hedge", eta: "doubling", prior: [1, 2, 3] },
    { type: "follow-the-leader", name: "F" },
  ];
  const samples = [
    ...["01-sixteen-forecasters", "02-two-who-disagree", "07-gains-and-costs"].map((name) =>
      readFileSync(join(EXAMPLES, `${name}.panel.json`), "utf8"),
    ),
    ...[
      { experts: [...OPPOSITES, { forecasts: { type: "phases", phases } }], weather: [0, 1, 1, 0], loss: "square" },
      {
        days: 4,
        costs: {
          columns: [{ count: 2, costs: { type: "uniform", low: -1, high: 2 } }, { costs: repeat([1, 0]) }],
          range: [-1, 2],
        },
      },
    ].map((keys) => JSON.stringify({ ...keys, learners: mixers, claims: ["regret <= min(t, 2)^2 / eta"] }, null, 1)),
  ];
  const VALUE = /"(?:[^"\\]|\\.)*"|-?[\d.]+|true|null|\[[^[\]]*\]|\{[^{}]*\}/g;
  const STRAYS = [
    "",
    "null",
    "true",
    "0",
    "-1",
    "0.5",
    "3",
    "1e999",
    "1e-320",
    '""',
    '"R"',
    '"type"',
    '"toString"',
    "[]",
    "[null]",
    "[[]]",
    "{}",
    '{ "type": "coin" }',
    '{ "type": null }',
    "(",
    "\\",
    '"',
  ];

  /** Replaces one value, copies another over it, or types something into the text. */
  function slip(text: string, [where, what, how]: number[]): string {
    const values = [...text.matchAll(VALUE), ...text.matchAll(/(?<=: )(-?[\d.]+|"[^"]*")/g)];
    const { index, 0: old } = values[where % values.length];
    const stray = how % 3 === 0 ? values[what % values.length][0] : STRAYS[what % STRAYS.length];
    const [from, to] = how % 7 === 0 ? [where % text.length, (where % text.length) + 1] : [index, index + old.length];
    return text.slice(0, from) + stray + text.slice(to);
  }

  test.each(samples.map((_, index) => index))("sample %i", async (seed) => {
    await traced(samples[seed]);
    const slips = fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat())), { minLength: 1, maxLength: 2 });
    const property = fc.property(
      slips.map((each) => each.reduce(slip, samples[seed])),
      async (text) => {
        const { scenario, problems } = await tryLoad(text);
        assertSound(problems);
        for (const problem of problems) expect(marked(text, problem)).toMatch(/«.*»/s);
        expect(problems.some(({ severity }) => severity === "error")).toBe(scenario === null);
        if (!scenario) return;
        const trace = await traced(text);
        assertSound([trace.overview, await trace.days({ to: 8 })]);
      },
    );
    await fc.assert(property, { seed, numRuns: 400 });
  });
});

describe("a file that is not there", () => {
  const folder = folderOf({ "data/new.csv": "", "data/caf\u00e9.csv": "", "a.panel.json": "" });
  const problemOf = async (file: string): Promise<Problem> => {
    const read = tableReader((named) => readText(join(folder, named)));
    return (await loadScenario(world(`"costs": { "file": "${file}" }`), read)).problems[0];
  };

  test.each([
    ["data/nwe.csv", 'Did you mean "new.csv"?', '"data/new.csv"'],
    ["./dta/new.csv", 'Did you mean "data/new.csv"?', '"./data/new.csv"'],
    ["data/forecasts.csv", "no such file. Check the path.", undefined],
  ])("%s", async (file, advice, replacement) => {
    expect(await problemOf(file)).toMatchObject({ message: expect.stringContaining(advice), replacement });
  });

  // Elsewhere the file system itself takes these for the same name.
  test.runIf(process.platform === "linux").each([
    ["data/New.csv", 'Did you mean "new.csv"?', '"data/new.csv"'],
    ["data/cafe\u0301.csv", "accents are encoded in another way", '"data/caf\u00e9.csv"'],
  ])("%s", async (file, advice, replacement) => {
    expect(await problemOf(file)).toMatchObject({ message: expect.stringContaining(advice), replacement });
  });

  test("a scenario's own name", async () => {
    await expect(readText(join(folder, "a.panel.jsn"))).rejects.toThrow('Did you mean "a.panel.json"?');
  });

  test("is outside, for Restricted Mode, if the folder that would be listed is", async () => {
    const home = folderOf();
    symlinkSync(join(folder, "data"), join(home, "link"), "junction");
    const paths = ["link/nwe.csv", "link/deep/nwe.csv", "nwe.csv", "deep/nwe.csv"];
    const outside = await Promise.all(paths.map((path) => linksOutside(join(home, path), [home])));
    expect(outside).toEqual([true, true, false, false]);
  });
});
