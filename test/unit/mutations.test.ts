// Valid input with a slip or two in it gives a result or located problems: never a crash, and never NaN.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { loadAssignment } from "../../core/grading/load";
import { draftScenario, likelyOutcomes } from "../../core/scenario/draft";
import { type Problem, Rejection } from "../../core/scenario/problem";
import { tableReader } from "../../core/scenario/table/read-table";
import { surveyTable } from "../../core/scenario/table/survey";
import { PANEL, SHIPPED } from "./grading/support";
import { TWINS } from "./naive/twins";
import { assertSound } from "./support/numbers";
import { costsOf, newSession } from "./support/scenarios";
import { WORLDS } from "./support/worlds";
import { CLEAN } from "./table-fixtures";

const NUMBERS = [0, 1, -1, 2, 0.5, 1 - 1e-16, 1e-15, 1e-300, 5e-324, 700, 1e15, -1e15, 1e300];
const TEXTS = ["", "R", "tuned", "anytime", "1 / 0", "t - 1", "exp(1000 * t)", "constructor", "day", "rain"];
const SHAPES = [undefined, null, true, [], [null], [[]], [0, 0], {}, { type: "coin" }, { type: "hedge" }];
const LEARNERS = Object.entries(TWINS).flatMap(([type, { variants }]) => variants.map((each) => ({ type, ...each })));
const EXAMPLES_CSV = "id,x,z,y\n1,0.5,2,1\n2,1.5,2,-1\n3,2.5,0,1\n";
const COSTS_CSV = "day,A,B\n1,0.5,0\n2,1,0.25\n";
const FROM_FILES: Record<string, [keys: object, csv: string]> = {
  "a table": [{ table: { file: "a.csv", outcome: "rain", scale: 1, range: [0, 1] }, loss: "square" }, CLEAN],
  "a file of costs": [{ days: 5, costs: { file: "a.csv", repeat: true } }, COSTS_CSV],
  "a row per expert": [{ rewards: { file: "a.csv", rowPer: "expert" } }, "arm,Mon,Tue\nRed,1,0\nBlue,0,0.5\n"],
  "a file of examples": [{ days: 4, boosting: { file: "a.csv", label: "y" } }, EXAMPLES_CSV],
};
const MORE_WORLDS = {
  rewards: { rewards: { ...costsOf("ABBA"), range: [0, 1] } },
  signs: { signs: true, weather: [1, -1], experts: [{ forecasts: [1, 1] }, { forecasts: [-1, 0.5] }] },
  "a fixed opponent": { days: 4, game: { payoffs: costsOf("AB").rows, opponent: { type: "fixed", strategy: [1, 2] } } },
  "an experiment": {
    costs: { ...costsOf("ABB"), repeat: true },
    days: 3,
    repeats: 2,
    sweep: { parameter: "days", from: 1, to: 2, steps: 2 },
  },
};

type Slip = [where: number, what: number];
const slips = fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat())), { minLength: 1, maxLength: 2 });
const learners = fc.constantFrom(...LEARNERS);

/** Replaces one value anywhere in the tree. A number mostly stays a number, so that many scenarios still run. */
function slipInValue(root: object, [where, what]: Slip): object {
  const copy = structuredClone(root);
  const places: [object, string][] = [];
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    // A long list would otherwise draw nearly every slip.
    for (const key of Object.keys(node).slice(0, Array.isArray(node) ? 3 : undefined)) {
      places.push([node, key]);
      visit(node[key]);
    }
  };
  visit(copy);
  const [parent, key] = places[where % places.length];
  const strays = typeof parent[key] === "number" && what % 5 > 0 ? NUMBERS : [...NUMBERS, ...TEXTS, ...SHAPES];
  parent[key] = structuredClone(strays[(what >> 3) % strays.length]);
  return copy;
}

/** Puts one of the strays in place of up to two characters. */
function slipsInText(text: string, strays: readonly string[]): fc.Arbitrary<string> {
  const slip = (rest: string, [where, what]: Slip): string => {
    const at = where % rest.length;
    return rest.slice(0, at) + strays[(what >> 2) % strays.length] + rest.slice(at + (what % 3));
  };
  return slips.map((each) => each.reduce(slip, text));
}

function assertLocated(text: string, problems: readonly Problem[]): void {
  assertSound(problems);
  const lines = text.split("\n");
  for (const { span } of problems) {
    expect(Math.min(span.line, span.column)).toBeGreaterThanOrEqual(1);
    expect(span.endColumn).toBeLessThanOrEqual(lines[span.endLine - 1].length + 1);
  }
}

