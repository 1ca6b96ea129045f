// The assignment that ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blankAnswers } from "../../../core/grading/answers";
import { isMiss, type TestResult } from "../../../core/grading/result";
import { grade } from "../../../extension/node/grading/grade";
import { findSubmission } from "../../../extension/node/grading/submission";
import { folderOf } from "../support/folders";
import { result } from "../support/scenarios";
import { RIGHT, WRONG } from "./stations";
import { courseIn, PANEL, SHIPPED } from "./support";

const course = await courseIn(SHIPPED, PANEL);

async function missesOf(station: string): Promise<TestResult[]> {
  const submission = await findSubmission(course, folderOf({ "station.js": station }));
  return (await grade(course, submission, { trusted: true })).tests.slice(2).filter(isMiss);
}

test("the answer to A is what the worst weather does to halving", async () => {
  const { record } = await result({
    days: 10,
    experts: 16,
    weather: { type: "splitter" },
    learners: [{ type: "halving" }],
  });
  expect(course.tests[0].expected).toBe(record?.cost);
});

test("the TypeScript solution gets every point, and the starter none", async () => {
  const scoreOf = async (path: string) =>
    (await grade(course, await findSubmission(course, join(SHIPPED, path)), { trusted: true })).score;
  expect([await scoreOf("solution/station.ts"), await scoreOf("typescript")]).toEqual([20, 0]);
  expect(readFileSync(join(SHIPPED, "answers.json"), "utf8")).toBe(blankAnswers(course.tests));
});

test.each(Object.entries(RIGHT))("%s Hedge passes all of C", async (_, station) => {
  expect(await missesOf(station)).toEqual([]);
});

test.each<[keyof typeof WRONG, string, RegExp, string]>([
  ["majority", "C1", /weighted majority/, "cost 2000 against the best forecaster's 1000"],
  ["leader", "C1", /follow the leader/, "regret 1000 is over"],
  [
    "halves",
    "C1",
    /ln 2/,
    "cost 1166.67 against the best forecaster's 1000; regret 166.67 is over the allowance of 74.47",
  ],
  ["average", "C1", /the average/, "cost 1000 against the best forecaster's 0"],
  ["inPlace", "C3", /multiplies yesterday's weights.*falling rate/, "against the best forecaster's 250"],
])("%s fails %s, and is told why", async (name, part, why, figures) => {
  const [first] = await missesOf(WRONG[name]);
  expect(first).toMatchObject({
    status: "failed",
    name: expect.stringContaining(part),
    message: expect.stringContaining(figures),
    diagnosis: expect.stringMatching(why),
  });
});
