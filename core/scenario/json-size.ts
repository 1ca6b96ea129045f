// The parser recurses, and keeps a node for each value, so a file is measured before it is parsed.
import { createScanner } from "jsonc-parser";
import { formatCount } from "../text/numbers";
import { MAX_DAYS, MAX_JSON_KEYS, MAX_JSON_VALUES, MAX_NESTING } from "./limits";

/** A value brings at most a comma and a closing bracket. */
const MAX_TOKENS = 3 * MAX_JSON_VALUES;
/** Leaves room for a comma and spaces after each letter. */
const MAX_TOKEN_LENGTH = 4 * MAX_DAYS;
/** The scanner builds a run of spaces a character at a time, at some thirty bytes each. */
const MAX_BLANK = 10_000;
const LONG_BLANK = new RegExp(`(?<![ \\t])[ \\t]{${MAX_BLANK + 1}}`);
/** A text without escapes. The scanner takes ten times as long over one, and the parser is yet to scan it. */
const PLAIN_TEXT = /[ \t]*"[^"\\\r\n]*"/y;

/** The first place at which the text passes a limit, if it does. */
export function findExcess(text: string): { offset: number; message: string } | undefined {
  const blank = LONG_BLANK.exec(text);
  if (blank)
    return {
      offset: blank.index,
      message: `These spaces are past the limit of ${formatCount(MAX_BLANK)} in a row. Remove them.`,
    };
  const scanner = createScanner(text, true);
  let start = 0;
  /** Moves to the next token, and gives its length. Sequences, the only long texts, follow colons. */
  const next = (): number => {
    const from = scanner.getPosition();
    PLAIN_TEXT.lastIndex = from;
    if (text[from - 1] === ":" && PLAIN_TEXT.test(text)) {
      start = text.indexOf('"', from);
      scanner.setPosition(PLAIN_TEXT.lastIndex);
    } else {
      scanner.scan();
      start = scanner.getTokenOffset();
    }
    return scanner.getPosition() - start;
  };
  const here = (message: string) => ({ offset: start, message });
  /** So far, in each list or object that is open. */
  const keys: number[] = [];
  let [tokens, values] = [0, 0];
  for (let length = next(); start < text.length; length = next()) {
    const mark = text[start];
    if (++tokens > MAX_TOKENS || (!",:]}".includes(mark) && ++values > MAX_JSON_VALUES)) {
      const limit = formatCount(MAX_JSON_VALUES);
      return here(`This file is past the limit of ${limit} keys and values. Move the data to a CSV file.`);
    }
    if (length > MAX_TOKEN_LENGTH)
      return here(`This is too long even for a sequence at the limit of ${formatCount(MAX_DAYS)} days. Shorten it.`);
    if (mark === "]" || mark === "}") keys.pop();
    if ((mark === "[" || mark === "{") && keys.push(0) > MAX_NESTING)
      return here(`This is nested past the limit of ${MAX_NESTING} levels. Check the brackets before it.`);
    if (mark === ":" && keys.length > 0 && ++keys[keys.length - 1] > MAX_JSON_KEYS)
      return here(`This { … } is past the limit of ${formatCount(MAX_JSON_KEYS)} keys. Data belong in lists.`);
  }
  return undefined;
}
