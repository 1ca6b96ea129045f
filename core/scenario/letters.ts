// Sequences written as letters, such as "DRDR" or "dr dr".
import { formatCount } from "../text/numbers";
import { MAX_DAYS } from "./limits";
import { type Path, reject } from "./problem";

const STRAY = /[^DRdr01\s,]/u;
const [FIRST_LETTER, LAST_LETTER] = ["0".charCodeAt(0), "r".charCodeAt(0)];
const GENERATOR = /^(contrary|splitter|coin|uniform|noisy)$/;

export function readLetters(text: string, path: Path): Float64Array {
  if (GENERATOR.test(text)) reject(path, `A generator is an object. Write { "type": "${text}" }.`);
  const stray = STRAY.exec(text);
  if (stray) {
    reject(path, `"${stray[0]}" is neither D (dry) nor R (rain). For other values, write a list such as [0.2, 0.8].`, {
      within: [stray.index, stray.index + stray[0].length],
    });
  }
  const values = new Float64Array(Math.min(text.length, MAX_DAYS));
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    // What is left besides the letters is commas and spaces, which all lie outside this stretch of the alphabet.
    const code = text.charCodeAt(at);
    if (code < FIRST_LETTER || code > LAST_LETTER) continue;
    if (count === MAX_DAYS) reject(path, `This sequence is past the limit of ${formatCount(MAX_DAYS)} days.`);
    values[count++] = letterValue(text[at]);
  }
  if (count === 0) reject(path, 'This sequence is empty. Write a letter for each day, such as "DRDR".');
  return values.subarray(0, count);
}

export function letterValue(letter: string): number {
  return letter === "R" || letter === "r" || letter === "1" ? 1 : 0;
}

/** The letter for a value, in the style of a letter that the user wrote. */
export function letterLike(model: string, value: number): string {
  const pair = ["DR", "dr", "01"].find((letters) => letters.includes(model)) ?? "DR";
  return pair[value];
}
