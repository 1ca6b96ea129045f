// How messages about a table quote what is in it.

const LONGEST_QUOTE = 40;
const MOST_LINES = 5;

/** On one line, and cut short where it is long. */
export function quote(text: string): string {
  return `"${cutShort(text.trim().replace(/\s*\n\s*/g, " "))}"`;
}

export function cutShort(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Such as "line 4" or "lines 2–5, 9", from rising line numbers. */
export function listLines(lines: readonly number[]): string {
  const runs: string[] = [];
  let at = 0;
  while (at < lines.length && runs.length < MOST_LINES) {
    const first = lines[at++];
    while (lines[at] === lines[at - 1] + 1) at++;
    runs.push(lines[at - 1] === first ? `${first}` : `${first}–${lines[at - 1]}`);
  }
  return `line${lines.length === 1 ? "" : "s"} ${runs.join(", ")}${at < lines.length ? ", …" : ""}`;
}
