// The student's answers file: a JSON object with a key for each question.
import { Expression } from "../scenario/expression";
import { JsonDocument } from "../scenario/json";
import { readLetters } from "../scenario/letters";
import { nearMiss } from "../scenario/near-miss";
import { reject } from "../scenario/problem";
import { counted } from "../text/numbers";
import { isQuestion, type Test } from "./assignment";

export function parseAnswers(text: string): JsonDocument {
  return new JsonDocument(text, 'The answers are a { … } with a key for each question, such as { "A": 12 }.');
}

/** With nothing answered, and each question as a comment. */
export function blankAnswers(tests: readonly Test[]): string {
  const questions = tests.filter(isQuestion);
  const entries = questions
    .filter(({ key }, index) => questions.findIndex((other) => other.key === key) === index)
    .map(({ key, type, question }) => {
      const comment = (question?.match(/\S.{0,99}(?=\s|$)|\S+/g) ?? []).map((line) => `  // ${line}\n`).join("");
      return `${comment}  ${JSON.stringify(key)}: ${type === "number" ? "null" : '""'}`;
    });
  return `{\n${entries.join(",\n\n")}\n}\n`;
}

/** A number, or arithmetic in quotes. */
export function readNumber(answers: JsonDocument, key: string): number {
  const example = 'a number such as 0.25, or arithmetic in quotes such as "1/4"';
  const given = answerTo(answers, key, example);
  const value = typeof given === "string" && !/\d,\d/.test(given.replace(/\(.*\)/, "")) ? evaluate(given, key) : given;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  return reject([key], `The answer to "${key}" must be ${example}, with no commas.`);
}

/** As letters. A generator is no answer: the student is to write the days out. */
export function readWeather(answers: JsonDocument, key: string, days: number): string {
  const example = `${counted(days, "letter")} in quotes, D for dry and R for rain`;
  const given = answerTo(answers, key, example);
  const text =
    Array.isArray(given) && given.every((day) => /^[DR01]$/i.test(JSON.stringify(day).replaceAll('"', "")))
      ? given.join("")
      : given;
  if (typeof text !== "string" || /[^DR01\s,]/i.test(text)) reject([key], `The answer to "${key}" must be ${example}.`);
  const values = readLetters(text, [key]);
  if (values.length !== days) {
    reject([key], `The answer to "${key}" has ${counted(values.length, "day")}. Write exactly ${days}.`);
  }
  return Array.from(values, (value) => "DR"[value]).join("");
}

function answerTo(answers: JsonDocument, key: string, example: string): unknown {
  if (answers.root?.type !== "object") reject([], `The answers must be a { … }, with "${key}" as ${example}.`);
  const all = answers.value as Record<string, unknown>;
  const given = all[key];
  if (given === undefined) {
    const keys = Object.keys(all);
    const slip = keys.find((each) => each.trim().toLowerCase() === key.toLowerCase()) ?? nearMiss(key, keys);
    const mend = slip ? `Is "${slip}" meant for it?` : `Add it, as ${example}.`;
    reject(slip ? [slip] : [], `There is no answer under "${key}". ${mend}`, { onKey: true });
  }
  if (given === null || (typeof given === "string" && !given.trim())) {
    reject([key], `"${key}" is not answered yet. Write ${example}.`);
  }
  return given;
}

function evaluate(text: string, key: string): number | undefined {
  try {
    const expression = new Expression(text, [key], []);
    return expression.compile(expression.root)(new Float64Array());
  } catch {
    // Its advice is about claims. The caller says what an answer may be.
    return undefined;
  }
}
