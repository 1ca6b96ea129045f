// Runs programs that a test has just written, through the real launcher and the built runners.
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { Recorder } from "../../../core/programs/recorder";
import type { Recording } from "../../../core/programs/recording";
import { type Result, resultOf } from "../../../core/trace/result";
import { openScenario } from "../../../extension/cli/open";
import { type LaunchContext, launcher } from "../../../extension/node/programs/launcher";
import { folderOf } from "../support/folders";
import { EXAMPLES, load, OPPOSITES, ROOT, repeat } from "../support/scenarios";

export type Files = Record<string, string>;

export const CLI = join(ROOT, "dist", "cli.js");
export const PROGRAMS = join(EXAMPLES, "programs");

/** Ana says rain, Ben says dry, and the days are dry, rain, dry, rain, dry. */
export const FIVE_DAYS = { days: 5, experts: OPPOSITES, weather: repeat("DR") };

export interface Options extends Partial<LaunchContext> {
  readonly world?: object;
  /** More keys for the learner, which is by default the first file. */
  readonly learner?: object;
}

export async function record(
  files: Files,
  { world = FIVE_DAYS, learner, ...context }: Options = {},
): Promise<Recording> {
  const scenario = await load({ learners: [{ type: "program", file: Object.keys(files)[0], ...learner }], ...world });
  const launch = launcher({ folder: folderOf(files), trusted: true, ...context });
  return new Recorder(scenario, scenario.learners[0], launch).record();
}

/** Of a run that must not fail. */
export async function played(files: Files, options?: Options): Promise<number[]> {
  const recording = await record(files, options);
  expect(recording.failure).toBeNull();
  return [...recording.played];
}

export async function example(name: string, python?: string): Promise<Result[]> {
  const file = join(PROGRAMS, name);
  const { scenario } = await openScenario(file);
  const launch = launcher({ folder: dirname(file), trusted: true, python });
  return Promise.all(scenario.learners.map((each) => resultOf(scenario, each, scenario.world.setting.days, launch)));
}

/** A learner whose `predict` has its body on line 4 and whose `update` has its on line 7. `this.day` is the day. */
export function script(predict: string, update = "", top = ""): Files {
  const text = `${top}
export default class Learner { day: number = 0;
  predict(forecasts: number[]) { this.day++;
    ${predict}
  }
  update(forecasts: number[], outcome: number) {
    ${update}
  }
}`;
  return { "learner.ts": text };
}
