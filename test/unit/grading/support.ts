// Assignments and submissions on disk.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Grade } from "../../../core/grading/result";
import { type Course, openCourse } from "../../../extension/node/grading/course";
import { grade } from "../../../extension/node/grading/grade";
import { findSubmission } from "../../../extension/node/grading/submission";
import { type Contents, folderOf } from "../support/folders";
import { OPPOSITES, ROOT, repeat } from "../support/scenarios";

export const CLI = join(ROOT, "dist", "cli.js");
export const SHIPPED = join(ROOT, "assignments", "the-weather-panel");
export const PANEL = "weather-panel.assignment.json";
export const FILE = "hw.assignment.json";
const BOUND = "regret <= 2 * sqrt(T * ln(n))";
export const SECRET_SEED = 731_902_648_115_377;

/** A learner whose `predict` has this body, on line 4. */
export function answering(body: string): string {
  return `export default class {\n  day = 0;\n  predict(forecasts) { this.day++;\n${body}\n  }\n  update() {}\n}\n`;
}

const learners = [{ type: "weighted-majority" }];
const SCENARIOS = {
  "rain.panel.json": { days: 20, experts: OPPOSITES, weather: repeat("R"), learners },
  "dry.panel.json": { days: 20, experts: OPPOSITES, weather: repeat("D"), learners },
  "coin.panel.json": { days: 20, experts: OPPOSITES, weather: { type: "coin" }, learners },
  "four.panel.json": { days: 4, experts: OPPOSITES, weather: "DDDD", learners },
};

/** A test has a name and is of a learner on 20 rainy days, unless it says otherwise. */
export function assignmentOf(tests: object[], files: Contents = {}, more: object = {}): string {
  const named = tests.map((test, i) => ({
    name: `T${i + 1}`,
    ...("type" in test ? {} : { scenario: "rain.panel.json", require: BOUND }),
    ...test,
  }));
  return folderOf({ ...SCENARIOS, [FILE]: { title: "HW", submission: "station.js", ...more, tests: named }, ...files });
}

export async function courseIn(folder: string, file = FILE): Promise<Course> {
  const { course, problems } = await openCourse(join(folder, file));
  if (!course) throw new Error(problems[0].message);
  return course;
}

export async function graded(
  folder: string,
  options: Partial<Parameters<typeof grade>[2]> = {},
  handed?: string,
): Promise<Grade> {
  const course = await courseIn(folder);
  return grade(course, await findSubmission(course, handed), { trusted: true, ...options });
}

export function command(cwd: string, ...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: "utf8" });
  return { status, stdout, stderr };
}
