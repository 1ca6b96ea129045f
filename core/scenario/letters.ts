// Sequences written as letters, such as "DRDR" or "dr dr".
import { formatCount } from "../text/numbers";
import { MAX_DAYS } from "./limits";
import { type Path, reject } from "./problem";

const STRAY = /[^DRdr01\s,]/u;
const SEPARATOR = /[^DRdr01]/;
const [FIRST_LETTER, LAST_LETTER] = ["0".charCodeAt(0), "r".charCodeAt(0)];
const GENERATOR = /^(contrary|splitter|coin|uniform|noisy)$/;

/** Refuses what is no sequence, or too long a one. */
export function countLetters(text: string, path: Path): number {
  if (GENERATOR.test(text)) reject(path, `A generator is an object. Write { "type": "${text}" }.`);
  let count = text.length;
  if (SEPARATOR.test(text)) {
    const stray = STRAY.exec(text);
    if (stray) {
      reject(
        path,
        `"${stray[0]}" is neither D (dry) nor R (rain). For other values, write a list such as [0.2, 0.8].`,
        {
          within: [stray.index, stray.index + stray[0].length],
        },
      );
    }
    for (let at = 0; at < text.length; at++) if (!isLetter(text.charCodeAt(at))) count--;
  }
  if (count > MAX_DAYS) reject(path, `This sequence is past the limit of ${formatCount(MAX_DAYS)} days. Shorten it.`);
  if (count === 0) reject(path, 'This sequence is empty. Write a letter for each day, such as "DRDR".');
  return count;
}

export function readLetters(text: string, path: Path): Float64Array {
  const values = new Float64Array(countLetters(text, path));
  for (let at = 0, day = 0; at < text.length; at++)
    if (isLetter(text.charCodeAt(at))) values[day++] = letterValue(text[at]);
  return values;
}

/** Commas and spaces all lie outside this stretch of the alphabet. */
function isLetter(code: number): boolean {
  return code >= FIRST_LETTER && code <= LAST_LETTER;
}

export function letterValue(letter: string): number {
  return letter === "R" || letter === "r" || letter === "1" ? 1 : 0;
}

/** The letter for a value, in the style of a letter that the user wrote. */
export function letterLike(model: string, value: number): string {
  const pair = ["DR", "dr", "01"].find((letters) => letters.includes(model)) ?? "DR";
  return pair[value];
}
