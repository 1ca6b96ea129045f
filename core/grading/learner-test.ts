// Runs the student's program on a test's scenario, once for each seed, and scores it from its recorded answers.
import { diagnoseShortfall } from "../analysis/diagnosis/diagnose";
import type { Failure } from "../programs/outcome";
import type { Launcher } from "../programs/protocol";
import { Recorder } from "../programs/recorder";
import type { Recording } from "../programs/recording";
import type { Scenario } from "../scenario/load";
import { counted, formatCount } from "../text/numbers";
import { tellDifference, tellFailure } from "../text/programs";
import { resultThrough } from "../trace/result";
import type { StagedTest } from "./assignment";
import { excessOf, meanOf, type Standing, standingOf, tellFirstBreak, tellingDay, tellStanding } from "./requirement";
import type { Outcome, TestRun } from "./result";
import { loadStaged, withProgram } from "./stage";

const MOST_PRINTED = 2000;
const MISHAPS: Record<Failure["code"], string> = {
  start: "Could not start",
  crash: "Crashed",
  timeout: "Timed out",
  flood: "Stopped",
  answer: "Gave an unusable answer",
};

interface Played {
  readonly run: TestRun;
  readonly scenario: Scenario;
  readonly recording: Recording;
  readonly standing: Standing | undefined;
}

/** `file` is the program's absolute path. */
export async function testLearner(
  test: StagedTest,
  file: string,
  seeds: readonly number[],
  launch: Launcher,
): Promise<Outcome> {
  const standings: Standing[] = [];
  let worst: Played | undefined;
  for (const seed of seeds) {
    const played = await play(test, file, seed, launch);
    const { scenario, recording, standing } = played;
    const { failure, difference } = recording;
    const which = seeds.length > 1 || test.hiddenSeed !== undefined ? `With seed ${seed}: ` : "";
    if (failure) return errored(played, failure, which);
    if (difference) {
      const message = which + tellDifference(difference, scenario.world.names);
      return { ...missed(played, message, difference.day), difference };
    }
    if (standing && !standing.holds && !test.mean) {
      const day = tellingDay(standing, recording.through);
      return missed(played, `${which}${tellStanding(standing)}.${tellFirstBreak(standing, day)}`, day);
    }
    if (standing) standings.push(standing);
    if (!worst?.standing || (standing && excessOf(standing) > excessOf(worst.standing))) worst = played;
  }
  return overAll(test, worst as Played, standings);
}

async function play(test: StagedTest, file: string, seed: number, launch: Launcher): Promise<Played> {
  const text = withProgram(test, file, seed);
  const scenario = await loadStaged(test.stage, text, []);
  const [entrant] = scenario.learners;
  const recording = await new Recorder(scenario, entrant, launch).record();
  const standing = standingOf(scenario, resultThrough(scenario, entrant, recording.through, recording));
  return { run: { text, scenario: test.stage.file }, scenario, recording, standing };
}

/** No single run has settled the test. */
function overAll({ mean }: StagedTest, worst: Played, standings: readonly Standing[]): Outcome {
  const { run, standing, recording } = worst;
  if (!standing) return { status: "passed", message: "It agrees with the reference on every day.", run };
  const seeds = counted(standings.length, "seed");
  const judged = mean ? meanOf(standings) : standing;
  const which = mean ? `On average over ${seeds}: ` : standings.length > 1 ? `On the worst of ${seeds}: ` : "";
  const message = `${which}${tellStanding(judged)}.`;
  return judged.holds
    ? { status: "passed", message, run }
    : missed(worst, message, tellingDay(standing, recording.through));
}

function missed({ run, scenario, recording }: Played, message: string, day: number): Outcome {
  const found = diagnoseShortfall(scenario, scenario.learners[0], recording);
  const printed = recording.printed.get(day)?.slice(0, MOST_PRINTED);
  const place = recording.place ?? undefined;
  return { status: "failed", message, fault: found?.fault, diagnosis: found?.message, place, day, printed, run };
}

function errored(played: Played, failure: Failure, which: string): Outcome {
  const { role, code, day, message, place, traceback } = failure;
  if (role !== "learner") {
    const blame = `The test's own program ${tellFailure(failure)} Tell your instructor.`;
    return { status: "errored", message: blame, fault: "faulty-test", day, run: played.run };
  }
  const outcome = missed(played, `${which}${MISHAPS[code]} on day ${formatCount(day)}. ${message}`, day);
  return {
    ...outcome,
    status: "errored",
    fault: outcome.fault ?? (code === "answer" ? "unusable-answer" : code === "start" ? "cannot-start" : code),
    place: place ?? undefined,
    traceback: traceback ?? undefined,
  };
}
