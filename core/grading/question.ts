// Judges an answer that the student wrote down: a number, or a weather.
import type { Place } from "../programs/protocol";
import type { JsonDocument } from "../scenario/json";
import { type Problem, Rejection } from "../scenario/problem";
import { resultThrough } from "../trace/result";
import { parseAnswers, readNumber, readWeather } from "./answers";
import { DEFAULT_TOLERANCE, isStaged, type StagedTest, type Test } from "./assignment";
import { type Standing, standingOf, tellFirstBreak, tellingDay, tellStanding } from "./requirement";
import type { Outcome } from "./result";
import { daysAsked, loadStaged, withWeather } from "./stage";

/** `file` is the absolute path of the answers. */
export async function testAnswer(test: Test, file: string, text: string): Promise<Outcome> {
  const answers = parseAnswers(text);
  const placeOf = ({ line, column }: Problem["span"]): Place => ({ file, line, column });
  const unusable = ({ message, span }: Problem): Outcome => ({
    status: "errored",
    message,
    fault: "unusable-answer",
    place: placeOf(span),
  });
  if (!answers.root) return unusable(answers.problems[0]);
  try {
    const outcome = isStaged(test) ? await testWeather(test, answers) : testNumber(test, answers);
    return outcome.status === "failed" ? { ...outcome, place: placeOf(answers.spanOf([test.key])) } : outcome;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return unusable(answers.locate(error.findings[0], "error"));
  }
}

function testNumber({ key, expected, tolerance = DEFAULT_TOLERANCE }: Test, answers: JsonDocument): Outcome {
  const given = readNumber(answers, key);
  if (expected === undefined)
    return { status: "unchecked", message: `Your answer, ${given}, is checked once handed in.` };
  // In doubles, 0.31 − 0.3 is a little more than 0.01.
  const right = Math.abs(given - expected) <= tolerance + 4 * Number.EPSILON * Math.abs(expected);
  return { status: right ? "passed" : "failed", message: `Your answer, ${given}, is ${right ? "" : "not "}right.` };
}

async function testWeather(test: StagedTest, answers: JsonDocument): Promise<Outcome> {
  const { stage, key } = test;
  const text = withWeather(test, readWeather(answers, key, daysAsked(stage)));
  const scenario = await loadStaged(stage, text, [key]);
  const { days } = scenario.world.setting;
  const standing = standingOf(scenario, resultThrough(scenario, scenario.learners[0], days)) as Standing;
  const message = `On your weather: ${tellStanding(standing)}.`;
  const run = { text, scenario: stage.file };
  if (standing.holds) return { status: "passed", message, run };
  const day = tellingDay(standing, days);
  return { status: "failed", message: message + tellFirstBreak(standing, day), day, run };
}