/** Whether it ran. */
async function runsOrIsRefused(text: string, csv = ""): Promise<boolean> {
  const session = newSession({ readTable: tableReader(async () => csv) });
  await session.update(text);
  const { overview, problems, revision } = await session.status();
  assertLocated(text, problems);
  expect(problems.some(({ severity }) => severity === "error")).toBe(overview === null);
  if (!overview) return false;
  const at = { revision, learner: 0, from: 1 };
  assertSound([overview, await session.days({ ...at, to: 8 }), await session.scene({ ...at, day: 1 })]);
  return true;
}

/** Fails too if every case was refused, since that would test no run. */
async function check(cases: fc.Arbitrary<[text: string, csv?: string]>, numRuns: number): Promise<void> {
  let ran = 0;
  const property = fc.property(cases, async (each) => {
    if (await runsOrIsRefused(...each)) ran++;
  });
  await fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
  expect(ran).toBeGreaterThan(0);
}

function scenarioOf(keys: object, learner: object): object {
  return { ...keys, learners: "boosting" in keys ? [{ type: "adaboost" }] : [learner], claims: ["regret <= t"] };
}

function mutated(keys: fc.Arbitrary<object>, csv?: string): fc.Arbitrary<[string, string?]> {
  return fc
    .tuple(keys, learners, slips)
    .map(([world, learner, each]) => [JSON.stringify(each.reduce(slipInValue, scenarioOf(world, learner))), csv]);
}

test.each(Object.entries(WORLDS))("any learner against %s", (_, worlds) =>
  check(mutated(worlds.map(({ keys }) => keys)), 300),
);

test.each(Object.entries(MORE_WORLDS))("any learner with %s", (_, keys) => check(mutated(fc.constant(keys)), 300));

test.each(Object.entries(FROM_FILES))("the keys of %s", (_, [keys, csv]) =>
  check(mutated(fc.constant(keys), csv), 200),
);

test.each(Object.keys(TWINS))("the parameters of %s", (type) => {
  const learner = fc.constantFrom(...LEARNERS.filter((each) => each.type === type));
  const worlds = type === "adaboost" ? WORLDS.boosting : fc.oneof(...Object.values(WORLDS));
  const text = ([{ keys }, chosen, [slip]]): [string] => {
    const { type: _, ...parameters } = chosen;
    const slipped = Object.keys(parameters).length > 0 ? slipInValue(parameters, slip) : {};
    return [JSON.stringify({ ...keys, learners: [{ type, ...slipped }] })];
  };
  return check(fc.tuple(worlds, learner, slips).map(text), 200);
});

const CELL_STRAYS = ["", ",", ";", "\n", '"', "-", "%", "e", "0", "1e15", "1e-300", "99", "NA", "yes", " ", "é"];

test.each(Object.entries(FROM_FILES))("the cells of %s", (_, [keys, csv]) =>
  check(
    fc
      .tuple(learners, slipsInText(csv, CELL_STRAYS))
      .map(([learner, cells]) => [JSON.stringify(scenarioOf(keys, learner)), cells]),
    300,
  ),
);

test("a scenario drafted from a table", async () => {
  const property = fc.property(slipsInText(CLEAN, CELL_STRAYS), async (csv) => {
    try {
      const columns = surveyTable(csv, "a.csv");
      await runsOrIsRefused(draftScenario("a.csv", columns, likelyOutcomes(columns)[0]), csv);
    } catch (error) {
      if (!(error instanceof Rejection && error.findings[0].cause)) throw error;
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test.each(["regret <= 2 * sqrt(t * ln(n))", "cost - expert < max(eta, 1) ^ T / 2"])("the claim %s", (claim) => {
  const strays = ["", "(", ")", "-", "/0", "^999", "*1e308", "=", ",", ".", "[", '"', "?", "√", "ln(0)", "0/0", " "];
  const keys = { costs: costsOf("ABBA"), learners: [{ type: "hedge" }] };
  return check(
    slipsInText(claim, strays).map((text) => [JSON.stringify({ ...keys, claims: [text] })]),
    500,
  );
});

test("an assignment", async () => {
  const read = async (file: string): Promise<string> => readFileSync(join(SHIPPED, file), "utf8");
  const { tests, ...keys } = parse(await read(PANEL));
  const property = fc.property(fc.constantFrom(...tests), slips, async (one, each) => {
    const text = JSON.stringify(each.reduce(slipInValue, { ...keys, tests: [one] }), null, 1);
    const { assignment, problems } = await loadAssignment(text, read);
    assertLocated(text, problems);
    expect(problems.length > 0).toBe(assignment === null);
  });
  await fc.assert(property, { seed: 7, numRuns: 400 });
});
